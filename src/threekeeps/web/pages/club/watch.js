/** Today's watch for each member, and the week's table. */

import { h, plural } from "../../shell/dom.js";
import { startTable } from "../../shell/player.js";
import { actionButton, figureTable, sheet } from "../sheets.js";

/** @import {Club, Try, Watch} from "../../shell/club-wire.d.ts" */

/** @param {Try} attempt */
function todayWords({ state, text, hints }) {
  if (state === "imported") return "played elsewhere";
  return [`${text}${state === "playing" ? " so far" : ""}`, hints > 0 && plural(hints, "hint")]
    .filter(Boolean)
    .join(", ");
}

/** @param {{score: number, unaided: number}} figures */
const scoreCell = ({ score, unaided }) => [
  unaided,
  score > unaided && h("small", null, `+${score - unaided}`),
];

/** @param {string} date */
function dayHeading(date) {
  const name = new Date(date).toLocaleDateString("en-GB", { weekday: "long", timeZone: "UTC" });
  return h("abbr", { title: name }, name.slice(0, 2));
}

/**
 * @param {Club} club
 * @param {Watch} watch
 */
export function watchSection(club, { game, mode, dates, members }) {
  const you = club.members.find((member) => member.you)?.id;
  const own = members.find((row) => row.member === you)?.today;
  const today = members
    .flatMap(({ name, today }) => (today ? [{ name, ...today }] : []))
    .sort((a, b) => b.unaided - a.unaided || b.score - a.score)
    .map((attempt) => h("li", null, h("strong", null, attempt.name), h("span", null, todayWords(attempt))));
  const waiting = members.filter((row) => !row.today).map((row) => row.name);
  const counts = (/** @type {Try | null} */ day) => day !== null && day.state !== "imported";
  const rows = members
    .filter((row) => row.days.some(counts))
    .map((row) => ({
      own: row.member === you,
      cells: [
        row.name,
        ...row.days.map((day) => (day && counts(day) ? scoreCell(day) : "–")),
        h("b", null, scoreCell(row)),
      ],
    }));
  const label = own ? "Carry on your watch" : "Play tonight’s watch";
  return sheet(
    "Today’s watch",
    today.length > 0 && h("ul", { class: "today" }, today),
    waiting.length > 0 && h("p", { class: "muted" }, `Not yet: ${waiting.join(", ")}.`),
    (!own || own.state === "playing") &&
      h(
        "div",
        { class: "row" },
        actionButton(label, () => startTable({ game, mode })),
      ),
    rows.length > 0 && [
      h("h3", null, "This week"),
      figureTable("This week", ["Member", ...dates.map(dayHeading), "All"], rows),
      h(
        "p",
        { class: "muted note" },
        "A figure after a plus was scored after a first hint, and only breaks ties.",
      ),
    ],
  );
}
