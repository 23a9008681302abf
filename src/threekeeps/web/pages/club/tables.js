/** A club's live tables: one tap to sit at an open one, or to watch. */

import { post } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { go, link } from "../../shell/paths.js";
import { listed } from "../../shell/words.js";
import { setUpMatch } from "../setup.js";
import { actionButton, sheet } from "../sheets.js";

/** @import {Club} from "../../shell/club-wire.d.ts" */
/** @import {Game} from "../../shell/contract.js" */
/** @import {TableRow} from "../../shell/wire.d.ts" */

/** @param {TableRow} table */
const openSeats = ({ seats }) => seats.filter((seat) => seat.kind === "open").length;

/**
 * @param {TableRow} table
 * @param {string} title The game's.
 */
function row(table, title) {
  const open = openSeats(table);
  const names = table.seats.filter((seat) => seat.kind !== "open").map((seat) => seat.name);
  const state = open > 0 ? `${open} of ${table.seats.length} seats open` : table.progress;
  const company = listed(names) || "Nobody yet";
  const join = async () => {
    await post(`/api/tables/${table.id}/join`);
    go(`/t/${table.id}`);
  };
  const seated = table.you.length > 0;
  const joins = !seated && open > 0;
  const verb = joins ? "Join" : !seated ? "Watch" : table.your_turn && open === 0 ? "Your turn" : "Open";
  const href = link(`/t/${table.id}${seated ? "" : "?watch"}`);
  const action = joins ? actionButton(verb, join) : h("a", { class: "button", href }, verb);
  action.classList.toggle("primary", joins || verb === "Your turn");
  action.dataset.key = table.id;
  action.ariaLabel = `${verb}: ${title}, ${company}`;
  return h(
    "li",
    null,
    h("div", null, h("strong", null, title), h("span", { class: "muted" }, `${company} · ${state}`)),
    action,
  );
}

/**
 * @param {Club} club
 * @param {Game[]} games
 */
export function tablesSection(club, games) {
  const title = (/** @type {TableRow} */ table) => games.find(({ id }) => id === table.game)?.title ?? "";
  // The order must not follow the moves, or a row would slide from under a finger.
  const tables = club.tables.toSorted(
    (a, b) => Math.sign(openSeats(b)) - Math.sign(openSeats(a)) || a.id.localeCompare(b.id),
  );
  const starts = games
    .filter((game) => game.id in club.standings)
    .map((game) =>
      actionButton(`New table: ${game.title}`, () => setUpMatch(game, "open", { club: club.id })),
    );
  return sheet(
    "Tables",
    tables.length > 0
      ? h(
          "ul",
          { class: "lines" },
          tables.map((table) => row(table, title(table))),
        )
      : h(
          "p",
          { class: "muted" },
          "Nobody is playing. Open a table, and every member can join it from here.",
        ),
    h("div", { class: "row" }, starts),
  );
}
