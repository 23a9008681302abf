/** The ways that creatures have gone, or in practice will go. */

import { s } from "../../shell/dom.js";
import { artUrl } from "./figures.js";
import { centre, indexOf } from "./tiles.js";

/** @import {Piece, Step} from "./wire.d.ts" */

const ENDS = {
  cross: "m-8-8 16 16m0-16-16 16",
  ring: "m-8 0a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
};

/**
 * Each creature keeps to a lane of its own, so that shared ways can be told apart.
 * @param {string} letter
 * @param {string} tile
 */
function inLane(letter, tile) {
  const lane = [0, -9, 9, -18, 18][indexOf(letter) % 5];
  return centre(tile).map((middle) => middle + lane);
}

/**
 * The turn on which each tile is first reached, shown while the creature is picked out.
 * @param {string} letter
 * @param {Step[]} moves
 */
function turnMarks(letter, moves) {
  const firsts = moves.filter((step) => step === moves.find(({ to }) => to === step.to));
  return firsts.map(({ to, turn }) =>
    s(
      "g",
      { class: "turn-mark", transform: `translate(${inLane(letter, to)})` },
      s("circle", { r: 16 }),
      s("text", null, turn),
    ),
  );
}

/**
 * A trail that reaches the Heart is solid. Others are dotted, and end in a cross if the creature is gone.
 * @param {string} letter
 * @param {Step[]} steps
 */
function trail(letter, steps) {
  const moves = steps.filter(({ from, to }) => from !== to);
  const last = steps[steps.length - 1];
  const through = last.did === "reach";
  const d = `M${[steps[0].from, ...moves.map(({ to }) => to)].map((tile) => inLane(letter, tile)).join("L")}`;
  return s(
    "g",
    { class: ["trail", through && "through"], "data-letter": letter },
    s("path", { class: "casing", d }),
    s("path", { class: "way", d }),
    !through &&
      s("path", { class: "end", d: `M${inLane(letter, last.to)}${ENDS[last.gone ? "cross" : "ring"]}` }),
    turnMarks(letter, moves),
  );
}

/**
 * A faint trace of a piece that was smashed, sprung or torn.
 * @param {Piece} piece
 */
function remains({ kind, at }) {
  const [x, y] = centre(at).map((middle) => middle - 40);
  return s("image", { class: "remains", href: artUrl(kind), x, y, width: 80, height: 80 });
}

/** @param {Step[]} steps */
export function trails(steps) {
  const letters = [...new Set(steps.map(({ by }) => by))];
  const stepsOf = (/** @type {string} */ letter) => steps.filter(({ by }) => by === letter);
  const spent = steps.flatMap(({ piece }) => (piece ? [remains(piece)] : []));
  return [...spent, ...letters.map((letter) => trail(letter, stepsOf(letter)))];
}
