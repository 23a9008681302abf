/** Edits to the workshop's puzzle. An edit gives a new puzzle, or throws the cause. */

import { capital } from "../../shell/words.js";
import { COURTYARD, gap, HEART, letterOf } from "./tiles.js";
import { creatureName } from "./words.js";

/** @import {Card, Catalogue, Creature, Puzzle} from "./wire.d.ts" */

/** @type {Puzzle} */
export const BLANK = { creatures: [], pieces: [], bank: { wall: 1, lantern: 0, pit: 1, decoy: 0 } };

/**
 * @param {Puzzle} puzzle
 * @param {Catalogue} words
 * @returns {Card[]}
 */
export const cardsOf = ({ creatures }, words) =>
  creatures.map((creature, index) => ({
    letter: letterOf(index),
    title: capital(creatureName(creature)),
    kind: words.kinds[creature.kind],
    pace: words.paces[creature.pace],
    quirk: creature.quirk ? words.quirks[creature.quirk] : null,
  }));

/** @param {Puzzle} puzzle */
const contents = ({ creatures, pieces, bank }) =>
  JSON.stringify([
    creatures.map(({ kind, at, pace, quirk, heading }) => [kind, at, pace, quirk, heading]),
    pieces.map(({ kind, at }) => kind + at).sort(),
    Object.entries(bank).sort(),
  ]);

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 */
export const isSame = (one, other) => contents(one) === contents(other);

/** @param {string} tile */
function inwards(tile) {
  const [x, y] = gap(tile, HEART);
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "east" : "west";
  return y > 0 ? "south" : "north";
}

/**
 * @param {string} kind
 * @param {string} at
 * @returns {Creature}
 */
export const newCreature = (kind, at) => ({
  kind,
  at,
  pace: "normal",
  ...(kind === "charger" && { heading: inwards(at) }),
});

/**
 * Replaces a creature, or adds one if the index is just past the last.
 * @param {Puzzle} puzzle
 * @param {number} index
 * @param {Creature} creature
 */
export function withCreature(puzzle, index, creature) {
  if (creature.at === HEART) throw new Error("No creature starts on the Heart.");
  refusePieceOn(puzzle, creature.at);
  return { ...puzzle, creatures: puzzle.creatures.toSpliced(index, 1, creature) };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} kind
 * @param {string} at
 */
export function withPiece(puzzle, kind, at) {
  if (COURTYARD.includes(at)) throw new Error(`${at} is in the courtyard, which never takes a piece.`);
  if (puzzle.creatures.some((creature) => creature.at === at)) throw new Error(`A creature starts on ${at}.`);
  refusePieceOn(puzzle, at);
  return { ...puzzle, pieces: [...puzzle.pieces, { kind, at }] };
}

/**
 * @param {Puzzle} puzzle
 * @param {string} tile
 */
function refusePieceOn({ pieces }, tile) {
  const piece = pieces.find(({ at }) => at === tile);
  if (piece) throw new Error(`There is a ${piece.kind} on ${tile}.`);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} tile
 */
export const cleared = (puzzle, tile) => ({
  ...puzzle,
  creatures: puzzle.creatures.filter(({ at }) => at !== tile),
  pieces: puzzle.pieces.filter(({ at }) => at !== tile),
});

/**
 * Swaps a creature with the one that acts before it.
 * @param {Puzzle} puzzle
 * @param {number} index
 */
export function promoted(puzzle, index) {
  if (index === 0) throw new Error("A already acts first.");
  const { creatures } = puzzle;
  return { ...puzzle, creatures: creatures.toSpliced(index - 1, 2, creatures[index], creatures[index - 1]) };
}
