/** What there is to show of a night that has been played: the player's own, and a plan to compare it with. */

import { capital } from "../../shell/words.js";
import { gradeOf } from "./grades.js";
import { playOut } from "./requests.js";
import { describePar, listPieces, parName, whoGotIn } from "./words.js";

/** @import {Dawn, Piece, Tally, Trace, View} from "./wire.d.ts" */

/**
 * One way for the night to go, and what is said of it.
 * @typedef {object} Verdict
 * @property {string} tab
 * @property {Trace | (() => Promise<Trace>)} night A function if it has yet to be fetched.
 * @property {"fell" | "held" | "par"} tone
 * @property {string} title
 * @property {string} text
 * @property {{lead: string, text: string}} [idea]
 * @property {Piece[]} [instead] The pieces that the idea speaks of, where this night did not have them.
 */

/** @param {View} view */
export const standing = (view) => view.yard.filter(({ tonight }) => !tonight);

/** @param {Piece[]} pieces */
const keyOf = (pieces) => String(pieces.map(({ kind, at }) => kind + at).sort());

/**
 * @param {string} lead
 * @param {string | null | undefined} text
 */
const ideaOf = (lead, text) => (text ? { lead, text } : undefined);

/**
 * @param {string} tab
 * @param {Verdict["night"]} night
 * @param {Piece[]} plan
 * @param {string | null | undefined} idea
 * @returns {Verdict}
 */
const planVerdict = (tab, night, plan, idea) => ({
  tab,
  night,
  tone: "held",
  title: "This would have held",
  text:
    idea && plan.every(({ at }) => idea.includes(at))
      ? ""
      : `${capital(listPieces(plan) || "nothing at all")}.`,
  idea: ideaOf("", idea),
});

/**
 * @param {View} faced The night as the player faced it.
 * @param {Trace} night
 * @param {View} after
 * @returns {Verdict[]}
 */
export function afterFall(faced, night, { fall, answer }) {
  const hopeless = fall && !fall.plan ? " No plan was found that holds this night." : "";
  /** @type {Verdict} */
  const own = {
    tab: "The fall",
    night,
    tone: "fell",
    title: fall ? "The Heart has fallen" : "Not this time",
    text: (night.fall ? whoGotIn(faced, night.fall) : "") + hopeless,
    idea: ideaOf("The idea: ", answer?.idea),
    instead: answer?.plan,
  };
  if (answer) return [own, planVerdict("What holds", answer.night, answer.plan, answer.idea)];
  return fall?.plan && fall.plan_night
    ? [own, planVerdict("What holds", fall.plan_night, fall.plan, null)]
    : [own];
}

/**
 * @param {View} faced
 * @param {Trace} night
 * @param {Tally} tally
 * @param {Pick<Dawn, "par_plan" | "idea">} best
 * @returns {Verdict[]}
 */
export function afterDawn(faced, night, tally, { par_plan: plan, idea }) {
  const atPar = gradeOf(tally) === "par";
  const same = !plan || keyOf(plan) === keyOf(faced.yard.filter(({ tonight }) => tonight));
  const fewer = plan !== null && plan.length < tally.used;
  /** @type {Verdict} */
  const own = {
    tab: "As played",
    night,
    tone: atPar ? "par" : "held",
    title: atPar ? "Held, at par" : "The yard holds",
    text: describePar(tally),
    idea: ideaOf(same ? "" : fewer ? "With fewer: " : "Another way: ", idea),
    instead: idea && !same ? plan : [],
  };
  if (same || !(fewer || idea)) return [own];
  const played = () => playOut(faced.puzzle.creatures, [...standing(faced), ...plan]);
  return [own, planVerdict(fewer ? capital(parName(tally)) : "Other way", played, plan, idea)];
}

/**
 * For a night that was given up.
 * @param {NonNullable<View["answer"]>} answer
 */
export const afterRetiring = ({ night, plan, idea }) => [planVerdict("What holds", night, plan, idea)];
