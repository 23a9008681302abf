/** Scenes: the yard at one moment, as it is drawn. */

import { letterOf, SUNRISE } from "./tiles.js";

/** @import {Creature, Trace, Piece, Step} from "./wire.d.ts" */

/**
 * @typedef {Piece & Partial<import("./wire.d.ts").YardPiece>} ShownPiece A piece, with its age where that is known.
 * @typedef {Creature & {letter: string, last?: Step}} Actor A creature where it stands, after its last step.
 *
 * @typedef {object} Scene
 * @property {Actor[]} actors
 * @property {ShownPiece[]} pieces
 * @property {string[]} lit
 * @property {Step[]} steps Drawn as trails.
 * @property {number} turn 0 at dusk, and more than the last turn once the sun is up.
 */

/**
 * @param {Creature[]} creatures
 * @returns {Actor[]}
 */
export const actorsOf = (creatures) =>
  creatures.map((creature, index) => ({ ...creature, letter: letterOf(index) }));

/**
 * The yard after so many frames: each step is one, and sunrise is the last of a night that held.
 * @param {Trace} night
 * @param {ShownPiece[]} pieces
 * @param {number} frame
 * @returns {Scene}
 */
export function sceneAt(night, pieces, frame) {
  const steps = night.steps.slice(0, frame);
  const actors = actorsOf(night.puzzle.creatures).map((actor) => {
    const last = steps.findLast(({ by }) => by === actor.letter);
    return last ? { ...actor, at: last.to, heading: last.heading ?? undefined, last } : actor;
  });
  const left = pieces.filter(({ at }) => !steps.some(({ piece }) => piece?.at === at));
  const turn = frame > night.steps.length ? SUNRISE : (steps.at(-1)?.turn ?? 0);
  return { actors, pieces: left, lit: night.lit, steps, turn };
}
