/** Arrow keys on a board. */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The columns and rows that a key moves by on screen, or null if it is no arrow.
 * @param {KeyboardEvent} event
 */
export function arrowStep(event) {
  return STEPS[event.key] ?? null;
}
