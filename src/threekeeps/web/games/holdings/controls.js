/** What each press means, and the moves that it sends. */

import { capital } from "../../shell/words.js";
import { distance } from "./lens.js";
import { drawPointing } from "./marks.js";
import { buildingChoices, Menu, orderChoices } from "./menu.js";
import { cellsTaken } from "./scene.js";
import { looseName, prompt, reminder, verdict } from "./words.js";

/** @import {Board} from "./board.js" */
/** @import {Held, Turn} from "./turn.js" */
/** @import {Action, Host, Order} from "./types.js" */

/** @type {<T>(items: T[], current: T | null) => T | undefined} */
const after = (items, current) => items[(items.indexOf(/** @type {any} */ (current)) + 1) % items.length];

const PATIENCE_MS = 800;

export class Controls {
  menu = new Menu(() => this.cancel());
  /** Moves are on their way to the server. */
  #sending = false;
  /** The screen is between one table and the next. */
  moving = false;
  /**
   * What the player asked for while their last move was still in motion.
   * @type {{retry: () => unknown, round: number, time: number} | null}
   */
  #early = null;
  /** The latest press made a move. */
  moved = false;

  /**
   * @param {Turn} turn
   * @param {Board} board
   * @param {Host} host
   * @param {{draw: () => void, focus: (cell?: string) => void}} screen
   */
  constructor(turn, board, host, screen) {
    this.turn = turn;
    this.board = board;
    this.host = host;
    this.screen = screen;
  }

  get busy() {
    return this.#sending || this.moving;
  }

  /** Says whether the player can act now. If it is only a matter of a moment, `retry` runs then. */
  #ready(/** @type {(() => unknown) | null} */ retry) {
    const { view, you, result } = this.turn.table;
    const mine = view.to_act === view.seat;
    if (this.busy) this.#early = mine && retry ? { retry, round: view.round, time: performance.now() } : null;
    else if (!mine && you.length && !result) this.host.refuse(prompt(this.turn, this.host));
    return !this.busy && this.turn.live;
  }

  /** Takes up what was asked for a moment too early, if it is still the same turn. */
  resume() {
    const early = this.#early;
    if (this.busy || !this.turn.live || !early) return;
    this.#early = null;
    if (early.round === this.turn.table.view.round && performance.now() - early.time < PATIENCE_MS)
      early.retry();
  }

  /** @param {Action[]} actions */
  async #send(actions) {
    this.closeMenu();
    if (this.turn.touch) this.turn.cursor = null;
    this.#sending = true;
    this.moved = true;
    let made = true;
    try {
      for (const action of actions) made &&= await this.host.act(action);
    } finally {
      this.#sending = false;
    }
    if (!made || actions[0].type === "end") this.#early = null;
    if (!this.moving) this.screen.draw();
    this.resume();
    return made;
  }

  /** @param {Action} action */
  async #explain(action) {
    this.host.refuse((await this.host.why(action)) ?? "That cannot be done now.");
  }

  /** A click, a tap or Enter on a cell. @param {string} cell */
  press(cell) {
    const { turn, menu } = this;
    if (!this.#ready(() => this.press(cell)) && this.busy) return;
    const aimed = turn.cursor === cell;
    turn.cursor = cell;
    if (!turn.live) return this.screen.draw();
    if (menu.cell === cell) return turn.soldier ? menu.choices[0].choose() : this.cancel();
    this.closeMenu();
    const orders = turn.ordersAt(cell);
    if (orders.length) return this.#command(cell, orders);
    if (turn.commands(cell) && cell !== turn.soldier) return this.#pickSoldier(cell);
    if (turn.previews.sites.includes(cell) && (!turn.soldier || turn.soldier === cell))
      return this.#offerBuildings(cell);
    if (turn.soldier) return this.#miss(turn.soldier, cell);
    if (turn.ghost(cell, this.board.lens) && !turn.scene.isEmptySlot(cell)) {
      return turn.touch && !aimed ? this.screen.draw() : this.lay();
    }
    this.#inspect(cell);
  }

  /** Nothing can be done with a cell: say why, if it looks as though something could. @param {string} cell */
  #inspect(cell) {
    const { scene, seat, necks } = this.turn;
    const soldier = scene.soldiers.get(cell);
    this.screen.draw();
    if (necks) return;
    if (soldier?.seat === seat) {
      const spent = `That ${capital(soldier.kind)} has no steps left this turn.`;
      this.host.refuse(soldier.steps ? prompt(this.turn, this.host) : spent);
    } else if (!soldier && scene.isEmptySlot(cell) && scene.owners.get(cell) === seat) {
      this.#explain({ type: "build", kind: "barracks", at: cell });
    }
  }

  /** The picked soldier has no order for a cell. @param {string} from @param {string} to */
  #miss(from, to) {
    const { scene, seat } = this.turn;
    const holder = scene.soldiers.get(to)?.seat ?? (scene.buildings.has(to) ? scene.owners.get(to) : seat);
    if (holder === seat) this.cancel();
    else if (distance(from, to) === 1) this.#explain({ type: "strike", from, to });
    else this.host.refuse("This soldier cannot strike that this turn. Its targets are ringed in red.");
  }

  /** @param {string | null} cell */
  #pickSoldier(cell) {
    this.turn.soldier = cell;
    this.host.sound("tap");
    this.screen.draw();
    this.host.announce(prompt(this.turn, this.host));
  }

  /** A claim always shows its price first; so does a strike, for a finger, which cannot hover. */
  #command(/** @type {string} */ cell, /** @type {Order[]} */ orders) {
    const { board, turn, host } = this;
    const [{ outcome }] = orders;
    if (outcome.type === "move" || (outcome.type === "strike" && !turn.touch))
      return void this.#order(orders[0]);
    const preview = (/** @type {Order} */ order) => drawPointing(board, turn, host, cell, order);
    const choices = orderChoices(orders, turn, (order) => this.#order(order), preview);
    this.#openMenu(cell, `Orders for ${cell}`, choices, [...cellsTaken(outcome), outcome.from]);
  }

  /** @param {Order} order */
  async #order({ actions, outcome }) {
    const { turn } = this;
    const from = turn.soldier;
    turn.soldier = outcome.type === "move" ? outcome.to : outcome.from;
    if (await this.#send(actions)) return;
    turn.soldier = from && from in turn.previews.orders ? from : null;
    this.screen.draw();
  }

  /** @param {string} at */
  #offerBuildings(at) {
    const { turn } = this;
    turn.soldier = null;
    const choices = buildingChoices(turn, (kind) => this.#send([{ type: "build", kind, at }]));
    this.#openMenu(at, `Build on ${at}`, choices, []);
  }

  /**
   * @param {string} cell
   * @param {string} label
   * @param {import("./menu.js").Choice[]} choices
   * @param {string[]} clearOf
   */
  #openMenu(cell, label, choices, clearOf) {
    const elements = [cell, ...clearOf].flatMap((each) => this.board.cells.get(each) ?? []);
    this.board.reveal([cell, ...clearOf], !this.host.still);
    this.menu.open(elements[0], label, choices, elements);
    this.screen.draw();
  }

  closeMenu() {
    const { cell, element } = this.menu;
    if (cell && element.contains(document.activeElement)) this.screen.focus(cell);
    this.menu.close();
  }

  /** Steps back: out of the menu, or else from the soldier. */
  cancel() {
    if (this.menu.cell) this.closeMenu();
    else this.turn.soldier = null;
    if (this.turn.touch) this.turn.cursor = null;
    this.screen.draw();
  }

  lay() {
    const { turn, host } = this;
    const ghost = turn.cursor && turn.ghost(turn.cursor, this.board.lens);
    if (!this.#ready(null) || !ghost || !turn.cursor) return;
    const actions = turn.laying(turn.cursor);
    // A pick commits its player, so it is sent only for a lay that will follow.
    if (ghost.fits) this.#send(actions);
    else if (actions.length === 1) this.#explain(actions[0]);
    else host.refuse(`The tile ${verdict(ghost, turn, host).toLowerCase()}.`);
  }

  rotate() {
    const { turn, host } = this;
    if (!this.#ready(() => this.rotate())) return;
    if (!turn.loose()) return host.refuse("You have no tile in hand to turn.");
    this.closeMenu();
    turn.soldier = null;
    turn.quarter = (turn.quarter + 1) % 4;
    host.sound("tap");
    this.screen.draw();
    const ghost = turn.cursor && turn.ghost(turn.cursor, this.board.lens);
    const covers =
      ghost && `Covers ${ghost.spots.flatMap((spot) => this.board.lens.cell(spot) ?? []).join(", ")}.`;
    host.announce(
      ghost ? `${covers} ${verdict(ghost, turn, host)}.` : `Turned ${turn.quarter} of 4 quarters.`,
    );
  }

  /** Takes up a tile from the dock, or without one the next that fits. @param {Held} [wanted] */
  takeUp(wanted) {
    const { turn, host } = this;
    if (!this.#ready(() => this.takeUp(wanted))) return;
    const held = wanted ?? after(turn.layable, turn.held);
    const loose = turn.loose(held ?? null);
    if (held === undefined || !loose) return host.refuse("You have no tile that can be laid.");
    if (!turn.layable.includes(held)) {
      return host.refuse(turn.table.view.picked === null ? "That tile fits nowhere." : prompt(turn, host));
    }
    this.closeMenu();
    turn.soldier = null;
    if (turn.held !== held) turn.hold(held);
    host.sound("tap");
    host.announce(`In hand: ${looseName(loose)}.`);
    // Advice on where the tile should go can only come once the server knows that it is picked.
    if (turn.suggestion?.type === "pick" && turn.suggestion.tile === held) this.#send([turn.suggestion]);
    this.screen.draw();
    if (turn.device === "keys") this.screen.focus();
  }

  nextSoldier() {
    const { turn } = this;
    if (!this.#ready(() => this.nextSoldier())) return;
    const cell = after(Object.keys(turn.previews.orders), turn.soldier);
    if (!cell) return this.host.refuse("None of your soldiers can act.");
    this.closeMenu();
    this.screen.focus(cell);
    this.board.reveal([cell], !this.host.still);
    this.#pickSoldier(cell);
  }

  nextSite() {
    const { turn } = this;
    if (!this.#ready(() => this.nextSite())) return;
    const cell = after(turn.previews.sites, this.menu.cell);
    if (cell) {
      this.screen.focus(cell);
      return this.#offerBuildings(cell);
    }
    const slot = turn.holding?.tiles
      .flatMap((tile) => tile.slots)
      .find((each) => turn.scene.isEmptySlot(each));
    if (slot) this.#explain({ type: "build", kind: "barracks", at: slot });
    else this.host.refuse("Your land has no empty slot to build on.");
  }

  toggleNecks() {
    this.turn.necks = !this.turn.necks;
    this.host.announce(this.turn.necks ? "Showing what hangs on each tile." : "Necks hidden.");
    this.screen.draw();
  }

  async endTurn() {
    const { turn, host } = this;
    if (!this.#ready(() => this.endTurn())) return;
    this.closeMenu();
    const question = reminder(turn);
    if (question && !(await host.confirm({ ...question, yes: "End turn", no: "Keep playing" }))) return;
    turn.soldier = null;
    await this.#send([{ type: "end" }]);
  }
}
