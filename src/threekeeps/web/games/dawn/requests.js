/** What Till Dawn asks of the server, besides moves. */

import { post } from "../../shell/api.js";
import { redirect } from "../../shell/paths.js";
import { makeTable } from "../../shell/player.js";

/** @import {Creature, Piece, Trace} from "./wire.d.ts" */

/**
 * Has the server play a night with these pieces in the yard.
 * @param {Creature[]} creatures
 * @param {Piece[]} pieces
 * @returns {Promise<Trace>}
 */
export async function playOut(creatures, pieces) {
  const puzzle = { creatures, pieces: pieces.map(({ kind, at }) => ({ kind, at })) };
  return (await post("/api/dawn/solve", { puzzle })).night;
}

/**
 * Makes the table that a link stands for, and puts it in the link's place in the browser's history.
 * @param {object} body
 */
export async function followLink(body) {
  redirect(`/t/${await makeTable({ game: "dawn", ...body })}`);
}
