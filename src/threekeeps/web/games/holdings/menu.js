/**
 * A choice about one cell: what to build there, or whether to claim it or walk on to it.
 * It floats by the cell, and on a phone it covers the dock.
 */

import { fill, h, plural } from "../../shell/dom.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { iconButton } from "../../shell/icons.js";
import { capital } from "../../shell/words.js";
import { portrait } from "./pieces.js";
import { sign } from "./signs.js";
import { forecast } from "./words.js";

/** @import {Turn} from "./turn.js" */
/** @import {Order} from "./types.js" */

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {Element} picture
 * @property {string} title
 * @property {string} [note]
 * @property {boolean} [advised]
 * @property {() => void} choose
 * @property {() => void} [preview]
 */

/** @type {(turn: Turn, build: (kind: string) => void) => Choice[]} */
export function buildingChoices(turn, build) {
  const kinds = Object.entries(turn.catalogue.buildings).filter(([kind]) => kind !== "castle");
  return kinds.map(([kind, { musters, every }]) => ({
    key: kind,
    picture: portrait(kind, turn.seat ?? 0),
    title: capital(kind),
    note: `A ${capital(musters)} every ${plural(every, "turn")}`,
    advised: turn.suggestion?.kind === kind,
    choose: () => build(kind),
  }));
}

/**
 * @param {Order[]} orders
 * @param {Turn} turn
 * @param {(order: Order) => void} give
 * @param {(order: Order) => void} preview
 * @returns {Choice[]}
 */
export function orderChoices(orders, { suggestion }, give, preview) {
  return orders.map((order) => {
    const [title, note] = forecast(order.outcome).split(": ");
    const { type } = order.outcome;
    const key = type === "move" ? "walk" : type === "strike" ? "strike" : "claim";
    return {
      key,
      picture: sign(key),
      title,
      note: note && capital(note),
      advised: suggestion?.type === order.actions.at(-1)?.type && order.cells.includes(suggestion?.to),
      choose: () => give(order),
      preview: () => preview(order),
    };
  });
}

export class Menu {
  element = h("div", { class: "choices", role: "group", hidden: true });
  /** The cell that it is open for. @type {string | null} */
  cell = null;
  /** @type {Choice[]} */
  choices = [];

  /** @param {() => void} onCancel */
  constructor(onCancel) {
    this.onCancel = onCancel;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {HTMLElement} anchor The cell's element.
   * @param {string} label
   * @param {Choice[]} choices
   * @param {Element[]} clearOf What it should not cover, if there is room.
   */
  open(anchor, label, choices, clearOf) {
    this.cell = anchor.dataset.cell ?? null;
    this.choices = choices;
    const buttons = choices.map(({ key, picture, title, note, advised, choose, preview }, index) =>
      h(
        "button",
        {
          class: ["choice", advised && "advised"],
          "data-key": key,
          onclick: choose,
          onfocus: preview,
          onpointerenter: preview,
        },
        picture,
        h("span", null, h("b", null, title), " ", note && h("small", null, note)),
        h("kbd", { "aria-hidden": true }, index + 1),
      ),
    );
    fill(this.element, buttons, iconButton("close", "Cancel", this.onCancel));
    this.element.setAttribute("aria-label", label);
    this.element.hidden = false;
    this.#place([anchor, ...clearOf].map((element) => element.getBoundingClientRect()));
    buttons[
      Math.max(
        0,
        choices.findIndex(({ advised }) => advised),
      )
    ].focus({ preventScroll: true });
  }

  /** Beside the boxes, on the side nearer the first if it fits there. @param {DOMRect[]} boxes */
  #place(boxes) {
    const [anchor] = boxes;
    const { offsetWidth: width, offsetHeight: height, offsetParent, style } = this.element;
    const room = (offsetParent ?? document.body).getBoundingClientRect();
    const sides = [
      Math.max(...boxes.map((box) => box.right)) + 8,
      Math.min(...boxes.map((box) => box.left)) - width - 8,
    ];
    /** @param {number} x */
    const reach = (x) => Math.abs(x + width / 2 - anchor.left - anchor.width / 2);
    const fitting = sides.filter((x) => x >= room.left && x + width <= room.right);
    const x =
      fitting.sort((a, b) => reach(a) - reach(b) - 1)[0] ?? Math.min(anchor.right, room.right - width);
    const y = Math.min(Math.max(anchor.top + anchor.height / 2 - height / 2, room.top), room.bottom - height);
    style.setProperty("--left", `${x - room.left}px`);
    style.setProperty("--top", `${y - room.top}px`);
  }

  close() {
    this.cell = null;
    this.element.hidden = true;
    fill(this.element);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = arrowStep(event);
    const buttons = [...this.element.querySelectorAll("button")];
    if (step) {
      const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step[0] + step[1];
      buttons.at(index % buttons.length)?.focus();
    } else if (this.choices[Number(event.key) - 1]) this.choices[Number(event.key) - 1].choose();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
