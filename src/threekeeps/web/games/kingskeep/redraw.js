/** Redrawing only what has changed, so that hover, focus and animations elsewhere are left alone. */

import { fill } from "../../shell/dom.js";

/** @import {Children} from "../../shell/dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element, unless it was last drawn from the same facts.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Children} content
 */
export function redraw(element, facts, content) {
  const signature = JSON.stringify(facts);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  fill(element, content());
}
