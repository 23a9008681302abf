/** Which bot suits a player, going by how their games against bots have ended. */

/** @import {TableRow} from "../shell/wire.d.ts" */

const FIRST = "normal";
const WINS_TO_RISE = 2;
const LOSSES_TO_FALL = 3;

/**
 * How a game of one person against bots ended for them, and the rung of its strongest bot.
 * @param {TableRow} table
 * @param {string[]} ladder
 */
function trial({ seats, outcome }, ladder) {
  const people = seats.flatMap(({ kind }, seat) => (kind === "bot" ? [] : [seat]));
  const own = outcome?.seats[people[0]];
  const bots = seats.filter(({ kind }) => kind === "bot");
  const rung = Math.max(...bots.map(({ level }) => ladder.indexOf(level ?? "")));
  return people.length === 1 && own?.counts && rung >= 0 ? [{ result: own.result, rung }] : [];
}

/**
 * Two wins in a row lead to the level above, and three losses to the one below. A win over a weaker bot than the one
 * that suits, or a loss to a stronger, says nothing.
 * @param {{id: string, levels: string[]}} game
 * @param {TableRow[]} tables Newest first.
 * @returns {{level: string, why: string}} `why` is empty until the record has moved the level.
 */
export function suitedLevel({ id, levels }, tables) {
  const ladder = levels.filter((level) => level !== "random");
  const trials = tables.toReversed().flatMap((table) => (table.game === id ? trial(table, ladder) : []));
  let suited = ladder.indexOf(FIRST);
  let why = "";
  /** @type {number[]} */
  let beaten = [];
  let losses = 0;
  for (const { result, rung } of trials) {
    if (result === "won" && rung >= suited) [beaten, losses] = [[...beaten, rung], 0];
    if (result === "lost" && rung <= suited) [beaten, losses] = [[], losses + 1];
    if (beaten.length === WINS_TO_RISE) {
      const weaker = Math.min(...beaten);
      suited = Math.min(weaker + 1, ladder.length - 1);
      [beaten, why] = [[], `You beat ${ladder[weaker]} twice in a row.`];
    } else if (losses === LOSSES_TO_FALL) {
      suited = Math.max(suited - 1, 0);
      [losses, why] = [0, "You lost three games in a row."];
    }
  }
  return { level: ladder[suited], why };
}
