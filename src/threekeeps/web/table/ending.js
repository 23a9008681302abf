/** The dialog that closes a game, and what can be done with a finished one. */

import { get, post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { ownMode } from "../shell/games.js";
import { complain } from "../shell/notices.js";
import { circumstances, verdict } from "../shell/outcome.js";
import { go, hasServer } from "../shell/paths.js";
import { startTable } from "../shell/player.js";
import { download } from "../shell/share.js";
import { otherPeople } from "./status.js";

/** @typedef {import("../shell/contract.js").Table} Table */

/** @param {Table} table */
export async function downloadRecord({ id, game }) {
  download(`${game}-${id.slice(0, 8)}.json`, await get(`/api/tables/${id}/record`));
}

/** @param {Table} table */
export const hasReview = ({ result, seats }) => result !== null && seats.length > 1;

/** @param {Table} table */
export const openReview = ({ id }) => go(`/replay/${id}?review`);

/**
 * The static site may hold an imported game against friends, whom it cannot invite.
 * @param {Table} table
 */
export const hasRematch = (table) =>
  table.mode === "match" && table.you.length > 0 && (hasServer || otherPeople(table).length === 0);

/** @param {Table} table */
export async function rematch({ id }) {
  go(`/t/${(await post(`/api/tables/${id}/rematch`)).id}`);
}

/** @param {Table} table */
export const watchRematch = (table) => go(`/t/${table.rematch}?watch`);

/**
 * @param {import("../shell/contract.js").Game} game
 * @param {Table} table
 * @returns {import("../shell/dialog.js").Choice}
 */
function again(game, table) {
  if (hasRematch(table)) {
    return { label: "Rematch", onclick: () => rematch(table).catch(complain) };
  }
  if (table.rematch) return { label: "Watch the rematch", onclick: () => watchRematch(table) };
  const next = table.you.length > 0 && ownMode(game, table)?.again(table, game);
  if (next) return { label: next.label, onclick: () => startTable(next.body) };
  return { label: "See the board" };
}

/**
 * @param {import("../shell/contract.js").Game} game
 * @param {Table} table
 * @param {import("../shell/contract.js").Screen | undefined} screen
 * @param {{unasked?: number}} [options] As for `openDialog`.
 */
export async function showEnding(game, table, screen, options) {
  if (!table.result) return;
  const note = circumstances(table).join(" ");
  const calledOff = table.outcome?.cause === "called_off";
  const body = calledOff ? null : await screen?.ending?.(table);
  openDialog({
    ...options,
    title: verdict(table),
    body: [note && h("p", { class: "muted" }, note), body && h("div", { class: table.game }, body)],
    class: "ending",
    buttons: [
      { label: "Home", onclick: () => go("/") },
      { label: "Replay", onclick: () => go(`/replay/${table.id}`) },
      ...(hasReview(table) && !calledOff ? [{ label: "Review", onclick: () => openReview(table) }] : []),
      { ...again(game, table), primary: true },
    ],
  });
}
