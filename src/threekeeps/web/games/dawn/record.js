/** Till Dawn's section of the record page. */

import { h } from "../../shell/dom.js";
import { tallies } from "../../shell/tallies.js";
import { dayName } from "../../shell/words.js";
import { runWords, scoreChart } from "./chart.js";

/**
 * @param {{best?: number, best_unhinted?: number, streak?: number, best_streak?: number, runs?: import("./chart.js").Run[]}|undefined} stats
 * @param {number} width
 */
export function recordSection({ best, best_unhinted, streak, best_streak, runs = [] } = {}, width) {
  const line = (/** @type {import("./chart.js").Run} */ run) =>
    h(
      "li",
      null,
      h("a", { href: `/t/${run.id}` }, runWords(run)),
      " ",
      h("span", { class: "muted" }, dayName(run.finished)),
    );
  return [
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
  ];
}
