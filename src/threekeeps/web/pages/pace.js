/** Choosing how long a turn may last at a table with friends. */

import { h } from "../shell/dom.js";
import { remember, setting } from "../shell/settings.js";

/** @type {[seconds: number, label: string][]} */
const PACES = [
  [0, "No clock"],
  [90, "Quick: 90 s a turn"],
  [3 * 24 * 60 * 60, "Over days: 3 days a turn"],
];

/** The choice is remembered. `fields` gives it as part of a new table's body, unless the picker is hidden. */
export function pacePicker() {
  const usual = setting("turn_seconds", 0);
  const select = h(
    "select",
    { onchange: () => remember("turn_seconds", Number(select.value)) },
    PACES.map(([value, label]) => h("option", { value, selected: value === usual }, label)),
  );
  const element = h("label", { class: "edition pace" }, "Pace", select);
  const fields = () => (element.hidden || select.value === "0" ? {} : { turn_seconds: Number(select.value) });
  return { element, fields };
}
