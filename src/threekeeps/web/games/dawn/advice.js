/** What the planning panel tells the player. */

import { h, plural } from "../../shell/dom.js";
import { capital, listed } from "../../shell/words.js";
import { describePar, listPieces } from "./words.js";

/** @import {Tool} from "./bank.js" */
/** @import {View} from "./wire.d.ts" */

const CHALK_HELP =
  "Tap a tile for a cross or a ring. Drag, or use Shift and the arrows, for a line that counts its steps.";

export const KEYS = "Arrows move. Enter places or takes back. 1 to 4 pick a piece, and M chalks a mark.";

const OPENING =
  "Keep every creature off the Heart until dawn. Pick one to read its rule, or a tile to place a piece.";

export const HOLD = {
  title: "Hold the night?",
  text: "Once the night begins, no piece can be moved.",
  yes: "Begin the night",
  no: "Keep planning",
};

export const SHOW_ANSWER = {
  label: "Show the answer",
  title: "Give up, and see the answer?",
  text: "This night will count as not held.",
  yes: "Give up",
  no: "Keep trying",
};

export const EMPTY_HOLD = {
  title: "Hold with nothing placed?",
  text: "You have placed no piece tonight. Once the night begins, it cannot be taken back.",
  yes: "Hold anyway",
  no: "Keep planning",
};

/**
 * Whether the note at dusk matters more than a creature's card, where there is room for only one.
 * @param {View} view
 */
export const noteComesFirst = ({ sent_back, ended, night, practice, actions_tonight }) =>
  sent_back.length > 0 || Boolean(ended) || (night === 1 && !practice && actions_tonight === 0);

/** @param {View} view */
export function duskNote({ sent_back, last_night, ended, score, night, practice, week, options }) {
  if (ended)
    return `${week?.won ? "The watch ended" : "This run was retired"} with ${plural(score, "night")} held.`;
  if (options.retries) return `${OPENING} Try as often as you like.`;
  if (night === 1 && !practice)
    return OPENING + (week ? ` Hold ${week.length} nights to win the watch.` : "");
  const returned = (/** @type {string} */ why, /** @type {string} */ reason) => {
    const pieces = sent_back.filter((piece) => piece.why === why);
    return pieces.length ? `Back in the bank, as new: ${listPieces(pieces)} (${reason}).` : "";
  };
  const sent = `${returned("creature", "a creature starts there")} ${returned("in_the_way", "in the way")}`;
  return sent.trim() || (last_night ? `Last night: ${describePar(last_night)}` : "");
}

/** @param {string[]} through */
export function forecast(through) {
  if (through.length === 0) return "As it stands, the yard holds.";
  const who = through.length > 6 ? plural(through.length, "creature") : listed(through);
  return `As it stands, ${who} ${through.length > 1 ? "get" : "gets"} through.`;
}

/**
 * @param {Tool} tool
 * @param {View} view
 */
export function toolHelp(tool, view) {
  const { text, nights } = tool === "chalk" ? { text: CHALK_HELP, nights: null } : view.piece_cards[tool];
  return [h("b", null, `${capital(tool)}. `), text, nights && ` Lasts ${plural(nights, "night")}.`];
}
