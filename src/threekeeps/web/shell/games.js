/** What the shell knows of the games: the server's list, and the words and picture in each one's folder. */

import { get } from "./api.js";
import { plural } from "./dom.js";

/** @type {Promise<{games: import("./types.js").GameInfo[]}> | undefined} */
let listed;

export async function allGames() {
  listed ??= get("/api/games");
  return (await listed).games;
}

/** @param {string} id */
export async function gameInfo(id) {
  const game = (await allGames()).find((game) => game.id === id);
  if (!game) throw new Error("There is no such game.");
  return game;
}

/**
 * What `games/<id>/about.js` exports.
 * @typedef {object} About
 * @property {string} kind
 * @property {string} blurb
 * @property {(game: import("./types.js").GameInfo) => Promise<Node[]>} [starts] Its own ways to begin.
 * @property {Record<string, string>} [extras] The titles of its own pages, by name.
 */

/**
 * @param {string} id
 * @returns {Promise<About>}
 */
export const aboutGame = (id) => import(`../games/${id}/about.js`);

/** @param {string} date As YYYY-MM-DD. */
export function dayName(date) {
  return new Date(date).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
}

/**
 * What kind of sitting a table is, where that is more than an ordinary match.
 * @param {{mode: import("./types.js").Mode, date?: string | null}} table
 */
export function modeName({ mode, date }) {
  if (mode === "daily") return `Watch of ${dayName(date ?? "")}`;
  if (mode === "practice" && date) return `Practice, ${dayName(date)}`;
  return { match: "", endless: "Endless", practice: "Practice", tutorial: "Tutorial", replay: "Replay" }[
    mode
  ];
}

/**
 * What is lost, beyond the run itself, by ending one early.
 * @param {{mode: import("./types.js").Mode}} table
 */
export const lastTryWarning = ({ mode }) =>
  mode === "daily" ? " There is no second try at this watch." : "";

/**
 * A result in a few words, as the holder of `you` would say it.
 * @param {import("./types.js").Result} result
 * @param {{seats: {name: string}[], you: number[]}} table
 */
export function outcome({ winners, score }, { seats, you }) {
  if (score !== undefined && score !== null) return `${plural(score, "night")} held`;
  if (winners.length === 0) return "A draw";
  if (you.length === 1 && winners.includes(you[0])) return "You win";
  return `${winners.map((seat) => seats[seat].name).join(" and ")} wins`;
}
