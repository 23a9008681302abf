/** Arrow keys on a board. */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The columns and rows that a key moves by on screen. Null if it is no arrow, or is the browser's, like Alt-Left.
 * @param {KeyboardEvent} event
 */
export function arrowStep({ key, altKey, ctrlKey, metaKey }) {
  return altKey || ctrlKey || metaKey ? null : (STEPS[key] ?? null);
}
