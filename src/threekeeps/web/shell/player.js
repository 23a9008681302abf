/** Who is playing. There are no accounts: the first game makes a player, known by a cookie. */

import { get, post, request } from "./api.js";
import { ask } from "./dialog.js";
import { complain } from "./notices.js";

const UNNAMED = "Keeper";

/** @returns {Promise<string | null>} */
export const myName = async () => (await get("/api/me")).name;

export async function ensurePlayer() {
  if ((await myName()) === null) await post("/api/players", { name: UNNAMED });
}

/**
 * Asks for a name and saves it.
 * @param {{title: string, text: string, yes: string, no?: string}} words
 */
export async function askName(words) {
  const name = await myName();
  const input = { value: name === UNNAMED ? null : name, autocomplete: "nickname" };
  return ask({ ...words, label: "Your name", input }, (given) =>
    name === null ? post("/api/players", { name: given }) : request("PATCH", "/api/me", { name: given }),
  );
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

let starting = false;

/**
 * Makes a table and goes to it. A refusal is shown.
 * @param {object} body
 */
export async function startTable(body) {
  if (starting) return;
  starting = true;
  try {
    await ensurePlayer();
    location.assign(`/t/${(await post("/api/tables", body)).id}`);
  } catch (error) {
    starting = false;
    complain(error);
  }
}
