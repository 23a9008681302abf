/** Till Dawn scores, run by run. Runs with hints are hollow, so colour carries nothing alone. */

import { h, plural, s } from "../../shell/dom.js";
import { dayName } from "../../shell/words.js";
import { modeName } from "./modes.js";
import { hintCount } from "./words.js";

/** @import {FinishedRun} from "./wire.d.ts" */

const [HEIGHT, LEFT, TOP, FOOT] = [190, 28, 18, 24];

/** @param {FinishedRun} run */
export function runWords(run) {
  const unaided = run.hints && run.unaided ? `, ${run.unaided} held before the first` : "";
  return `${modeName(run)}: ${plural(run.score, "night")}, ${hintCount(run.hints)}${unaided}`;
}

/**
 * @param {FinishedRun[]} allRuns Oldest first.
 * @param {number} width In pixels, so that text keeps its size on a phone.
 */
export function scoreChart(allRuns, width) {
  const runs = allRuns.slice(-Math.floor((width - LEFT) / 20));
  const tick = Math.ceil(Math.max(4, ...runs.map((run) => run.score)) / 4);
  const y = (/** @type {number} */ score) => HEIGHT - FOOT - ((HEIGHT - FOOT - TOP) * score) / (4 * tick);
  const slot = Math.min(52, (width - LEFT) / runs.length);
  const lines = [0, 1, 2, 3, 4].map((n) => [
    s("line", { x1: LEFT, x2: width, y1: y(n * tick), y2: y(n * tick) }),
    s("text", { x: LEFT - 8, y: y(n * tick) + 4, "text-anchor": "end" }, n * tick),
  ]);
  const bars = runs.map((run, n) => {
    const [x, top] = [LEFT + slot * (n + 0.5), Math.min(y(run.score), y(0) - 2)];
    const box = { x: x - slot * 0.3, y: top, width: slot * 0.6, height: y(0) - top, rx: 2 };
    return [
      s("rect", { ...box, class: run.hints ? "hinted" : "unaided" }, s("title", null, runWords(run))),
      s("text", { x, y: top - 5, "text-anchor": "middle", class: "score" }, run.score),
    ];
  });
  const [first, last] = [runs[0], runs[runs.length - 1]].map((run) => dayName(run.finished));
  const span = first === last ? first : `${first} to ${last}`;
  const label = `Nights held in your last ${plural(runs.length, "run")}: ${runs.map((run) => run.score).join(", ")}`;
  return h(
    "figure",
    { class: "chart" },
    s(
      "svg",
      { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
      lines,
      bars,
      s("text", { x: LEFT, y: HEIGHT - 4 }, span),
    ),
    h("figcaption", { class: "muted" }, "Nights held in each run. Hollow bars are runs with hints."),
  );
}
