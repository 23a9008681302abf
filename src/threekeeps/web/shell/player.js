/** Who is playing. There are no accounts: the first game makes a player, known by a cookie. */

import { COOKIES_BLOCKED, get, post, request } from "./api.js";
import { ask } from "./dialog.js";
import { complain } from "./notices.js";
import { go } from "./paths.js";

const UNNAMED = "Keeper";

/** @returns {Promise<string | null>} */
export const myName = async () => (await get("/api/me")).name;

/** @param {string} name */
async function makePlayer(name) {
  await post("/api/players", { name });
  if ((await myName()) === null) throw new Error(COOKIES_BLOCKED);
}

/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/**
 * Makes a player if there is none, and gives them the name if there is one. Calls wait for each other, since a second
 * new player's cookie would replace the first's.
 * @param {string} [name]
 */
export function ensurePlayer(name) {
  const done = lastCall.then(async () => {
    if ((await myName()) === null) await makePlayer(name ?? UNNAMED);
    else if (name !== undefined) await request("PATCH", "/api/me", { name });
  });
  lastCall = done.catch(() => {});
  return done;
}

/**
 * Gives the name to a player who has not chosen one.
 * @param {string} name
 */
export async function adoptName(name) {
  if ((await myName()) === UNNAMED) await ensurePlayer(name);
}

/**
 * Asks for a name and saves it.
 * @param {{title: string, text: string, yes: string, no?: string}} words
 */
export async function askName(words) {
  const name = await myName();
  const input = { value: name === UNNAMED ? null : name, autocomplete: "nickname" };
  return ask({ ...words, label: "Your name", input }, ensurePlayer);
}

/** Friends need a name to know you by; a game alone does not. */
export async function ensureNamed() {
  const name = await myName();
  if (name !== null && name !== UNNAMED) return true;
  return askName({
    title: "What are you called?",
    text: "Your friends will see this name.",
    yes: "Continue",
  });
}

/**
 * Makes a table, and gives its id.
 * @param {object} body
 */
export async function makeTable(body) {
  await ensurePlayer();
  return (await post("/api/tables", body)).id;
}

let starting = false;

/**
 * Makes a table and goes to it. A refusal is shown.
 * @param {object} body
 */
export async function startTable(body) {
  if (starting) return;
  starting = true;
  try {
    go(`/t/${await makeTable(body)}`);
  } catch (error) {
    starting = false;
    complain(error);
  }
}
