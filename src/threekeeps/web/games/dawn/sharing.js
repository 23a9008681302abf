/** What a player can pass on: a run's seed, and its result. */

import { h, plural } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { copyText } from "../../shell/share.js";
import { isAtPar, runName } from "./words.js";

/** @import {Report, Table} from "./types.js" */

export const GRADES = {
  par: { sign: "★", name: "at par" },
  held: { sign: "●", name: "held" },
  hinted: { sign: "○", name: "hinted" },
  fell: { sign: "×", name: "fell" },
};

/** @param {Report} report */
export const gradeOf = (report) =>
  !report.held ? "fell" : report.hints ? "hinted" : isAtPar(report) ? "par" : "held";

/** @param {string} seed */
export const seedLink = (seed) => `${location.origin}/?${new URLSearchParams({ seed })}`;

/**
 * How the run went, with nothing of any night's creatures or answer.
 * @param {Table} table
 */
export function resultText(table) {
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

/** @param {string} seed */
export const copySeedLink = (seed) =>
  copyText(seedLink(seed), "Link copied. A friend will face the same nights.");

/** @param {string} seed */
export const seedButton = (seed) =>
  h(
    "button",
    { title: "Copy a link to this keep", onclick: () => copySeedLink(seed) },
    h("span", null, `Seed ${seed}`),
    icon("link"),
  );
