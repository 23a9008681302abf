/** What the shell knows of the games: the server's list, joined to each one's about.js. */

import { get } from "./api.js";

/** @import {Game} from "./contract.js" */
/** @import {GameInfo, TableFacts} from "./wire.d.ts" */

/** @type {Promise<{games: GameInfo[]}> | undefined} */
let listed;

async function serverGames() {
  listed ??= get("/api/games");
  return (await listed).games;
}

/**
 * @param {GameInfo} info
 * @returns {Promise<Game>}
 */
async function withAbout(info) {
  /** @type {import("./contract.js").About} */
  const about = await import(`../games/${info.id}/about.js`);
  const editions = info.editions.filter(({ edition }) => (about.editions ?? [1]).includes(edition));
  return { ...info, ...editions.at(-1), editions, about };
}

export const allGames = async () => Promise.all((await serverGames()).map(withAbout));

/**
 * A game, with the `edition`, `levels` and `lessons` of the edition named, or else of its newest.
 * @param {string} id
 * @param {number} [edition]
 * @returns {Promise<Game>}
 */
export async function gameInfo(id, edition) {
  const info = (await serverGames()).find((game) => game.id === id);
  if (!info) throw new Error("There is no such game.");
  const named = info.editions.find((each) => each.edition === edition);
  if (edition !== undefined && !named) throw new Error(`${info.title} has no edition ${edition}.`);
  return { ...(await withAbout(info)), ...named };
}

/**
 * The game's words for a table's mode, if that is one of its own.
 * @param {Game} game
 * @param {{mode: string}} table
 */
export const ownMode = ({ about }, { mode }) =>
  ["match", "tutorial", "replay", "play_on"].includes(mode) ? undefined : about.modes;

/**
 * What kind of table this is, or "" for an ordinary match.
 * @param {Game} game
 * @param {TableFacts} table
 */
export function modeName(game, table) {
  /** @type {Record<string, string>} */
  const shared = { tutorial: "Tutorial", replay: "Replay", play_on: "Played on" };
  return ownMode(game, table)?.name(table) ?? shared[table.mode] ?? "";
}

/**
 * What to ask before a live table is given up, or null if nothing would be lost.
 * @param {Game} game
 * @param {TableFacts} table
 */
export function giveUpQuestion(game, table) {
  if (!["match", "play_on"].includes(table.mode)) return ownMode(game, table)?.giveUp(table) ?? null;
  const ask = (/** @type {string} */ label, /** @type {string} */ text) => ({
    label,
    title: `${label}?`,
    text,
    yes: label,
  });
  const { seats, you } = table;
  if (table.mode === "play_on") return ask("Resign", "This game does not count in your record.");
  if (you.some((seat) => seats[seat].invited))
    return ask("Decline the rematch", "You have not played in it, so it does not count in your record.");
  if (seats.some((seat) => seat.kind === "open"))
    return ask(
      "Withdraw",
      "You give up your seat for good. A seat is still open, so it does not count as a loss.",
    );
  return ask("Resign", "You give up your seat for good, and it counts as a loss.");
}
