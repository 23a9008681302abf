/** The body of the dialog that closes a run: its score, its nights, and something to show for it. */

import { get } from "../../shell/api.js";
import { h, plural } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { startTable } from "../../shell/player.js";
import { copyText } from "../../shell/share.js";
import { art, creatureFigure } from "./figures.js";
import { isAtPar, parName, runName, whoGotIn } from "./words.js";

/** @import {Report, Table, View} from "./types.js" */

const GRADES = {
  par: { sign: "★", name: "at par" },
  held: { sign: "●", name: "held" },
  hinted: { sign: "○", name: "hinted" },
  fell: { sign: "×", name: "fell" },
};

/** @param {Report} report */
const gradeOf = (report) =>
  !report.held ? "fell" : report.hints ? "hinted" : isAtPar(report) ? "par" : "held";

/** @param {string} seed */
const seedLink = (seed) => `${location.origin}/?${new URLSearchParams({ seed })}`;

/**
 * How the run went, with nothing of any night's creatures or answer.
 * @param {Table} table
 */
function resultText(table) {
  const { score, hints, history } = table.view;
  return [
    `Till Dawn · ${runName(table)}`,
    `${plural(score, "night")} held, ${hints ? plural(hints, "hint") : "no hints"}`,
    history?.map((report) => GRADES[gradeOf(report)].sign).join(""),
    table.seed ? seedLink(table.seed) : location.origin,
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {View} view */
function headline(view) {
  const { fall, score, hints, cards, puzzle } = view;
  const culprit = puzzle.creatures[cards.findIndex(({ letter }) => letter === fall?.by)];
  const help = hints ? `with ${plural(hints, "hint")}` : "with no hints";
  return h(
    "div",
    { class: "headline" },
    h("p", { class: "score" }, h("b", null, score), ` ${score === 1 ? "night" : "nights"} held, ${help}`),
    h("span", { class: "portrait" }, culprit ? creatureFigure(culprit) : [art("plinth"), art("heart")]),
    fall && h("p", { class: "culprit" }, whoGotIn(view, fall)),
  );
}

/**
 * Every night played, each a button that tries it again in practice.
 * @param {Table} table
 */
function nights({ id, you, view }) {
  const history = view.history ?? [];
  const night = (/** @type {Report} */ report) => {
    const { sign, name } = GRADES[gradeOf(report)];
    const par = report.par === null ? "" : `, ${parName(report)} ${report.par}`;
    const title = `Retry night ${report.night}: ${name}, ${plural(report.used, "piece")} placed${par}`;
    const onclick = () => startTable({ game: "dawn", mode: "practice", table: id, night: report.night });
    const props = { class: gradeOf(report), title, "aria-label": title, disabled: you.length === 0, onclick };
    return h("button", props, h("i", null, sign), report.night);
  };
  const grades = [...new Set(history.map(gradeOf))].map(
    (grade) => `${GRADES[grade].sign} ${GRADES[grade].name}`,
  );
  const invitation = you.length > 0 && "Pick a night to try it again in practice. ";
  return (
    history.length > 0 && [
      h("div", { class: "nights" }, history.map(night)),
      h("p", { class: "muted" }, invitation, h("span", { class: "key" }, grades.join("  "))),
    ]
  );
}

async function bests() {
  const { best, best_unhinted, streak } = (await get("/api/me/stats")).dawn;
  const figures = { Best: best ?? "–", "Without hints": best_unhinted ?? "–", "Daily streak": streak };
  const figure = (/** @type {[string, number]} */ [name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, value));
  return h("dl", { class: "bests" }, Object.entries(figures).map(figure));
}

/** @param {Table} table */
function sharing(table) {
  const { seed, view } = table;
  const button = (/** @type {string} */ label, /** @type {(event: Event) => unknown} */ onclick) =>
    h("button", { class: "button", onclick }, label);
  const close = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest("dialog")?.close();
  const link =
    seed &&
    h(
      "button",
      { class: "button quiet", onclick: () => copyText(seedLink(seed), "Link copied.") },
      icon("link"),
      "Copy link",
    );
  return [
    seed && h("p", { class: "seed" }, h("span", null, "Seed ", h("a", { href: seedLink(seed) }, seed)), link),
    h(
      "div",
      { class: "shares" },
      view.fall && button("Study the fall", close),
      view.practice
        ? h("a", { class: "button", href: "/dawn/practice" }, "More practice")
        : button("Copy result", () => copyText(resultText(table), "Result copied.")),
    ),
  ];
}

/** @param {Table} table */
export async function ending(table) {
  const scored = table.you.length > 0 && !table.view.practice;
  // The run's own score must show even if the player's record cannot be fetched.
  const record = scored && (await bests().catch(() => null));
  return h("div", { class: "summary" }, headline(table.view), record, nights(table), sharing(table));
}
