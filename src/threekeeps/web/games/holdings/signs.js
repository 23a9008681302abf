/** Line signs on a 24-unit grid, for the dock's buttons and the marks on the map, and words in two lengths. */

import { h, s } from "../../shell/dom.js";
import { at } from "./pieces.js";

const SIGNS = {
  turn: "M19.5 13a7.5 7.5 0 1 1-3-7.2L20 8.5M20 3.5v5h-5",
  build: "M3.5 19l9-9M5.5 21l9-9M3.5 19l2 2M9 5.5L12 3l9 9-3.5 3.5z",
  cut: "M8.5 9L21 18M8.5 15L21 6M6 10a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM6 20a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  strike: "M8 13l8-9h4v4l-9 8M5.5 11.5l7 7M9 15l-5 5",
  claim: "M7 21V4h12l-3.5 4 3.5 4H7",
  barred: "M7 21V4h12l-3.5 4 3.5 4H7M3 3l18 18",
  cross: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  walk: "M4 12h15M13 6l6 6-6 6",
};

/** @typedef {keyof typeof SIGNS} Sign */

/** @param {Sign} name */
export function sign(name) {
  return s(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    s("path", { d: SIGNS[name] }),
  );
}

/**
 * Words in full, and what stands for them on a small screen. The style sheet shows one of the two.
 * @param {string} full
 * @param {string | number} short
 */
export function worded(full, short) {
  return [h("span", { class: "wordy" }, full), h("span", { class: "terse", "aria-hidden": true }, short)];
}

/**
 * A sign on a disc, or with a number on a lozenge.
 * @type {(point: import("./lens.js").Spot, name: Sign, tone: string, count?: number) => SVGGElement}
 */
export function badge(point, name, tone, count) {
  const extra = count === undefined ? 0 : 8 + 16 * String(count).length;
  return at(
    point,
    { class: ["badge", tone] },
    s("rect", { x: -20 - extra / 2, y: -20, width: 40 + extra, height: 40, rx: 20 }),
    s("path", { d: SIGNS[name], transform: `translate(${-14.4 - extra / 2} -14.4) scale(1.2)` }),
    count !== undefined && s("text", { x: 14, y: 1 }, count),
  );
}
