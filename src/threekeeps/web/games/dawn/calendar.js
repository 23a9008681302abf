/** A calendar that turns month by month. */

import { fill, h, keepFocus } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { times } from "../../shell/times.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/**
 * @param {string} earliest
 * @param {string} latest Its month is shown first.
 * @param {(date: string) => Node} day Dates are YYYY-MM-DD.
 */
export function calendar(earliest, latest, day) {
  const element = h("div", { class: "dawn-calendar" });
  const today = new Date(latest);
  const dateOf = (/** @type {number} */ month, /** @type {number} */ number) =>
    new Date(Date.UTC(today.getUTCFullYear(), month, number));
  const iso = (/** @type {Date} */ date) => date.toISOString().slice(0, 10);

  /** @param {number} month Counted from January of this year. */
  function draw(month) {
    const [first, last] = [dateOf(month, 1), dateOf(month + 1, 0)];
    const turn = (
      /** @type {"back" | "forward"} */ way,
      /** @type {string} */ label,
      /** @type {boolean} */ end,
    ) =>
      iconButton(way, label, () => end || keepFocus(element, () => draw(month + (way === "back" ? -1 : 1))), {
        "data-key": way,
        "data-repeatable": true,
        "aria-disabled": end,
      });
    const name = first.toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
    fill(
      element,
      turn("back", "Month before", iso(first) <= earliest),
      h("h3", null, name),
      turn("forward", "Month after", iso(last) >= latest),
      WEEKDAYS.map((weekday) => h("span", { "aria-hidden": true }, weekday)),
      times((first.getUTCDay() + 6) % 7, () => h("span")),
      times(last.getUTCDate(), (index) => day(iso(dateOf(month, index + 1)))),
    );
  }
  draw(today.getUTCMonth());
  return element;
}
