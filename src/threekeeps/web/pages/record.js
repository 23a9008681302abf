/** Your record in each game, and your finished games. */

import { get, post } from "../shell/api.js";
import { fill, h, keepFocus } from "../shell/dom.js";
import { allGames, dayName } from "../shell/games.js";
import { icon } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { ensurePlayer, myName } from "../shell/player.js";
import { openJsonFile } from "../shell/share.js";
import { runWords, scoreChart } from "./chart.js";
import { devicesSection } from "./devices.js";
import { framePage } from "./frame.js";
import { myTables, tableRow } from "./progress.js";

/** @param {Record<string, number | null | undefined>} figures */
function tallies(figures) {
  const tally = (/** @type {[string, number | null | undefined]} */ [label, figure]) =>
    h("div", null, h("dt", null, label), h("dd", null, figure ?? 0));
  return h("dl", { class: "tallies" }, Object.entries(figures).map(tally));
}

/**
 * @param {{best?: number, best_unhinted?: number, streak?: number, best_streak?: number, runs?: import("./chart.js").Run[]}} stats
 * @param {number} width
 */
function runsSection({ best, best_unhinted, streak, best_streak, runs = [] }, width) {
  const line = (/** @type {import("./chart.js").Run} */ run) =>
    h(
      "li",
      null,
      h("a", { href: `/t/${run.id}` }, runWords(run)),
      " ",
      h("span", { class: "muted" }, dayName(run.finished)),
    );
  return h(
    "section",
    { class: "panel sheet" },
    h("h2", null, "Till Dawn"),
    tallies({
      "Best score": best,
      "Best without hints": best_unhinted,
      "Day streak": streak,
      "Longest streak": best_streak,
    }),
    runs.length === 0
      ? h("p", { class: "muted" }, "Finish a run, and your scores are charted here.")
      : [
          scoreChart(runs, width),
          h(
            "details",
            null,
            h("summary", null, "Every run"),
            h("ul", { class: "runs" }, runs.map(line).reverse()),
          ),
        ],
  );
}

async function openRecord() {
  const record = await openJsonFile();
  if (record === undefined) return;
  await ensurePlayer();
  location.assign(`/replay/${(await post("/api/records", record)).id}`);
}

async function finishedSection() {
  const list = h("ul", { class: "table-rows" });
  const refresh = async () => {
    const tables = (await myTables()).filter((table) => table.result && table.mode !== "tutorial");
    const rows = tables.map((table) => tableRow(table, refresh));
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
  );
}

export async function recordPage() {
  const main = framePage("Your record", "narrow");
  const [name, games, finished] = await Promise.all([myName(), allGames(), finishedSection()]);
  const stats = name === null ? { dawn: {}, matches: {} } : await get("/api/me/stats");
  const matches = games
    .filter((game) => game.players[1] > 1)
    .map((game) => {
      const { played, won, drawn, lost } = stats.matches[game.id] ?? {};
      const figures = tallies({ Played: played, Won: won, Drawn: drawn, Lost: lost });
      return h("section", { class: "panel sheet" }, h("h2", null, game.title), figures);
    });
  fill(
    main,
    h("h1", null, "Your record"),
    runsSection(stats.dawn, main.clientWidth - 68),
    h("div", { class: "pair" }, matches),
    finished,
    devicesSection(name),
  );
}
