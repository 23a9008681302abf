/** Lists of your tables: those in progress on the home page, and finished ones on your record. */

import { get, post, request } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { fill, h, keepFocus } from "../shell/dom.js";
import { timeLeft, when } from "../shell/durations.js";
import { allGames, giveUpQuestion, modeName } from "../shell/games.js";
import { iconButton } from "../shell/icons.js";
import { announce, complain } from "../shell/notices.js";
import { circumstances, verdict } from "../shell/outcome.js";
import { link } from "../shell/paths.js";
import { myName } from "../shell/player.js";
import { showInTab } from "../shell/tab.js";
import { capital } from "../shell/words.js";
import { briefly, keepFresh } from "./frame.js";

/** @typedef {import("../shell/wire.d.ts").TableRow & {info: import("../shell/contract.js").Game}} Row */

const REFRESH_MS = 10_000;

/** @returns {Promise<Row[]>} */
export async function myTables() {
  if ((await myName()) === null) return [];
  const [{ tables }, games] = await Promise.all([get("/api/me/tables"), allGames()]);
  const byId = new Map(games.map((game) => [game.id, game]));
  return tables.map((/** @type {Row} */ table) => ({ ...table, info: byId.get(table.game) }));
}

/** @param {Row} table */
function company(table) {
  const others = table.seats.filter((_, seat) => !table.you.includes(seat));
  if (others.some((seat) => seat.kind === "open")) return "a seat is open";
  if (table.you.length === 0) return others.map((seat) => seat.name).join(", ");
  return others.length > 0 ? `against ${others.map((seat) => seat.name).join(", ")}` : "on one screen";
}

/** @param {Row} table */
function times({ finished, updated, clock, turn_seconds }) {
  return [
    finished ? when(updated) : `moved ${when(updated)}`,
    // As at the table, the allowance for animations is not shown.
    clock && turn_seconds && `${timeLeft(Math.min(clock.seconds_left, turn_seconds))} left`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Whether the player has nothing to give up in it.
 * @param {Row} table
 */
const onlyListed = (table) => table.finished || table.you.length === 0;

/** @param {Row} table */
async function clearAway(table) {
  const question = onlyListed(table)
    ? {
        title: "Clear this game away?",
        text: "It leaves your list for good. Your figures stay as they are.",
        yes: "Clear away",
      }
    : giveUpQuestion(table.info, table);
  // A game's own title for the question may promise something that only its table can show.
  const here = !table.finished && table.mode !== "match" && { title: "Give this up, and clear it away?" };
  if (question && !(await confirm({ ...question, ...here }))) return;
  await request("DELETE", `/api/tables/${table.id}`);
  announce(`${table.info.title} is cleared away.`);
}

/**
 * @param {Row} table
 * @param {() => unknown} changed
 * @param {Element} [button] Stands in place of the one that clears it away.
 */
export function tableRow(table, changed, button) {
  const state = table.result ? verdict(table) : table.progress;
  const detail = [state, modeName(table.info, table) || company(table)].join(" · ");
  const label = `${onlyListed(table) ? "Clear away" : "Give up"} ${table.info.title}, ${detail}`;
  const badge = table.offer && !table.result ? "Rematch offer" : waitsForMe(table) && "Your turn";
  const note = circumstances(table).join(" ");
  const href = link(`/${table.mode === "replay" ? "replay" : "t"}/${table.id}`);
  return h(
    "li",
    { class: ["table-row panel", waitsForMe(table) && "waiting"] },
    h(
      "a",
      { href, "data-key": table.id },
      h("strong", null, table.info.title, badge && h("span", { class: "badge" }, badge)),
      h("span", { class: "muted" }, detail),
      h("small", { class: "muted" }, capital(times(table))),
      note && h("small", { class: "muted" }, note),
    ),
    button ??
      iconButton("clear", label, () => clearAway(table).then(changed, complain), {
        "data-key": `x${table.id}`,
      }),
  );
}

/** @param {Row} table */
const waitsForMe = (table) => table.mode === "match" && table.your_turn && !table.result;

/**
 * @param {Row} table
 * @param {() => unknown} changed
 */
function endedRow(table, changed) {
  const dismiss = () => post(`/api/tables/${table.id}/seen`).then(changed, complain);
  const label = `Dismiss ${table.info.title}, ${verdict(table)}`;
  return tableRow(table, changed, iconButton("close", label, dismiss, { "data-key": `x${table.id}` }));
}

/**
 * @param {string} title
 * @param {Element[]} rows
 */
const group = (title, rows) =>
  rows.length > 0 && [h("h2", null, title), h("ul", { class: "table-rows" }, rows)];

/** The section keeps itself, and the tab's title, up to date. */
export async function tablesInProgress() {
  const section = h("section", { class: "in-progress", "aria-label": "In progress", hidden: true });
  let drawn = "";
  const refresh = async () => {
    const all = await myTables();
    const ended = all.filter((table) => table.unseen);
    const tables = all.filter((table) => !table.finished && table.mode !== "tutorial");
    const waiting = tables.filter(waitsForMe);
    showInTab(
      waiting.length > 0 ? `(${waiting.length}) Your turn · Three Keeps` : "Three Keeps",
      waiting.length > 0,
    );
    const now = JSON.stringify([...tables, ...ended].map((table) => [table, times(table)]));
    if (now === drawn) return;
    drawn = now;
    const rows = [...waiting, ...tables.filter((table) => !waitsForMe(table))].map((t) =>
      tableRow(t, refresh),
    );
    const endedRows = ended.map((table) => endedRow(table, refresh));
    section.hidden = rows.length + ended.length === 0;
    const groups = [group("In progress", rows), group("Ended while you were away", endedRows)];
    keepFocus(section, () => fill(section, groups), "a");
  };
  await briefly(refresh());
  keepFresh(refresh, REFRESH_MS);
  return section;
}
