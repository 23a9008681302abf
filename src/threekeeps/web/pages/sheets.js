/** The parts that the record and a club's page are made of. */

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { complain } from "../shell/notices.js";

/** @import {Children} from "../shell/dom.js" */

/**
 * @param {string} title
 * @param {...Children} parts
 */
export const sheet = (title, ...parts) =>
  h("section", { class: "panel sheet" }, h("h2", null, title), ...parts);

/**
 * A button whose failure is shown, and which does nothing more until `run` is done.
 * @param {string} label
 * @param {() => unknown} run
 * @param {import("../shell/icons.js").IconName} [picture]
 */
export function actionButton(label, run, picture) {
  const onclick = async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    try {
      await run();
    } catch (error) {
      complain(error);
    }
    button.ariaBusy = null;
  };
  const button = h(
    "button",
    { class: "button", "data-key": label, onclick },
    picture && icon(picture),
    label,
  );
  return button;
}

/**
 * A table of figures. Each row's first cell names it.
 * @param {string} label
 * @param {Children[]} headings
 * @param {{cells: Children[], own?: boolean}[]} rows
 */
export function figureTable(label, headings, rows) {
  const line = (/** @type {(typeof rows)[number]} */ { cells: [name, ...figures], own }) =>
    h(
      "tr",
      { class: own && "own" },
      h("th", { scope: "row" }, name),
      figures.map((figure) => h("td", null, figure)),
    );
  return h(
    "table",
    { class: "figure-table", "aria-label": label },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", null, rows.map(line)),
  );
}
