/**
 * Pieces that were arranged while the server was out of reach. What is kept is each tile's wanted piece, and not the
 * moves, so it does not matter whether a move whose answer was lost has been played.
 */

import { remember, setting } from "../../shell/settings.js";
import { withPiece } from "./draft.js";

/** @import {Action} from "../../shell/contract.js" */
/** @import {Table} from "./runs.js" */
/** @import {View} from "./wire.d.ts" */

/** @typedef {Record<string, string | null>} Wanted A kind of piece for each tile, or null for none. */

const KEPT_NIGHTS = 10;

/** @param {Table} table */
const nightOf = ({ id, view }) => `${id} ${view.night} ${view.tries} ${view.ended}`;

/** @returns {[string, Wanted][]} */
const kept = () => setting("dawn.unsent", []);

/**
 * @param {Table} table
 * @returns {Wanted}
 */
const wantedAt = (table) => kept().find(([night]) => night === nightOf(table))?.[1] ?? {};

/**
 * @param {Table} table
 * @param {Wanted} wanted
 */
function keep(table, wanted) {
  const others = kept().filter(([night]) => night !== nightOf(table));
  const own = Object.keys(wanted).length > 0 ? [[nightOf(table), wanted]] : [];
  remember("dawn.unsent", [...own, ...others].slice(0, KEPT_NIGHTS));
}

/** @param {Table} table */
export const unsentTiles = (table) => (table.you.length > 0 ? Object.keys(wantedAt(table)) : []);

/**
 * @param {View} view
 * @param {Wanted} wanted
 * @returns {View}
 */
function arranged(view, wanted) {
  const bank = { ...view.puzzle.bank };
  const lifted = view.yard.filter(({ at, kind, tonight }) => tonight && at in wanted && wanted[at] !== kind);
  for (const { kind } of lifted) bank[kind]++;
  const yard = view.yard.filter((piece) => !lifted.includes(piece));
  for (const [at, kind] of Object.entries(wanted)) {
    if (!kind || bank[kind] === 0 || yard.some((piece) => piece.at === at)) continue;
    bank[kind]--;
    yard.push({ kind, at, nights_left: null, tonight: true, hinted: false });
  }
  return { ...view, yard, puzzle: { ...view.puzzle, pieces: yard, bank } };
}

/**
 * The table as the player has arranged it. Paths and forecasts are the server's to work out, so it has none.
 * @param {Table} table
 * @returns {Table}
 */
export const withUnsent = (table) =>
  unsentTiles(table).length > 0
    ? { ...table, view: arranged(table.view, wantedAt(table)), previews: {} }
    : table;

/**
 * Notes all of these moves, or throws why one cannot be made.
 * @param {Table} table
 * @param {{type: string, kind?: string, at: string}[]} moves Placings and takings back.
 */
export function addUnsent(table, moves) {
  const wanted = { ...wantedAt(table) };
  for (const { kind, at } of moves) {
    const { puzzle, yard } = arranged(table.view, wanted);
    if (yard.some((piece) => piece.at === at && !piece.tonight))
      throw new Error(`The piece on ${at} stood before tonight, so it stays put.`);
    if (kind && withPiece(puzzle, kind, at).bank[kind] === 0)
      throw new Error(`There is no ${kind} left in the bank.`);
    wanted[at] = kind ?? null;
  }
  keep(table, wanted);
}

/**
 * The next move to send, or null once nothing is unsent. What the rules no longer allow is dropped.
 * @param {Table} table As the server has it now.
 * @param {(tile: string) => void} dropped
 * @returns {Action | null}
 */
export function nextUnsent(table, dropped) {
  const standing = (/** @type {string} */ tile) =>
    table.view.yard.find(({ at }) => at === tile)?.kind ?? null;
  const left = Object.entries(wantedAt(table)).filter(([at, kind]) => standing(at) !== kind);
  keep(table, Object.fromEntries(left));
  if (left.length === 0) return null;
  // Pieces go back to the bank first, as others may need them.
  const [at, kind] = left.find(([tile]) => standing(tile)) ?? left[0];
  const move = table.legal_actions.find(
    (legal) => legal.at === at && (standing(at) ? legal.type === "take_back" : legal.kind === kind),
  );
  if (move) return move;
  keep(table, Object.fromEntries(left.filter(([tile]) => tile !== at)));
  dropped(at);
  return nextUnsent(table, dropped);
}
