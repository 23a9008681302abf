/** How a game ended, in words. Endings, lists and replays all say it from here. */

import { listed } from "./words.js";

/** @import {TableFacts} from "./wire.d.ts" */

/** @type {Record<string, string>} Endings with no winner, by cause. */
const UNDECIDED = { called_off: "Called off", resigned_seat_won: "Nobody wins", abandoned: "Nobody wins" };

/** @type {Record<string, string>} */
const EXPLAINED = {
  resigned_seat_won: "A bot took the game from a resigned seat.",
  abandoned: "No player was left, so the game stopped.",
};

/**
 * The headline, as the holder of `you` would say it.
 * @param {TableFacts} table A finished one.
 */
export function verdict({ outcome, result, score_text, seats, you }) {
  if (score_text) return score_text;
  if (outcome && UNDECIDED[outcome.cause]) return UNDECIDED[outcome.cause];
  const winners = (outcome ?? result)?.winners ?? [];
  if (winners.length === 0) return "A draw";
  if (you.length === 1 && winners.includes(you[0])) return "You win";
  return `${listed(winners.map((seat) => seats[seat].name))} ${winners.length > 1 ? "win" : "wins"}`;
}

/**
 * Sentences on what the board does not show: who left, and who was played by a bot.
 * @param {TableFacts} table
 */
export function circumstances({ outcome, seats, you }) {
  if (!outcome) return [];
  if (outcome.cause === "abandoned" && seats.every(({ kind }) => kind === "bot"))
    return ["The bots were stopped."];
  const each = outcome.seats.map((result, n) => ({ ...seats[n], ...result }));
  const who = (/** @type {string} */ cause) => {
    const names = each.filter((seat) => seat.resigned && seat.cause === cause).map(({ name }) => name);
    return names.length > 0 ? `${listed(names)} ${cause}.` : "";
  };
  const lent = each.filter(({ bot }) => bot !== "none");
  const uncounted = you.length === 1 && !each[you[0]].counts;
  return [
    who("resigned"),
    who("withdrew"),
    EXPLAINED[outcome.cause],
    ...lent.map(({ bot, name }) => `A bot played ${bot} of ${name}’s game.`),
    uncounted ? "It does not count in your record." : "",
  ].filter(Boolean);
}
