/** Your record in each game, and your finished games. */

import { get, post } from "../shell/api.js";
import { fill, h, keepFocus } from "../shell/dom.js";
import { allGames } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { go, hasServer } from "../shell/paths.js";
import { ensurePlayer, myName } from "../shell/player.js";
import { openJsonFile } from "../shell/share.js";
import { tallies } from "../shell/tallies.js";
import { capital } from "../shell/words.js";
import { clubsSection, myClubs } from "./clubs.js";
import { devicesSection } from "./devices.js";
import { framePage } from "./frame.js";
import { myTables, tableRow } from "./progress.js";
import { actionButton, figureTable } from "./sheets.js";

/** More would bury what is below them. */
const FIRST_LISTED = 12;

async function openRecord() {
  const record = await openJsonFile();
  if (record === undefined) return;
  await ensurePlayer();
  go(`/replay/${(await post("/api/records", record)).id}`);
}

async function finishedSection() {
  const list = h("ul", { class: "table-rows" });
  let most = FIRST_LISTED;
  const more = actionButton("Show more", async () => {
    most = Infinity;
    await refresh();
    list.querySelectorAll("a")[FIRST_LISTED]?.focus();
  });
  const refresh = async () => {
    const tables = (await myTables()).filter((table) => table.finished && table.mode !== "tutorial");
    const rows = tables.slice(0, most).map((table) => tableRow(table, refresh));
    more.hidden = rows.length === tables.length;
    const none = h("li", { class: "muted" }, "Games that you finish are kept here, each with its replay.");
    keepFocus(list, () => fill(list, rows.length > 0 ? rows : none), "a");
  };
  await refresh();
  const open = h(
    "button",
    { class: "button", onclick: () => openRecord().catch(complain) },
    icon("upload"),
    "Open a record",
  );
  return h(
    "section",
    { class: "finished" },
    h("div", { class: "row" }, h("h2", null, "Finished games"), open),
    list,
    more,
  );
}

/** @param {Record<string, number>} [figures] */
const matchTallies = ({ played, won, drawn, lost } = {}) =>
  tallies({ Played: played, Won: won, Drawn: drawn, Lost: lost });

/**
 * @param {import("../shell/contract.js").Game} game
 * @param {import("../shell/wire.d.ts").Statistics["opponents"][string]} [opponents]
 */
function byOpponent({ title, levels }, opponents = {}) {
  const met = [...new Set(["people", ...levels, ...Object.keys(opponents)])].filter(
    (who) => who in opponents,
  );
  const rows = met.map((who) => {
    const { played, won, drawn, lost } = opponents[who];
    return { cells: [who === "people" ? "People" : `${capital(who)} bot`, played, won, drawn, lost] };
  });
  return (
    rows.length > 0 &&
    figureTable(`${title}, by opponent`, ["Against", "Played", "Won", "Drawn", "Lost"], rows)
  );
}

export async function recordPage() {
  const main = framePage("Your record", "narrow");
  const [name, games, finished, clubs] = await Promise.all([
    myName(),
    allGames(),
    finishedSection(),
    myClubs(),
  ]);
  const stats = name === null ? { matches: {}, opponents: {} } : await get("/api/me/stats");
  const sheets = games.map(async (game) => {
    const own = await game.about.record?.(stats[game.id], main.clientWidth - 68, game);
    const matches = game.players[1] > 1 && matchTallies(stats.matches[game.id]);
    return h(
      "section",
      { class: ["panel sheet", !!own && "whole"] },
      h("h2", null, game.title),
      matches,
      byOpponent(game, stats.opponents[game.id]),
      own,
    );
  });
  fill(
    main,
    h("h1", null, "Your record"),
    h("div", { class: "sheets" }, await Promise.all(sheets)),
    finished,
    hasServer && clubsSection(clubs),
    devicesSection(name),
  );
}
