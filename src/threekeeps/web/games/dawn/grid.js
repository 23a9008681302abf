/** The yard for the pointer, the keyboard and screen readers: 81 named cells, with one tab stop. */

import { h } from "../../shell/dom.js";
import { shortcutKey } from "../../shell/gate.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { artUrl } from "./figures.js";
import { beside, place, ROWS } from "./tiles.js";

/**
 * @typedef {object} Handlers
 * @property {(tile: string) => void} [pick] A click, a tap, Enter or Space.
 * @property {(tile: string) => void} [clear] Delete or Backspace.
 * @property {(tile: string) => void} [mark] A right click, or M.
 * @property {(from: string, to: string) => void} [stroke] Shift with an arrow.
 * @property {(tile: string, event: PointerEvent) => void} [press] What may be the start of a drag.
 */

/**
 * The tile under a pointer, even while another element has captured it.
 * @param {MouseEvent} event
 */
export const tileUnder = ({ clientX, clientY }) =>
  document.elementFromPoint(clientX, clientY)?.closest("[data-tile]")?.getAttribute("data-tile") ?? null;

export class Grid {
  /** @type {Handlers} */
  handlers = {};
  /** @type {(tile: string | null) => void} Told which tile is pointed at, or has the focus. */
  onlook = () => {};
  #cursor = "e3";
  #cells = new Map(ROWS.flat().map((tile) => [tile, this.#makeCell(tile)]));
  element = h(
    "div",
    {
      class: "grid",
      role: "grid",
      "aria-label": "The yard",
      onpointerleave: (/** @type {PointerEvent} */ event) =>
        event.pointerType !== "touch" && this.onlook(null),
    },
    ROWS.map((row) => h("div", { role: "row" }, row.map(this.cell, this))),
  );

  /** @param {string} tile */
  cell(tile) {
    return /** @type {HTMLElement} */ (this.#cells.get(tile));
  }

  focus() {
    this.cell(this.#cursor).focus({ preventScroll: true });
  }

  /** @param {(tile: string) => string} name */
  describe(name) {
    for (const [tile, cell] of this.#cells) cell.setAttribute("aria-label", name(tile));
  }

  /**
   * Sets what a click on each tile would do, for its cursor, and which drawing shows faintly under the pointer.
   * @param {(tile: string) => "place" | "lift" | "chalk" | null} use
   * @param {string} [ghost]
   */
  offer(use, ghost) {
    for (const [tile, cell] of this.#cells) cell.dataset.use = use(tile) ?? "";
    this.element.style.setProperty("--ghost", ghost ? `url(${artUrl(ghost)})` : "none");
  }

  /** @param {string} tile */
  #makeCell(tile) {
    return h("div", {
      role: "gridcell",
      tabindex: tile === this.#cursor ? 0 : -1,
      "data-tile": tile,
      onclick: () => {
        this.handlers.pick?.(tile);
        this.onlook(tile);
      },
      oncontextmenu: (/** @type {Event} */ event) => {
        event.preventDefault();
        this.handlers.mark?.(tile);
      },
      onpointerdown: (/** @type {PointerEvent} */ event) =>
        event.button === 0 && this.handlers.press?.(tile, event),
      // Left to the browser, a quick drag counts as a flick, and the next tap is spent on stopping it.
      ontouchmove: (/** @type {TouchEvent} */ event) => {
        if (event.cancelable && this.cell(tile).matches("[data-use=lift], [data-use=chalk]"))
          event.preventDefault();
      },
      onpointerenter: (/** @type {PointerEvent} */ event) =>
        event.pointerType !== "touch" && this.onlook(tile),
      onfocus: () => this.#arrive(tile),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(tile, event) && event.preventDefault(),
    });
  }

  /** @param {string} tile */
  #arrive(tile) {
    this.cell(this.#cursor).tabIndex = -1;
    this.#cursor = tile;
    this.cell(tile).tabIndex = 0;
    if (this.cell(tile).matches(":focus-visible")) this.onlook(tile);
  }

  /**
   * @param {string} tile
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was the yard's.
   */
  #key(tile, event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const step = arrowStep(event);
    const row = ROWS[place(tile)[1]];
    const next = step ? (beside(tile, step) ?? tile) : { Home: row[0], End: row.at(-1) }[event.key];
    if (next) {
      if (step && event.shiftKey && next !== tile) this.handlers.stroke?.(tile, next);
      this.cell(next).focus();
      return true;
    }
    const { pick, clear, mark } = this.handlers;
    const handler = { Enter: pick, " ": pick, Delete: clear, Backspace: clear, m: mark }[
      shortcutKey(event) ?? ""
    ];
    handler?.(tile);
    return handler !== undefined;
  }
}
