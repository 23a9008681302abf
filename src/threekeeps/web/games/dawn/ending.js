/** The body of the dialog that closes a run: how it went, its nights, and something to show for it. */

import { get } from "../../shell/api.js";
import { h, plural } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { link } from "../../shell/paths.js";
import { startTable } from "../../shell/player.js";
import { listed } from "../../shell/words.js";
import { art, creatureFigure } from "./figures.js";
import { GRADES, gradeOf } from "./grades.js";
import { ideaLine } from "./review.js";
import { isOneNight, isPuzzle, isScored, runName, talliesOf } from "./runs.js";
import { copyLink, copyResult, describeTries, linkOf, workshopLink } from "./sharing.js";
import { indexOf } from "./tiles.js";
import { figures, weekPicture } from "./week.js";
import { describePar, describeWeek, parName, whoGotIn } from "./words.js";

/** @import {Table} from "./runs.js" */
/** @import {Catalogue, Tally, View} from "./wire.d.ts" */

/** @param {View} view */
function feats(view) {
  const { hints, week, unaided, last_night } = view;
  if (isOneNight(view)) return `${describeTries(view)}. ${last_night ? describePar(last_night) : ""}`;
  if (week) return `${describeWeek(week)}.`;
  const atPar = talliesOf(view).filter((tally) => gradeOf(tally) === "par").length;
  const parts = [hints ? `${plural(hints, "hint")} taken` : "No hints taken"];
  if (hints && unaided) parts.push(`${plural(unaided, "night")} held before the first`);
  if (atPar) parts.push(`${plural(atPar, "night")} at par`);
  return `${listed(parts)}.`;
}

/**
 * The dialog's own title has the score.
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
function headline(table, catalogue) {
  const { view } = table;
  const { fall, puzzle, week } = view;
  const culprit = fall && puzzle.creatures[indexOf(fall.by)];
  return h(
    "div",
    { class: "headline" },
    week?.won
      ? weekPicture(view, week)
      : h("span", { class: "portrait" }, culprit ? creatureFigure(culprit) : [art("plinth"), art("heart")]),
    h(
      "div",
      { class: "story" },
      h("h3", null, runName(table, catalogue)),
      h("p", { class: "feats" }, feats(view)),
      fall && h("p", null, whoGotIn(view, fall)),
    ),
  );
}

/**
 * Every night played, each a button that tries it again in practice.
 * @param {Table} table
 */
function nights({ id, you, view }) {
  const tallies = talliesOf(view);
  const night = (/** @type {Tally} */ tally) => {
    const { sign, name } = GRADES[gradeOf(tally)];
    const par = tally.par === null ? "" : `, ${parName(tally)} ${tally.par}`;
    const title = `Retry night ${tally.night}: ${name}, ${plural(tally.used, "piece")} placed${par}`;
    const onclick = () => startTable({ game: "dawn", mode: "practice", table: id, night: tally.night });
    const props = { class: gradeOf(tally), title, "aria-label": title, disabled: you.length === 0, onclick };
    return h("button", props, h("i", null, sign), tally.night);
  };
  const grades = [...new Set(tallies.map(gradeOf))].map(
    (grade) => `${GRADES[grade].sign} ${GRADES[grade].name}`,
  );
  const invitation = you.length > 0 && "Pick a night to practise it. ";
  return (
    tallies.length > 0 && [
      h("div", { class: "nights" }, tallies.map(night)),
      h("p", { class: "muted" }, invitation, h("span", { class: "key" }, grades.join("  "))),
    ]
  );
}

/** @param {number} edition */
async function bests(edition) {
  /** @type {import("./wire.d.ts").Statistics} */
  const stats = (await get("/api/me/stats")).dawn;
  const { best, best_before_hint } = stats.editions[edition];
  return figures({
    Best: best,
    "Before a hint": best_before_hint,
    "Day streak": stats.streak,
  });
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
function shares(table, catalogue) {
  const { view } = table;
  const button = (/** @type {string} */ label, /** @type {(event: Event) => unknown} */ onclick) =>
    h("button", { class: "button", onclick }, label);
  const linkButton = (/** @type {string} */ label, /** @type {string} */ href) =>
    h("a", { class: "button", href }, label);
  const close = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest("dialog")?.close();
  return h(
    "div",
    { class: "shares" },
    isPuzzle(view) ? linkButton("Edit it", workshopLink(view)) : view.fall && button("Study the fall", close),
    view.practice
      ? linkButton("More practice", link("/dawn/practice"))
      : button("Copy result", () => copyResult(table, catalogue)),
  );
}

/** @param {Table} table */
function seedLine(table) {
  const href = linkOf(table);
  const copy = h(
    "button",
    { class: "button quiet", onclick: () => copyLink(table) },
    icon("link"),
    "Copy link",
  );
  return href && h("p", { class: "seed" }, h("span", null, "Seed ", h("a", { href }, table.seed)), copy);
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
export async function ending(table, catalogue) {
  const { view } = table;
  // The run's own score must show even if the player's record cannot be fetched.
  const record = table.you.length > 0 && isScored(view) && (await bests(table.edition).catch(() => null));
  const idea = isOneNight(view) && view.answer && ideaLine({ lead: "The idea: ", text: view.answer.idea });
  return h(
    "div",
    { class: "summary" },
    headline(table, catalogue),
    h("div", { class: "details" }, record, isOneNight(view) ? idea : nights(table), seedLine(table)),
    shares(table, catalogue),
  );
}
