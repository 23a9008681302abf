/** The body of the dialog that closes a run: its score, its nights, and something to show for it. */

import { get } from "../../shell/api.js";
import { h, plural } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { startTable } from "../../shell/player.js";
import { copyText } from "../../shell/share.js";
import { listed } from "../../shell/words.js";
import { art, creatureFigure } from "./figures.js";
import { copySeedLink, GRADES, gradeOf, resultText, seedLink } from "./sharing.js";
import { indexOf } from "./tiles.js";
import { parName, runName, whoGotIn } from "./words.js";

/** @import {Report, Table} from "./types.js" */

/**
 * The dialog's own title has the score.
 * @param {Table} table
 */
function headline(table) {
  const { fall, hints, puzzle, history } = table.view;
  const culprit = fall && puzzle.creatures[indexOf(fall.by)];
  const atPar = history?.filter((report) => gradeOf(report) === "par").length;
  const feats = [
    hints ? `${plural(hints, "hint")} taken` : "No hints taken",
    atPar && `${plural(atPar, "night")} at par`,
  ];
  return h(
    "div",
    { class: "headline" },
    h(
      "div",
      null,
      h("h3", null, runName(table)),
      fall && h("p", null, whoGotIn(table.view, fall)),
      h("p", { class: "feats" }, `${listed(feats.filter((feat) => typeof feat === "string"))}.`),
    ),
    h("span", { class: "portrait" }, culprit ? creatureFigure(culprit) : [art("plinth"), art("heart")]),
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
  const figures = { Best: best ?? "–", "Best, no hints": best_unhinted ?? "–", "Daily streak": streak };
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
    h("button", { class: "button quiet", onclick: () => copySeedLink(seed) }, icon("link"), "Copy link");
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
  return h("div", { class: "summary" }, headline(table), record, nights(table), sharing(table));
}
