/** Lists of your tables: those in progress on the home page, and finished ones on your record. */

import { get, request } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { fill, h, keepFocus } from "../shell/dom.js";
import { allGames, giveUpQuestion, modeName } from "../shell/games.js";
import { iconButton } from "../shell/icons.js";
import { announce, complain } from "../shell/notices.js";
import { circumstances, verdict } from "../shell/outcome.js";
import { link } from "../shell/paths.js";
import { myName } from "../shell/player.js";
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
  return others.length > 0 ? `against ${others.map((seat) => seat.name).join(", ")}` : "on one screen";
}

/** @param {Row} table */
async function clearAway(table) {
  const question = table.finished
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
 */
export function tableRow(table, changed) {
  const state = table.result ? verdict(table) : table.progress;
  const detail = [state, modeName(table.info, table) || company(table)].join(" · ");
  const label = `${table.finished ? "Clear away" : "Give up"} ${table.info.title}, ${detail}`;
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
      note && h("small", { class: "muted" }, note),
    ),
    iconButton("clear", label, () => clearAway(table).then(changed, complain), {
      "data-key": `x${table.id}`,
    }),
  );
}

/** @param {Row} table */
const waitsForMe = (table) => table.mode === "match" && table.your_turn && !table.result;

/** The section keeps itself, and the tab's title, up to date. */
export async function tablesInProgress() {
  const section = h("section", { class: "in-progress", "aria-labelledby": "in-progress", hidden: true });
  let drawn = "";
  const refresh = async () => {
    const tables = (await myTables()).filter((table) => !table.finished && table.mode !== "tutorial");
    const waiting = tables.filter(waitsForMe);
    document.title = waiting.length > 0 ? `(${waiting.length}) Your turn · Three Keeps` : "Three Keeps";
    if (JSON.stringify(tables) === drawn) return;
    drawn = JSON.stringify(tables);
    const rows = [...waiting, ...tables.filter((table) => !waitsForMe(table))].map((t) =>
      tableRow(t, refresh),
    );
    section.hidden = rows.length === 0;
    const list = h("ul", { class: "table-rows" }, rows);
    keepFocus(section, () => fill(section, h("h2", { id: "in-progress" }, "In progress"), list), "a");
  };
  await briefly(refresh());
  keepFresh(refresh, REFRESH_MS);
  return section;
}
