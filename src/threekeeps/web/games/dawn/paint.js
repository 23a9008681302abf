/** Shapes and gradients for the pictures that are drawn in code. */

import { s } from "../../shell/dom.js";

/**
 * @param {string} fill
 * @param {string} d
 * @param {object} [more]
 */
export const shape = (fill, d, more) => s("path", { fill, d, ...more });

/**
 * @param {"linearGradient" | "radialGradient"} tag
 * @param {string} name
 * @param {string[]} colours
 */
export const gradient = (tag, name, colours) =>
  s(
    tag,
    { id: `dawn-${name}`, x2: 0, y2: 1 },
    colours.map((colour, index) => s("stop", { offset: index / (colours.length - 1), "stop-color": colour })),
  );
