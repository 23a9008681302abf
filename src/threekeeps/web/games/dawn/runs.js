/** What kind of run a table holds, and what it is called. */

import { longDate } from "./words.js";

/** @import {Catalogue, Previews, View} from "./wire.d.ts" */
/** @typedef {import("../../shell/contract.js").Table<View, Previews>} Table */

/**
 * One unscored night with its paths drawn: a workshop's puzzle, a lesson, or a night tried again.
 * @param {View} view
 */
export const isPuzzle = ({ practice, options }) => practice && options.max_nights === 1;

/**
 * The mode called One night.
 * @param {View} view
 */
export const isOneNight = ({ options }) => Boolean(options.level);

/**
 * Whether a fall would end a run that counts.
 * @param {View} view
 */
export const isScored = ({ practice, options }) => !practice && !options.retries;

/**
 * Whether the week is won and the night after it is untouched.
 * @param {View} view
 */
export const isAtWeeksEnd = ({ week, night, actions_tonight, fall }) =>
  Boolean(week?.won) && night === Number(week?.length) + 1 && actions_tonight === 0 && !fall;

/** @param {Table} table */
export const isPlaying = ({ you, view }) => you.length > 0 && !view.ended;

/**
 * Whether the shell closes it with a dialog: a lesson ends with its coach's button, and a replay just stops.
 * @param {Table} table
 */
export const hasEnding = (table) => !table.lesson && !("step" in table);

/**
 * Every night played so far. Edition 1 tells them only once the run is over.
 * @param {View} view
 */
export const talliesOf = ({ tallies, history }) => tallies ?? history ?? [];

/**
 * @param {View} view
 * @param {Catalogue} catalogue
 */
export const levelName = ({ options }, { levels }) =>
  levels?.find(({ level }) => level === options.level)?.name;

/** @param {Table} table */
export function titleOf({ lesson, view }) {
  if (lesson) return "Lesson";
  if (isOneNight(view)) return "One night";
  if (view.ended && isAtWeeksEnd(view)) return "Dawn";
  return isPuzzle(view) ? "Practice" : `Night ${view.night}`;
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
export function runName({ lesson, mode, date, view }, catalogue) {
  if (lesson) return lesson.title;
  if (isOneNight(view)) return `One night: ${levelName(view, catalogue)}`;
  if (view.practice) return date ? `Practice: ${longDate(date)}` : "Practice, unscored";
  if (date) return `Watch of ${longDate(date)}`;
  return mode === "endless" ? "Endless" : "A recorded run";
}
