/** Two Holdings at the table. This file joins the parts; docs/architecture.md has the contract with the shell. */

import { h, keepFocus } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { drawDock } from "./dock.js";
import { ending } from "./ending.js";
import { listen } from "./input.js";
import { drawOffers, drawPointing } from "./marks.js";
import { playEvents } from "./playback.js";
import { cellsOf } from "./scene.js";
import { drawScore } from "./score.js";
import { Turn } from "./turn.js";
import { advice, cellLabel, contents, prompt } from "./words.js";

/** @import {Action, GameEvent, Host, Table} from "./types.js" */

const TAB_STOP = '.cells [tabindex="0"]';
const NECKS = "A number counts the cells that hang on a neck. Nothing hangs on a ticked tile.";
const KEYS =
  "Arrows move over the map and Enter acts. R turns the tile, T takes up the next, S picks a soldier, B builds, O shows necks and E ends the turn.";

/** The cells that an action names. @type {(action: Action | null) => string[]} */
const marked = (action) => [action?.at, action?.from, action?.to].filter(Boolean);

class HoldingsScreen {
  /** @type {Controls | null} */
  controls = null;
  score = h("div", { class: "score" });
  prompt = h("b");
  detail = h("span");
  dock = h("div", { class: "dock" });
  /** The cell that Tab leads to. */
  stop = "a1";

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.board = new Board(host.catalogue);
    this.board.grid.setAttribute("aria-describedby", "holdings-keys");
    const words = h(
      "div",
      { class: "caption-row" },
      h("p", { class: "prompt" }, this.prompt, " ", this.detail),
      this.board.zoom,
    );
    this.table = h("div", { class: "war-table" }, this.score, this.board.element, words, this.dock);
    root.append(this.table, h("p", { id: "holdings-keys", hidden: true }, KEYS));
    listen(
      root,
      () => this.controls,
      (cell) => this.#point(cell),
    );
    new ResizeObserver(() => this.#resized()).observe(this.board.element);
  }

  /** @param {Table} table */
  show(table) {
    const { board, host } = this;
    const before = this.controls?.turn.table;
    this.controls ??= new Controls(new Turn(table, host.catalogue), board, host, this);
    const { controls } = this;
    const { turn, menu } = controls;
    if (!before) this.table.append(menu.element);
    if (before?.version !== table.version || before.view.seat !== table.view.seat) controls.closeMenu();
    const wasLive = before && turn.live;
    turn.follow(table);
    controls.moving = false;
    const arranged = this.#arrange(table);
    board.show(table.view);
    drawScore(this.score, table, host, turn.seat);
    this.draw();
    board.offerZoom();
    if (arranged || before?.view.seat !== table.view.seat) this.#goHome(turn);
    else if (turn.live && !wasLive && turn.fits.length && !board.inSight(turn.fits)) this.#goHome(turn);
    // The shell may still have a suggestion to add, which an early press must not overtake.
    setTimeout(() => controls.resume());
  }

  /** @param {GameEvent[]} events @param {Table} table */
  async play(events, table) {
    const { controls, board, host } = this;
    if (!controls || !events.length) return;
    controls.moving = true;
    controls.closeMenu();
    board.clearMarks();
    this.detail.textContent = "";
    if (events.some(({ type }) => type !== "move")) this.prompt.textContent = "";
    await playEvents(events, {
      board,
      host,
      table: this.table,
      before: controls.turn.table.view,
      after: table.view,
    });
  }

  /** @param {Action | null} action */
  suggest(action) {
    if (!this.controls) return;
    const { turn } = this.controls;
    if (!action && !turn.suggestion) return;
    turn.suggestion = action;
    if (action) {
      this.controls.closeMenu();
      turn.prepare(action);
      const cells = marked(action);
      if (cells.length) this.#setStop(cells[0]);
      this.board.reveal(cells, !this.host.still);
      if (!turn.table.lesson) this.host.announce(advice(action, turn));
    }
    this.draw();
  }

  /** @param {Table} table */
  ending(table) {
    return ending(table, this.host);
  }

  /** Draws all that depends on what the player has in mind. */
  draw() {
    const { controls, board, host } = this;
    if (!controls || controls.moving) return;
    const { turn } = controls;
    keepFocus(this.root, () => drawDock(this.dock, controls), TAB_STOP);
    drawOffers(board, turn);
    const inviting = new Set([...turn.previews.sites, ...Object.keys(turn.previews.orders), ...turn.fits]);
    for (const order of turn.orders) for (const cell of order.cells) inviting.add(cell);
    for (const [cell, element] of board.cells) {
      element.setAttribute("aria-label", cellLabel(cell, turn, board.lens, host));
      element.setAttribute("aria-selected", String(cell === (controls.menu.cell ?? turn.soldier)));
      element.classList.toggle("inviting", inviting.has(cell));
    }
    this.prompt.textContent = prompt(turn, host);
    this.#drawCursor(controls);
  }

  /** @param {Controls} controls */
  #drawCursor({ turn, menu }) {
    const cell = menu.cell ?? turn.cursor;
    drawPointing(this.board, turn, this.host, menu.cell && !turn.soldier ? null : cell);
    const there =
      cell && cell !== turn.soldier && turn.scene.owners.has(cell) ? contents(cell, turn, this.host) : [];
    const worth = there.length > 1 ? there.slice(0, -1) : there;
    const legend = turn.necks && !turn.soldier ? NECKS : "";
    this.detail.textContent = worth.map((part) => `${capital(part)}.`).join(" ") || legend;
  }

  /** @param {string | null} cell */
  #point(cell) {
    const { controls } = this;
    if (!controls || controls.turn.cursor === cell) return;
    controls.turn.cursor = cell;
    if (!controls.busy && !controls.menu.cell) this.#drawCursor(controls);
  }

  /** Moves the focus to a cell. The cursor follows it if the keys are in use. */
  focus(cell = this.stop) {
    this.#setStop(cell);
    this.board.cells.get(cell)?.focus({ preventScroll: true });
    if (this.controls?.turn.device === "keys") this.board.reveal([cell], false);
  }

  /** @param {string} cell */
  #setStop(cell) {
    this.board.cells.get(this.stop)?.setAttribute("tabindex", "-1");
    this.stop = this.board.cells.has(cell) ? cell : "a1";
    this.board.cells.get(this.stop)?.setAttribute("tabindex", "0");
  }

  /** Brings the player's own land into sight, and under the Tab key. @param {Turn} turn */
  #goHome(turn) {
    const cells = turn.holding?.tiles.length ? cellsOf(turn.holding.tiles) : turn.fits;
    if (!this.board.grid.contains(document.activeElement)) this.#setStop(cells[0] ?? this.stop);
    this.board.reveal(cells.length ? cells : [...turn.scene.owners.keys()], false);
  }

  /** @param {Table} table */
  #arrange({ view }) {
    const upright = this.root.clientWidth < Math.min(this.root.clientHeight, 900) && view.columns > view.rows;
    let changed = false;
    const layOut = () => {
      changed = this.board.arrange(view, upright);
      this.#setStop(this.stop);
    };
    keepFocus(this.root, layOut);
    return changed;
  }

  #resized() {
    const { controls } = this;
    if (!controls || controls.moving) return;
    const { turn } = controls;
    if (this.#arrange(turn.table)) {
      controls.closeMenu();
      this.board.show(turn.table.view);
      this.draw();
      this.#goHome(turn);
    }
    this.board.offerZoom();
    // A lesson's words can take room from the map after its mark is drawn.
    this.board.reveal(marked(turn.suggestion), false);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {import("../../shell/types.js").Screen}
 */
export function mount(root, host) {
  return new HoldingsScreen(root, host);
}
