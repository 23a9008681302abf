/** The practice page: the lessons, the archive of past watches, and any night of a finished run. */

import { get } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { gameInfo } from "../../shell/games.js";
import { toast } from "../../shell/notices.js";
import { link } from "../../shell/paths.js";
import { startTable } from "../../shell/player.js";
import { times } from "../../shell/times.js";
import { calendar } from "./calendar.js";
import { art } from "./figures.js";
import { sky } from "./scenery.js";
import { longDate } from "./words.js";

/** @import {FinishedRun, Watch} from "./wire.d.ts" */

/** @type {Record<string, string>} The drawing for each lesson that is not named after one. */
const EMBLEMS = {
  wall: "seeker",
  charger: "charger-east",
  pace: "fast",
  night: "heart",
  corner: "wall",
  lure: "decoy",
  thrift: "par",
};

/** @param {object} what */
const practise = (what) => startTable({ game: "dawn", mode: "practice", ...what });

/**
 * @param {string} title
 * @param {string} text
 * @param {import("../../shell/dom.js").Children} body
 */
const section = (title, text, body) => h("section", null, h("h2", null, title), h("p", null, text), body);

/**
 * @param {{name: string, title: string}} lesson
 * @param {number} edition
 */
function lessonButton({ name, title }, edition) {
  const onclick = () => startTable({ game: "dawn", edition, mode: "tutorial", lesson: name });
  return h(
    "button",
    { class: "button", onclick },
    h("span", { class: "portrait" }, art(EMBLEMS[name] ?? name)),
    title,
  );
}

/**
 * @param {string} date
 * @param {Watch} watch
 * @param {FinishedRun[]} runs
 */
function day(date, watch, runs) {
  const number = Number(date.slice(8));
  if (date < watch.first_date || date > watch.date)
    return h("button", { class: "day", disabled: true }, number);
  const shut = date === watch.date && !watch.finished;
  const score = runs.find((run) => run.date === date)?.score;
  const note = shut ? "tonight" : score !== undefined && `held ${score}`;
  const month = h("span", { class: "visually-hidden" }, longDate(date).replace(/^\d+/, ""), " ");
  const onclick = () =>
    shut
      ? toast("Tonight’s watch opens for practice once you have finished it.", "refusal")
      : practise({ date });
  return h("button", { class: "day", "aria-disabled": shut, onclick }, number, month, h("small", null, note));
}

/** @param {FinishedRun} run */
function retry({ id, mode, date, score, finished }) {
  const [kind, when] = [mode === "daily" ? "Watch" : "Endless", longDate(date ?? finished)];
  const options = times(score + 1, (index) =>
    h("option", { value: index + 1, selected: index === score }, `Night ${index + 1}`),
  );
  const night = h("select", { "aria-label": `Night of the run of ${when}` }, options);
  return h(
    "li",
    null,
    h("span", null, `${kind}: ${score} held`, h("small", null, when)),
    night,
    h(
      "button",
      { class: "button", onclick: () => practise({ table: id, night: Number(night.value) }) },
      "Retry",
    ),
  );
}

/** @param {HTMLElement} root */
export async function practice(root) {
  const [{ lessons, edition }, watch, stats] = await Promise.all([
    gameInfo("dawn"),
    get("/api/dawn/watch"),
    get("/api/me/stats"),
  ]);
  /** @type {FinishedRun[]} */
  const runs = stats.dawn.runs;
  const retries = h("ul", { class: "retries" }, runs.toReversed().map(retry));
  const workshop = h("a", { href: link("/dawn/workshop") }, "the workshop");
  fill(
    root,
    sky(),
    h(
      "div",
      { class: "practice" },
      h("h1", null, "Practice"),
      h(
        "p",
        null,
        "Nothing here is scored, and every path is drawn as you place your pieces. To make a night of your own, go to ",
        workshop,
        ".",
      ),
      section(
        "Lessons",
        "One small night for each creature and piece.",
        h(
          "div",
          { class: "syllabus" },
          lessons.map((lesson) => lessonButton(lesson, edition)),
        ),
      ),
      section(
        "Past watches",
        "The same nights that everyone faced that day.",
        calendar(watch.first_date, watch.date, (date) => day(date, watch, runs)),
      ),
      runs.length > 0
        ? section("Your runs", "Try any night again, just as you met it.", retries)
        : section("Your runs", "Once you finish a run, you can try any of its nights again here.", null),
    ),
  );
}
