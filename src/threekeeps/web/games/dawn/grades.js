/** How well a night went. Each grade has a sign, so that colour carries nothing alone. */

import { isAtPar } from "./words.js";

/** @import {Tally} from "./wire.d.ts" */

export const GRADES = {
  par: { sign: "★", name: "at par" },
  held: { sign: "●", name: "held" },
  hinted: { sign: "○", name: "hinted" },
  fell: { sign: "×", name: "fell" },
};

/** @param {Tally} tally */
export const gradeOf = (tally) =>
  !tally.held ? "fell" : tally.hints ? "hinted" : isAtPar(tally) ? "par" : "held";
