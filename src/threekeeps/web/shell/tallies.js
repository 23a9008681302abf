/** A row of large figures, each over its label. */

import { h } from "./dom.js";

/** @param {Record<string, number | null | undefined>} figures */
export function tallies(figures) {
  const tally = (/** @type {[string, number | null | undefined]} */ [label, figure]) =>
    h("div", null, h("dt", null, label), h("dd", null, figure ?? 0));
  return h("dl", { class: "tallies" }, Object.entries(figures).map(tally));
}
