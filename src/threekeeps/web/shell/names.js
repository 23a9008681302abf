/** A seat's name for a tight space. */

import { h } from "./dom.js";

/**
 * If it is cut short, its number stays, since that is all that tells "Player 1" from "Player 2".
 * @param {string} name
 */
export function shortenedName(name) {
  const [number = ""] = name.match(/ \d$/) ?? [];
  const stem = h("span", null, name.slice(0, name.length - number.length));
  return h("span", { class: "name shortened" }, stem, number);
}
