/** The drawing kit of King's Keep: inked, flat-coloured shapes as SVG markup. */

export const INK = "#26171a";
export const STEEL = "#c9d2da";
export const IRON = "#78838f";
export const GOLD = "#f0bf45";
export const WOOD = "#8b5a32";
export const LEATHER = "#5f3b24";
export const IVORY = "#f7eed8";

/** An inked shape. @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** Colour without ink. @type {(d: string, fill: string, opacity?: number) => string} */
export const wash = (d, fill, opacity = 1) =>
  `<path d="${d}" fill="${fill}" opacity="${opacity}" stroke="none"/>`;

/** @type {(d: string) => string} */
export const shadow = (d) => wash(d, "#1d0f24", 0.24);

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = INK, width = 0.9) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** @type {(d: string, width?: number) => string} */
export const shine = (d, width = 1.3) => line(d, "#ffffffa0", width);

/** An inked stroke: an arm, a shaft, a strap. @type {(d: string, colour: string, width: number) => string} */
export const rod = (d, colour, width) => line(d, INK, width + 2.2) + line(d, colour, width);

/** @type {(x: number, y: number, r: number, fill: string) => string} */
export const disc = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** @type {(x: number, y: number, r: number, fill?: string, opacity?: number) => string} */
export const dot = (x, y, r, fill = INK, opacity = 1) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" opacity="${opacity}" stroke="none"/>`;

/** @type {(x: number, y: number, r: number, colour: string) => string} */
export const glow = (x, y, r, colour) =>
  [1, 0.72, 0.46].map((part) => dot(x, y, r * part, colour, 0.2)).join("");

/** @type {(x: number, y: number, r: number, fill?: string) => string} */
export const sparkle = (x, y, r, fill = "#fffbe0") =>
  wash(`M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`, fill);

/**
 * Put parts at a point, turned by degrees and scaled. A flipped part faces the other way.
 * @param {{x?: number, y?: number, turn?: number, scale?: number, flip?: boolean}} pose
 * @param {string[]} parts
 */
export function put({ x = 0, y = 0, turn = 0, scale = 1, flip = false }, ...parts) {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`;
  return `<g transform="${transform}">${parts.join("")}</g>`;
}

/** @type {(count: number, part: (index: number) => string) => string} */
export const repeat = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("");

/** A wash from top to bottom. @type {(top: string, bottom: string, width?: number, height?: number) => string} */
export const sky = (top, bottom, width = 120, height = 100) =>
  `<linearGradient id="sky${top.slice(1)}" x2="0" y2="1"><stop stop-color="${top}"/>` +
  `<stop offset="1" stop-color="${bottom}"/></linearGradient>` +
  wash(`M0 0H${width}V${height}H0Z`, `url(#sky${top.slice(1)})`);

/** A whole SVG document. @type {(viewBox: string, ...parts: string[]) => string} */
export const drawing = (viewBox, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"><g stroke="${INK}" stroke-width="1.1" ` +
  `stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g></svg>`;
