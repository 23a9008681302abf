/** The art as images. Each is drawn once, and the browser shares it between all who show it. */

import { h } from "../../shell/dom.js";
import { CHAMPIONS } from "./art/champions.js";
import { COMPANY } from "./art/company.js";
import { ENGINES } from "./art/engines.js";
import { fortress, VIEW_BOX } from "./art/fortress.js";
import { GUARD_CARDS } from "./art/guardcards.js";
import { KINGS } from "./art/kings.js";
import { drawing } from "./art/pen.js";
import { banner, PIECES } from "./art/pieces.js";
import { SOLDIERS } from "./art/soldiers.js";
import { TOWNSFOLK } from "./art/townsfolk.js";
import { TREASURES } from "./art/treasures.js";

/** @type {Record<string, () => string[]>} */
const FIGURES = {
  ...TOWNSFOLK,
  ...SOLDIERS,
  ...CHAMPIONS,
  ...COMPANY,
  ...ENGINES,
  ...KINGS,
  ...TREASURES,
  ...GUARD_CARDS,
};
const PIECE_BOX = "-20 -20 40 40";

/** @type {Map<string, string>} */
const drawn = new Map();

/** @type {(name: string, draw: () => string, props: object) => HTMLImageElement} */
function picture(name, draw, props) {
  if (!drawn.has(name)) drawn.set(name, `data:image/svg+xml,${encodeURIComponent(draw())}`);
  return h("img", { src: drawn.get(name), alt: "", draggable: "false", ...props });
}

/** The picture on a card, a King, a treasure or a guard movement card. @param {string} id */
export const figure = (id) =>
  picture(`figure ${id}`, () => drawing("0 0 120 100", ...FIGURES[id]()), {
    class: "figure",
  });

/** @type {(name: keyof typeof PIECES, props?: object) => HTMLImageElement} */
export const sign = (name, props) =>
  picture(name, () => drawing(PIECE_BOX, PIECES[name]), { class: "sign", ...props });

/** @param {number} seat */
export const seatBanner = (seat) =>
  picture(`seat ${seat}`, () => drawing(PIECE_BOX, banner(seat)), { class: "sign banner" });

export const ground = () =>
  picture("ground", () => drawing(VIEW_BOX, fortress()), {
    class: "ground",
  });

/** A number on a sign, such as a cost on a coin. @type {(name: keyof typeof PIECES, value: string | number) => HTMLElement} */
export const badge = (name, value) =>
  h("span", { class: ["badge", name, Number(value) > 99 && "crowded"] }, sign(name), h("b", null, value));

/** A sign and a number side by side. @type {(name: keyof typeof PIECES, value: string | number, spot?: string) => HTMLElement} */
export const amount = (name, value, spot) =>
  h("span", { class: "amount", "data-spot": spot }, sign(name), value);

/** @param {number} degrees Clockwise from "to the right". */
export const arrow = (degrees) => sign("arrow", { style: { rotate: `${degrees}deg` } });
