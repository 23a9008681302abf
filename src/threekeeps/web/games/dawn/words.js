/** The screen's own sentences. The rules' sentences come from the server. */

import { plural } from "../../shell/dom.js";
import { listed } from "../../shell/words.js";
import { COURTYARD, HEART, indexOf } from "./tiles.js";

/** @import {Actor, Scene, ShownPiece} from "./scene.js" */
/** @import {Creature, Piece, Tally, Step, View, Week} from "./wire.d.ts" */

/** @param {Piece[]} pieces */
export const listPieces = (pieces) => listed(pieces.map(({ kind, at }) => `a ${kind} at ${at}`));

/** @param {Omit<Creature, "at">} creature */
export const creatureName = ({ kind, pace, quirk }) =>
  [pace !== "normal" && pace, quirk, kind].filter(Boolean).join(" ");

/** @type {Partial<Record<Step["did"], string>>} */
const FATES = {
  spring: "in a pit",
  tear: "took a decoy",
  reach: "got in",
  stay: "stuck",
  dazzled: "dazzled",
};

/** @param {Actor} actor */
export const fateOf = ({ last }) => last && FATES[last.did];

/**
 * How a night's creatures ended: "2 stuck and 1 in a pit."
 * @param {Actor[]} actors
 */
export function describeFates(actors) {
  const fates = actors.map((actor) => fateOf(actor) ?? "out of time");
  const count = (/** @type {string} */ fate) => `${fates.filter((other) => other === fate).length} ${fate}`;
  return `At the end: ${listed([...new Set(fates)].map(count))}.`;
}

/** @param {Actor} actor */
export const isInYard = ({ last }) => last?.did !== "spring" && last?.did !== "tear";

/** @param {Actor} actor */
function describeActor(actor) {
  const facing = actor.heading && `facing ${actor.heading}`;
  return [actor.letter, creatureName(actor), facing, fateOf(actor)].filter(Boolean).join(" ");
}

/** @param {ShownPiece} piece */
function describePiece({ kind, nights_left, tonight, hinted }) {
  const life = nights_left && `${plural(nights_left, "night")} left`;
  return [kind, life, tonight && (hinted ? "placed by a hint" : "placed tonight")].filter(Boolean).join(", ");
}

/**
 * A tile's name for a screen reader.
 * @param {string} tile
 * @param {Scene} scene
 */
export function describeTile(tile, { actors, pieces, lit }) {
  const parts = [
    tile === HEART ? "the Heart" : COURTYARD.includes(tile) && "courtyard",
    ...pieces.filter(({ at }) => at === tile).map(describePiece),
    ...actors.filter((actor) => actor.at === tile && isInYard(actor)).map(describeActor),
    lit.includes(tile) && "lit",
  ].filter(Boolean);
  return `${tile}: ${parts.join(", ") || "empty"}`;
}

/**
 * Par is "fewest" only where the solver proved it.
 * @param {{proved: boolean}} tally
 */
export const parName = ({ proved }) => (proved ? "fewest" : "best known");

/** @param {Tally} tally */
export const isAtPar = ({ used, par }) => par !== null && used <= par;

/** @param {Tally} tally */
export function describePar(tally) {
  const used = `${plural(tally.used, "piece")} placed`;
  if (tally.par === null) return `${used}.`;
  const par = tally.proved ? "the fewest possible" : "the best known";
  return isAtPar(tally) ? `${used}, ${par}.` : `${used}; ${par} is ${tally.par}.`;
}

/** @param {string} date As YYYY-MM-DD. */
export const longDate = (date) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/**
 * @param {View} view
 * @param {{turn: number, by: string}} fall
 */
export function whoGotIn({ puzzle }, { turn, by }) {
  const creature = puzzle.creatures[indexOf(by)];
  return `${by}, the ${creatureName(creature)} from ${creature.at}, got through on turn ${turn}.`;
}

/** @param {number} hints */
export const hintCount = (hints) => (hints ? plural(hints, "hint") : "no hints");

/** @param {Pick<Week, "won" | "nights" | "over_par" | "hints">} week */
export function describeWeek({ won, nights, over_par, hints }) {
  const par = nights > 0 && (over_par ? `${plural(over_par, "piece")} over par` : "at par");
  const parts = [`${plural(nights, "night")} held`, par, hintCount(hints)].filter(Boolean);
  return `${won ? "Week won: " : ""}${parts.join(", ")}`;
}
