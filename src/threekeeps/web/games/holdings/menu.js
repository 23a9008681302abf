/** The buttons for a cell's choices. They float by the cell, or on a small screen take the prompt's place. */

import { fill, h, plural } from "../../shell/dom.js";
import { shortcutKey } from "../../shell/gate.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { iconButton } from "../../shell/icons.js";
import { worded } from "./signs.js";

/** @import {Choice} from "./choices.js" */

export class Menu {
  element = h("div", { class: "choices", role: "group", hidden: true });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /**
   * @param {object} listener
   * @param {(choice: Choice) => void} listener.choose
   * @param {(choice: Choice) => void} listener.preview
   * @param {() => void} listener.cancel
   */
  constructor(listener) {
    this.listener = listener;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {string} label
   * @param {Choice[]} choices With none, the menu closes.
   * @param {DOMRect[]} boxes What it should not cover. The first is the cell that it is for.
   */
  show(label, choices, boxes) {
    this.#buttons = choices.map((choice, index) =>
      this.#button(choice, index, choices.length === 1 || choice.key === "claim"),
    );
    this.element.hidden = !choices.length;
    this.element.setAttribute("aria-label", label);
    const cancel = iconButton("close", "Cancel", this.listener.cancel, { "data-key": "cancel" });
    fill(this.element, this.#buttons, choices.length > 0 && cancel);
    if (choices.length) this.#place(boxes);
  }

  /** The button that Enter should press. */
  get first() {
    const [advised, open] = [".advised", '[aria-disabled="false"]'].map((selector) =>
      this.#buttons.find((button) => button.matches(selector)),
    );
    return advised ?? open ?? this.#buttons.at(0);
  }

  /** @param {Choice} choice @param {number} index @param {boolean} main */
  #button(choice, index, main) {
    const { key, picture, title, note, brief, price, barred, advised } = choice;
    const preview = () => this.listener.preview(choice);
    return h(
      "button",
      {
        class: ["choice", advised && "advised", main && !barred && "primary"],
        "data-key": key,
        "aria-disabled": Boolean(barred),
        onclick: () => this.listener.choose(choice),
        onfocus: preview,
        onpointerenter: preview,
      },
      picture,
      h("span", null, h("b", null, title), " ", note && h("small", null, brief ? worded(note, brief) : note)),
      price ? h("i", { class: "price" }, worded(plural(price, "slot"), price)) : null,
      h("kbd", { "aria-hidden": true }, index + 1),
    );
  }

  /** Beside the boxes, on the side nearer the first if it fits there, and over the map only. */
  #place(/** @type {DOMRect[]} */ boxes) {
    const [anchor] = boxes;
    const { offsetWidth: width, offsetHeight: height, parentElement: table, style } = this.element;
    const [origin, room] = [table, table?.querySelector(".map")].map((each) => each?.getBoundingClientRect());
    if (!origin || !room) return;
    const sides = [boxes, [anchor]].map((clear) => [
      Math.max(...clear.map((box) => box.right)) + 8,
      Math.min(...clear.map((box) => box.left)) - width - 22,
    ]);
    /** @param {number} x */
    const reach = (x) => Math.abs(x + width / 2 - anchor.left - anchor.width / 2);
    const [x = room.left] = sides.flatMap((pair) =>
      pair.filter((x) => x >= room.left && x + width <= room.right).sort((a, b) => reach(a) - reach(b)),
    );
    const middle = anchor.top + anchor.height / 2 - height / 2;
    const y = Math.min(Math.max(middle, room.top + 14), room.bottom - height);
    style.setProperty("--left", `${x - origin.left}px`);
    style.setProperty("--top", `${y - origin.top}px`);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = arrowStep(event);
    const numbered = this.#buttons[Number(shortcutKey(event)) - 1];
    if (step) {
      const buttons = [...this.element.querySelectorAll("button")];
      const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step[0] + step[1];
      buttons.at(index % buttons.length)?.focus();
    } else if (numbered) numbered.click();
    else return;
    event.preventDefault();
  }
}
