/** The bank: a tool for each kind of piece, and the chalk. One of them is always selected. */

import { h } from "../../shell/dom.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { capital } from "../../shell/words.js";
import { art, PIECES } from "./figures.js";

/** @import {Bank} from "./wire.d.ts" */
/** @typedef {string} Tool A kind of piece, or "chalk". */

export const TOOLS = [...PIECES, "chalk"];

/**
 * @param {(tool: Tool) => void} choose
 * @param {(tool: Tool, event: PointerEvent) => void} press
 */
export function bank(choose, press) {
  const slots = TOOLS.map((tool, index) => {
    const count = h("span", { class: "count" });
    const fresh = h("span", { class: "fresh", title: "New tonight" });
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const step = arrowStep(event);
      if (!step) return;
      event.preventDefault();
      const next = slots[(index + step[0] + step[1] + TOOLS.length) % TOOLS.length];
      choose(next.tool);
      next.button.focus();
    };
    /** @type {HTMLButtonElement} */
    const button = h(
      "button",
      {
        class: "tool",
        role: "radio",
        "data-tool": tool,
        "aria-keyshortcuts": index + 1,
        onclick: () => choose(tool),
        onpointerdown: (/** @type {PointerEvent} */ event) => event.button === 0 && press(tool, event),
        onkeydown,
      },
      [art(tool), count, h("span", { class: "name" }, capital(tool)), fresh, h("kbd", null, index + 1)],
    );
    return { tool, button, count, fresh };
  });
  const buttons = slots.map(({ button }) => button);

  /**
   * @param {Tool} chosen
   * @param {Bank} left
   * @param {Bank} added What tonight brought.
   */
  function draw(chosen, left, added) {
    for (const { tool, button, count, fresh } of slots) {
      button.ariaChecked = String(tool === chosen);
      button.tabIndex = tool === chosen ? 0 : -1;
      button.ariaLabel = tool === "chalk" ? "Chalk" : `${capital(tool)}, ${left[tool]} in the bank`;
      if (tool === "chalk") continue;
      button.classList.toggle("empty", left[tool] === 0);
      count.textContent = String(left[tool]);
      fresh.textContent = added[tool] ? `+${added[tool]}` : "";
    }
  }

  return {
    element: h(
      "div",
      { class: "bank", role: "radiogroup", "aria-label": "The bank", "data-anytime": true },
      buttons,
    ),
    draw,
  };
}
