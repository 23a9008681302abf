/** Two Holdings at the table. This file joins the parts; shell/contract.js says what the shell expects. */

import { h, keepFocus } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { Board } from "./board.js";
import { choicesFor } from "./choices.js";
import { Controls } from "./controls.js";
import { drawDock } from "./dock.js";
import { ending } from "./ending.js";
import { listen } from "./input.js";
import { drawOffers, drawPointing } from "./marks.js";
import { Menu } from "./menu.js";
import { playEvents } from "./playback.js";
import { cellsTaken, wayOf } from "./scene.js";
import { drawScore } from "./score.js";
import { Turn } from "./turn.js";
import { advice, cellLabel, contents, prompt } from "./words.js";

/** @import {Action, Host} from "../../shell/contract.js" */
/** @import {Table} from "./turn.js" */
/** @import {Event, Marks} from "./wire.js" */

const TAB_STOP = '.cells [tabindex="0"]';
const NECKS = "A number counts the cells that hang on a neck. Nothing hangs on a ticked tile.";
const KEYS =
  "Arrows move over the map and Enter acts. R turns the tile, T takes up the next, S musters or picks a soldier, B builds, O shows necks and E ends the turn.";
/** layout.css asks the same. */
const PORTRAIT = matchMedia("(orientation: portrait)");

class HoldingsScreen {
  /** Null until there is a table. @type {Controls | null} */
  controls = null;
  score = h("div", { class: "score" });
  prompt = h("b");
  detail = h("span");
  dock = h("div", { class: "dock" });
  menu = new Menu({
    choose: (choice) => this.controls?.choose(choice),
    preview: ({ order }) => order && this.controls && drawPointing(this.board, this.controls.turn, order),
    cancel: () => this.controls?.cancel(),
  });
  /** The cell that Tab leads to. */
  #stop = "a1";
  /** The pieces are in motion between one table and the next, so nothing else may be drawn. */
  #playing = false;

  /** @param {HTMLElement} root @param {Host} host */
  constructor(root, host) {
    this.root = root;
    this.host = host;
    this.board = new Board(host.catalogue);
    this.board.grid.setAttribute("aria-describedby", "holdings-keys");
    const words = h("p", { class: "prompt" }, this.prompt, " ", this.detail);
    const parts = [this.score, this.board.element, words, this.menu.element, this.dock];
    this.table = h("div", { class: "war-table" }, parts);
    root.append(this.table, h("p", { id: "holdings-keys", hidden: true }, KEYS));
    new ResizeObserver(() => this.#resized()).observe(root);
  }

  /** @param {Table} table */
  show(table) {
    const { board, host } = this;
    const before = this.controls?.turn.table;
    if (!this.controls) {
      this.controls = new Controls(new Turn(table, host), board, this);
      listen(this.root, this.controls, (cell) => this.#point(cell));
    }
    const { turn } = this.controls;
    turn.follow(table);
    this.#playing = false;
    this.#arrange(table);
    board.show(table.view);
    drawScore(this.score, table, host, turn.seat);
    if (before?.view.seat !== table.view.seat) this.#goHome(turn);
    this.draw();
  }

  /** @param {Event[]} events @param {Table} table */
  async play(events, table) {
    const { controls, board, host } = this;
    if (!controls || !events.length) return;
    controls.turn.question = null;
    this.draw();
    this.#playing = true;
    board.clearMarks();
    this.detail.textContent = "";
    await playEvents(events, {
      board,
      host,
      table: this.table,
      caption: this.prompt,
      before: controls.turn.table.view,
      after: table.view,
    });
  }

  /** @param {Action | null} action */
  suggest(action) {
    const turn = this.controls?.turn;
    if (!turn || (!action && !turn.suggestion)) return;
    turn.suggestion = null;
    const cell = action?.to ?? action?.at;
    if (action) turn.prepare(action);
    if (cell) this.#setStop(cell);
    if (action && !turn.table.lesson) this.host.announce(advice(action, turn));
    this.draw();
    const advised = /** @type {HTMLElement | null} */ (this.dock.querySelector(".advised"));
    return this.menu.first ?? this.board.cells.get(cell) ?? advised;
  }

  /** @param {Marks | null} marks */
  annotate(marks) {
    if (!this.controls) return;
    this.controls.turn.reason = marks;
    this.draw();
  }

  /** @param {Table} table */
  ending(table) {
    return ending(table, this.host);
  }

  /** Draws all that depends on what the player has in mind. */
  draw() {
    const { controls, board } = this;
    if (!controls || this.#playing) return;
    const { turn } = controls;
    const redraw = () => {
      drawDock(this.dock, controls);
      this.#drawChoices(turn);
    };
    drawOffers(board, turn);
    this.#drawCursor(turn);
    keepFocus(this.root, redraw, TAB_STOP);
    const { sites, orders } = turn.previews;
    const marked = [...turn.orders, ...turn.musters].flatMap(({ cells }) => cells);
    const inviting = new Set([...sites, ...Object.keys(orders), ...turn.fits().flat(), ...marked]);
    for (const [cell, element] of board.cells) {
      element.setAttribute("aria-label", cellLabel(cell, turn, board.lens));
      element.setAttribute("aria-selected", String(cell === (turn.question?.cell ?? turn.soldier)));
      element.classList.toggle("inviting", inviting.has(cell));
      element.classList.toggle("draggable", cell in orders);
    }
    this.prompt.textContent = prompt(turn);
  }

  /** @param {Turn} turn */
  #drawChoices(turn) {
    const { board, menu } = this;
    const { question } = turn;
    if (!question) return menu.show("", [], []);
    const choices = choicesFor(question, turn, board.lens);
    const covered = turn
      .ghost(question.cell, board.lens)
      ?.spots.flatMap((spot) => board.lens.cell(spot) ?? []);
    const touched = choices.flatMap(({ order }) =>
      order ? [...wayOf(order), ...cellsTaken(order.outcome)] : [],
    );
    const boxes = board.boxes([question.cell, ...touched, ...(covered ?? [])]);
    menu.show(`Choices for ${question.cell}`, choices, boxes);
  }

  /** @param {Turn} turn */
  #drawCursor(turn) {
    const cell = turn.pointed;
    drawPointing(this.board, turn);
    const told = cell && cell !== turn.soldier && turn.scene.owners.has(cell) && !turn.suggestion;
    const there = told ? contents(cell, turn) : [];
    const worth = there.length > 1 ? there.slice(0, -1) : there;
    const legend = turn.necks && !turn.soldier ? NECKS : "";
    this.detail.textContent = worth.map((part) => `${capital(part)}.`).join(" ") || legend;
  }

  /** @param {string | null} cell */
  #point(cell) {
    const turn = this.controls?.turn;
    if (!turn || turn.cursor === cell || turn.question) return;
    turn.point(cell);
    if (!this.#playing) this.#drawCursor(turn);
  }

  /** Moves the focus to a cell. The cursor follows it if the keys are in use. */
  focus(cell = this.#stop) {
    this.#setStop(cell);
    this.board.cells.get(cell)?.focus({ preventScroll: true });
  }

  focusChoices() {
    this.menu.first?.focus({ preventScroll: true });
  }

  /** @param {string} cell */
  #setStop(cell) {
    this.board.cells.get(this.#stop)?.setAttribute("tabindex", "-1");
    this.#stop = this.board.cells.has(cell) ? cell : "a1";
    this.board.cells.get(this.#stop)?.setAttribute("tabindex", "0");
  }

  /** Puts the player's castle under the Tab key, or a place for it. @param {Turn} turn */
  #goHome(turn) {
    const home = turn.holding?.tiles[0]?.at ?? turn.fits()[0][0] ?? "a1";
    if (this.board.grid.contains(document.activeElement)) this.focus(home);
    else this.#setStop(home);
  }

  /** Stands the map upright on a tall screen, and says whether it has changed. @param {Table} table */
  #arrange({ view }) {
    let changed = false;
    keepFocus(this.root, () => {
      changed = this.board.arrange(view, PORTRAIT.matches && view.columns > view.rows);
      this.#setStop(this.#stop);
    });
    return changed;
  }

  #resized() {
    const table = this.controls?.turn.table;
    if (!table || this.#playing) return;
    if (this.#arrange(table)) this.board.show(table.view);
    this.draw();
  }
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {import("../../shell/contract.js").Screen}
 */
export function mount(root, host) {
  return new HoldingsScreen(root, host);
}
