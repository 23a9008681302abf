/** A run's progress, and the dawn that wins a watch's week. */

import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { GRADES, gradeOf } from "./grades.js";
import { isAtWeeksEnd, isOneNight, isPlaying, isPuzzle, runName, talliesOf } from "./runs.js";
import { copyResult } from "./sharing.js";
import { sunrise } from "./sunrise.js";

/** @import {Table} from "./runs.js" */
/** @import {Catalogue, View, Week} from "./wire.d.ts" */

/**
 * A sign for each night of the week.
 * @param {View} view
 * @param {Week} week
 */
function signs(view, week) {
  const tallies = talliesOf(view);
  const sign = (/** @type {number} */ index) => {
    const grade = tallies[index] && gradeOf(tallies[index]);
    return h("i", { class: grade ?? "ahead", style: { "--n": index } }, grade ? GRADES[grade].sign : "–");
  };
  const grades = tallies.slice(0, week.length).map((tally) => GRADES[gradeOf(tally)].name);
  const label = [`${week.nights} of the week’s ${week.length} nights held`, grades.join(", ")].filter(
    Boolean,
  );
  return h("span", { class: "signs", role: "img", "aria-label": label.join(": ") }, times(week.length, sign));
}

/**
 * The nights held so far, for the heading.
 * @param {View} view
 * @param {() => void} showWeek
 */
export function progress(view, showWeek) {
  const { week, score, tries } = view;
  if (isOneNight(view)) return tries && !view.ended ? `Try ${tries + 1}` : null;
  if (isPuzzle(view)) return null;
  if (!week) return `${score} held`;
  const parts = [
    signs(view, week),
    " ",
    h("span", { class: "held" }, week.won ? `${score} held` : `${score} of ${week.length} held`),
  ];
  return week.won ? h("button", { title: "See the week’s result", onclick: showWeek }, parts) : parts;
}

/**
 * @param {View} view
 * @param {Week} week
 */
export const weekPicture = (view, week) => h("div", { class: "week-picture" }, sunrise(), signs(view, week));

/** @param {Record<string, string | number>} named */
export function figures(named) {
  const figure = (/** @type {[string, string | number]} */ [name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, value));
  return h("dl", { class: "figures" }, Object.entries(named).map(figure));
}

/** @param {Week} week */
export const weekFigures = ({ nights, over_par, hints }) =>
  figures({ "Nights held": nights, "Pieces over par": over_par, Hints: hints });

/**
 * Shows a week that is won. Resolves to true if the player chooses to stop there.
 * @param {Table} table
 * @param {Week} week
 * @param {Catalogue} catalogue
 */
export async function greetDawn(table, week, catalogue) {
  const { view } = table;
  const choosing = isPlaying(table) && isAtWeeksEnd(view);
  const kept = view.practice ? "This was practice, so it is not recorded." : "The week is in your record.";
  const body = h(
    "div",
    { class: "week-won" },
    weekPicture(view, week),
    weekFigures(week),
    h("p", null, choosing ? `${kept} A later fall undoes nothing.` : runName(table, catalogue)),
    h("button", { class: "button", onclick: () => copyResult(table, catalogue) }, "Copy result"),
  );
  const buttons = choosing
    ? [
        { label: "Stop here", value: "stop" },
        { label: `On to night ${view.night}`, primary: true },
      ]
    : [];
  const dialog = openDialog({
    title: "The week is won",
    body: h("div", { class: "dawn" }, body),
    buttons,
    class: "dawn-dialog",
  });
  return (await dialog.closed) === "stop";
}
