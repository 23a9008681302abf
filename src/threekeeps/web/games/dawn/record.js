/** Till Dawn's section of the record page. */

import { get } from "../../shell/api.js";
import { h } from "../../shell/dom.js";
import { link } from "../../shell/paths.js";
import { tallies } from "../../shell/tallies.js";
import { dayName } from "../../shell/words.js";
import { calendar } from "./calendar.js";
import { runWords, scoreChart } from "./chart.js";
import { describeWeek } from "./words.js";

/** @import {Catalogue, FinishedRun, Level, LevelPlayed, Scores, Statistics, Watch, WeekPlayed} from "./wire.d.ts" */

/**
 * @param {string} title
 * @param {...import("../../shell/dom.js").Children} body
 */
const part = (title, ...body) => h("section", { class: "dawn-part" }, h("h3", null, title), ...body);

/**
 * @param {WeekPlayed[]} weeks Oldest first.
 * @param {string} today
 */
function weekCalendar(weeks, today) {
  const day = (/** @type {string} */ date) => {
    const number = Number(date.slice(8));
    const week = weeks.find((each) => each.date === date);
    if (!week) return h("span", { class: ["day", date === today && "today"] }, number);
    const title = `${dayName(date)}. ${describeWeek(week)}`;
    const flawless = week.over_par + week.hints === 0;
    const mark = week.won ? (flawless ? "★" : "☀\ufe0e") : `${week.nights}/${week.length}`;
    const props = {
      class: ["day", week.won && "won"],
      href: link(`/t/${week.table}`),
      title,
      "aria-label": title,
    };
    return h("a", props, number, h("small", null, mark));
  };
  const key = "☀\ufe0e week won. ★ won at par, with no hints. Other days show the nights held.";
  return part("Weeks", calendar(weeks[0]?.date ?? today, today, day), h("p", { class: "muted" }, key));
}

/**
 * @param {LevelPlayed[]} played
 * @param {Level[]} levels
 */
function levelTable(played, levels) {
  const row = (/** @type {LevelPlayed} */ { level, played, held, first_try }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, levels.find((each) => each.level === level)?.name),
      [played, held, first_try].map((count) => h("td", null, count)),
    );
  const heads = ["Level", "Played", "Held", "First try"].map((name) => h("th", { scope: "col" }, name));
  return part(
    "One night",
    h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, played.map(row))),
  );
}

/**
 * @param {string} title
 * @param {Scores} scores
 * @param {number} width
 */
function runs(title, { best, best_unhinted, best_before_hint, runs }, width) {
  const line = (/** @type {FinishedRun} */ run) =>
    h(
      "li",
      null,
      h("a", { href: link(`/t/${run.id}`) }, runWords(run)),
      " ",
      h("span", { class: "muted" }, dayName(run.finished)),
    );
  return part(
    title,
    tallies({
      "Best score": best,
      "Best without hints": best_unhinted,
      "Nights before the first hint": best_before_hint,
    }),
    runs.length > 0 && [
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

/**
 * @param {Statistics | undefined} stats
 * @param {number} width
 * @param {number} newest The newest edition.
 */
export async function recordSection(stats, width, newest) {
  /** @type {[Watch, Catalogue]} */
  const [watch, { levels = [] }] = await Promise.all([
    get("/api/dawn/watch"),
    get(`/api/games/dawn/catalogue?edition=${newest}`),
  ]);
  const { weeks = [], one_night = [], editions = {}, streak, best_streak } = stats ?? {};
  const played = Object.entries(editions).filter(([, scores]) => scores.best > 0 || scores.runs.length > 0);
  const titleOf = (/** @type {string} */ edition) =>
    played.length === 1 && Number(edition) === newest ? "Runs" : `Runs of edition ${edition}`;
  const hasWeeks = weeks.length > 0 || watch.edition > 1;
  return [
    tallies({
      ...(hasWeeks && { "Weeks won": weeks.filter(({ won }) => won).length }),
      "Day streak": streak,
      "Longest streak": best_streak,
    }),
    h(
      "div",
      { class: "dawn-parts" },
      hasWeeks && weekCalendar(weeks, watch.date),
      (weeks.length > 0 || one_night.some((level) => level.played > 0)) && levelTable(one_night, levels),
    ),
    played.length === 0 && h("p", { class: "muted" }, "Finish a run, and your scores are charted here."),
    ...played.reverse().map(([edition, scores]) => runs(titleOf(edition), scores, width)),
  ];
}
