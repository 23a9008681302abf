/** What a player can pass on: a link to the same nights, and a result that gives none of them away. */

import { h, plural } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { fullLink } from "../../shell/paths.js";
import { copyText } from "../../shell/share.js";
import { GRADES, gradeOf } from "./grades.js";
import { dealLink, puzzleLink } from "./links.js";
import { isOneNight, isPuzzle, levelName, runName, talliesOf } from "./runs.js";
import { describeWeek, hintCount } from "./words.js";

/** @import {Table} from "./runs.js" */
/** @import {Catalogue, View} from "./wire.d.ts" */

/** @param {Table} table */
export const linkOf = ({ seed, edition, view }) =>
  seed && dealLink({ seed, edition, level: view.options.level });

/**
 * How One night went.
 * @param {View} view
 */
export function describeTries({ ended, tries = 0, hints }) {
  if (ended !== "held") return tries ? `Not held in ${tries} ${tries === 1 ? "try" : "tries"}` : "Not held";
  return `${tries ? `Held on try ${tries + 1}` : "Held at the first try"}, ${hintCount(hints)}`;
}

/** @param {View} view */
function resultLines(view) {
  const { week, score, hints } = view;
  if (isOneNight(view)) return [describeTries(view)];
  const signs = talliesOf(view).map((tally) => GRADES[gradeOf(tally)].sign);
  if (!week) return [`${plural(score, "night")} held, ${hintCount(hints)}`, signs.join("")];
  const later = signs.splice(week.length).join("");
  const total = later && `${later} ${plural(score, "night")} in all, ${hintCount(hints)}`;
  return [describeWeek(week), signs.join("").padEnd(week.length, "·"), total];
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
export function copyResult(table, catalogue) {
  const lines = [
    `Till Dawn · ${runName(table, catalogue)}`,
    ...resultLines(table.view),
    linkOf(table) || fullLink("/"),
  ];
  return copyText(lines.filter(Boolean).join("\n"), "Result copied.");
}

/** @param {Table} table */
export function copyLink(table) {
  const nights = isOneNight(table.view) ? "night" : "nights";
  return copyText(String(linkOf(table)), `Link copied. A friend will face the same ${nights}.`);
}

/**
 * A link that opens the night in the workshop, as it was before any piece was placed.
 * @param {View} view
 */
export function workshopLink({ puzzle, yard }) {
  const bank = { ...puzzle.bank };
  for (const { kind, tonight } of yard) if (tonight) bank[kind]++;
  const pieces = yard.filter(({ tonight }) => !tonight).map(({ kind, at }) => ({ kind, at }));
  return puzzleLink({ creatures: puzzle.creatures, pieces, bank }, "edit");
}

/**
 * The line under the title: a way to pass the night on, or else the run's name.
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
export function subtitleOf(table, catalogue) {
  const { seed, view, lesson } = table;
  if (isPuzzle(view) && !lesson) return h("a", { href: workshopLink(view) }, "Open in the workshop");
  if (!seed) return runName(table, catalogue);
  const name = isOneNight(view) ? `${levelName(view, catalogue)}, seed ${seed}` : `Seed ${seed}`;
  return h(
    "button",
    { title: "Copy a link for a friend", onclick: () => copyLink(table) },
    h("span", null, name),
    icon("link"),
  );
}
