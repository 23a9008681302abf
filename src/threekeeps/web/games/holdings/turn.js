/**
 * What the player has in mind: the tile in hand, the soldier picked, the cell pointed at.
 * What is allowed comes from the server's legal actions and previews, never from here.
 */

import { bounds } from "./lens.js";
import { cellsTaken, Scene } from "./scene.js";

/** @import {Action, Host} from "../../shell/contract.js" */
/** @import {Lens, Spot} from "./lens.js" */
/** @import {Catalogue, Marks, Order, Previews, View} from "./wire.js" */
/** @typedef {import("../../shell/contract.js").Table<View, Previews>} Table */
/** @typedef {"new" | number} Held The new tile, or a place among the captured ones. */
/** @typedef {{cell: string, about: "lay" | "build" | "muster" | "order"}} Question */

const TURNS = [0, 1, 2, 3];

/** @type {Previews} */
const NO_PREVIEWS = {
  fits: {},
  orders: {},
  blocked: {},
  musters: {},
  sites: [],
  builds: [],
  unlaid: [],
  can_win: false,
};

/** The same for any two sets of cells that can be slid on to each other. @param {Spot[]} spots */
function silhouette(spots) {
  const { left, top } = bounds(spots);
  return String(spots.map(([x, y]) => `${x - left} ${y - top}`).sort());
}

/** Lower for the attack to offer first: a kill before a trade, then the shorter walk. @param {Order} order */
const cost = ({ actions, outcome }) =>
  actions.length + (outcome.type === "strike" && outcome.outcome === "trade" ? 10 : 0);

export class Turn {
  /** @type {Held | null} */
  held = null;
  /** Quarter turns of the held tile. */
  quarter = 0;
  /** The tile was turned by hand at the cursor, so it stays that way even if it does not fit. */
  #turnedHere = false;
  /** @type {string | null} */
  soldier = null;
  /** @type {string | null} */
  cursor = null;
  /** The cell whose choices are open. @type {Question | null} */
  question = null;
  /** @type {Action | null} */
  suggestion = null;
  /** What is drawn to explain a suggestion or a turning point. @type {Marks | null} */
  reason = null;
  /** The cursor follows the keyboard's focus, not the pointer. */
  keys = true;
  necks = false;
  #hand = "";

  /** @param {Table} table @param {Host} host */
  constructor(table, host) {
    this.host = host;
    /** @type {Catalogue} */
    this.catalogue = host.catalogue;
    this.table = table;
    this.scene = new Scene(table.view);
  }

  /** Moves on to a table. No aim outlasts the position that it was taken in. @param {Table} table */
  follow(table) {
    const { view } = table;
    // On a shared screen, where the last player pointed could give away what they did under the fog.
    const sameSeat = view.seat === this.table.view.seat;
    const moved = !sameSeat || table.version !== this.table.version;
    this.table = table;
    this.scene = new Scene(view);
    this.suggestion = null;
    this.reason = null;
    if (moved || !this.live) {
      this.question = null;
      this.soldier = sameSeat ? this.#stillMarching() : null;
      if (!sameSeat || this.host.touch) this.point(null);
    }
    if (!this.live) return;
    const hand = String([view.seat, view.round, Boolean(this.holding?.new), this.holding?.captured.length]);
    const learnerPicks = table.lesson && !table.lesson.done && !this.holding?.new;
    if (hand !== this.#hand) this.hold(learnerPicks ? null : (this.layable[0] ?? null));
    this.#hand = hand;
    this.held = view.picked ?? this.held;
  }

  /** The soldier that has just acted or been mustered, if it can do more and no muster is waiting. */
  #stillMarching() {
    const last = this.table.events.findLast(({ type }) => type !== "reach");
    let cell = "";
    if (last?.type === "move") cell = last.to;
    else if (last?.type === "strike") cell = last.from;
    else if (last?.type === "muster" && !this.musters.length) cell = last.at;
    return cell in this.previews.orders ? cell : null;
  }

  /** Whether the player may act on this table. */
  get live() {
    return this.table.legal_actions.length > 0 && this.table.previews !== null;
  }

  get previews() {
    return (this.live && this.table.previews) || NO_PREVIEWS;
  }

  /** The seat whose hand is on show: the viewer's, or in a revealed replay the mover's. */
  get seat() {
    const { seat, to_act } = this.table.view;
    return seat === "all" ? (to_act ?? 0) : seat;
  }

  get holding() {
    return this.seat === null ? null : this.table.view.holdings[this.seat];
  }

  /** What each kind of building costs the player now. It is empty where building is free. */
  get prices() {
    return this.holding?.prices ?? {};
  }

  /** @param {string} type */
  allows(type) {
    return this.table.legal_actions.some((action) => action.type === type);
  }

  /** @param {string | null} cell */
  point(cell) {
    if (cell !== this.cursor) this.#turnedHere = false;
    this.cursor = cell;
  }

  /** The cell that the map shows a forecast for. */
  get pointed() {
    return this.question?.cell ?? this.cursor;
  }

  /** Marks a move, and sets things up so that one press makes it. A lesson leaves that to the learner. */
  prepare(/** @type {Action} */ action) {
    this.suggestion = action;
    this.question = null;
    if (action.type === "lay") this.held = this.table.view.picked ?? "new";
    if (this.table.lesson) {
      if (action.from !== this.soldier) this.soldier = null;
      return;
    }
    this.soldier = action.from ?? null;
    this.point(action.to ?? action.at ?? null);
    if (action.type === "lay") this.quarter = action.turn;
    if (action.type === "build" || (action.type === "lay" && this.host.touch))
      this.question = { cell: action.at, about: action.type };
  }

  /** @param {Held | null} held */
  loose(held = this.held) {
    return (held === "new" ? this.holding?.new : held === null ? null : this.holding?.captured[held]) ?? null;
  }

  /** All the tiles in hand. @returns {Held[]} */
  get hand() {
    const captured = [...(this.holding?.captured.keys() ?? [])];
    return this.holding?.new ? ["new", ...captured] : captured;
  }

  /** The tiles in hand that can be laid now. */
  get layable() {
    const { picked } = this.table.view;
    if (picked !== null) return this.live ? [picked] : [];
    return this.hand.filter((held) => this.fits(held).some((cells) => cells.length));
  }

  /** For each quarter turn of a tile, the cells on which it may hang. @param {Held | null} held */
  fits(held = this.held) {
    return this.previews.fits[this.loose(held)?.shape ?? ""] ?? TURNS.map(() => []);
  }

  /** @param {Held | null} held */
  hold(held) {
    this.held = held;
    this.quarter = 0;
    this.#turnedHere = false;
  }

  /** Turns the held tile a quarter from the way that it is shown. @param {Lens} lens */
  rotate(lens) {
    const shown = this.cursor && !this.table.lesson ? this.ghost(this.cursor, lens) : null;
    this.quarter = ((shown?.quarter ?? this.quarter) + 1) % 4;
    this.#turnedHere = true;
  }

  /** Whether the held tile has yet to be turned to match the suggested outline. */
  get mustTurn() {
    const turns = this.catalogue.shapes[this.loose()?.shape ?? ""];
    if (this.suggestion?.type !== "lay" || !turns) return false;
    return silhouette(turns[this.quarter]) !== silhouette(turns[this.suggestion.turn]);
  }

  /**
   * Where the held tile goes when it hangs on a cell. Where it does not fit, it swings to a turn that does,
   * or under a finger slides to a place that covers the cell.
   * In a lesson the learner turns it, and it settles on the asked outline whichever end it is held by.
   * @param {string} cell
   * @param {Spot[][]} turns Its shape, in each quarter turn.
   * @param {Lens} lens
   * @returns {{at: string, quarter: number}}
   */
  #placement(cell, turns, lens) {
    const held = { at: cell, quarter: this.quarter };
    /** @param {{at: string, quarter: number}} place */
    const covers = ({ at, quarter }) =>
      lens.cover(at, turns[quarter]).some((spot) => lens.cell(spot) === cell);
    if (this.table.lesson && this.suggestion?.type === "lay") {
      const asked = { at: this.suggestion.at, quarter: this.suggestion.turn };
      return covers(asked) && !this.mustTurn ? asked : held;
    }
    const swings = this.#turnedHere && cell === this.cursor ? [0] : TURNS;
    const places = swings
      .map((more) => (this.quarter + more) % 4)
      .flatMap((quarter) => this.fits()[quarter].map((at) => ({ at, quarter })));
    return places.find(({ at }) => at === cell) ?? (this.host.touch ? places.find(covers) : null) ?? held;
  }

  /**
   * The held tile as it would lie from a cell, with those of its cells that are off the map or on land.
   * @param {string} cell
   * @param {Lens} lens
   */
  ghost(cell, lens) {
    const loose = this.loose();
    const { owners } = this.scene;
    if (!loose || !this.live || this.soldier || owners.has(cell)) return null;
    const turns = this.catalogue.shapes[loose.shape];
    const { at, quarter } = this.#placement(cell, turns, lens);
    const spots = lens.cover(at, turns[quarter]);
    const lay = { type: "lay", at, turn: quarter };
    const unpicked = typeof this.held === "number" && this.table.view.picked === null;
    return {
      loose,
      quarter,
      spots,
      outside: spots.filter((spot) => !lens.cell(spot)),
      taken: spots.filter((spot) => owners.has(lens.cell(spot) ?? "")),
      fits: this.fits()[quarter].includes(at),
      /** @type {Action[]} */
      actions: unpicked ? [{ type: "pick", tile: this.held }, lay] : [lay],
    };
  }

  /** Each soldier that is waiting to be mustered. */
  get musters() {
    return Object.entries(this.previews.musters).map(([building, muster]) => ({ building, ...muster }));
  }

  /** @param {string} cell */
  mustersAt(cell) {
    return this.musters.filter(({ cells }) => cells.includes(cell));
  }

  /** Whether a soldier of the player's that can be picked stands on a cell. @param {string} cell */
  commands(cell) {
    const { orders, blocked } = this.previews;
    const soldier = this.scene.soldiers.get(cell);
    const rested = soldier?.seat === this.seat && soldier.steps > 0 && this.table.view.picked === null;
    return this.live && (rested || cell in orders || cell in blocked);
  }

  /** Whether a type of action is worth marking. A lesson's step marks only its own. @param {string} type */
  invites(type) {
    return !this.table.lesson?.action || this.table.lesson.action.type === type;
  }

  /** @param {Order} order */
  #invited({ actions }) {
    return this.invites(String(actions.at(-1)?.type));
  }

  /** The picked soldier's orders. With none picked, one way to make each strike and claim that is open. */
  get orders() {
    if (this.soldier)
      return (this.previews.orders[this.soldier] ?? []).filter((order) => this.#invited(order));
    const attacks = Object.values(this.previews.orders)
      .flat()
      .filter((order) => order.outcome.type !== "move" && this.#invited(order))
      .sort((a, b) => cost(a) - cost(b));
    return attacks.filter((order) => order === attacks.find(({ cells }) => `${cells}` === `${order.cells}`));
  }

  /** The orders that a press on a cell could give: a claim or a strike first, then a walk. */
  ordersAt(/** @type {string} */ cell) {
    if (cell !== this.soldier && this.commands(cell)) return [];
    const walks = (/** @type {Order} */ order) => Number(order.outcome.type === "move");
    return this.orders.filter((order) => order.cells.includes(cell)).sort((a, b) => walks(a) - walks(b));
  }

  /** The cells that the best open claim would take, if it severs anything. */
  get bestCut() {
    const cuts = this.orders.filter(({ cells, outcome }) => cellsTaken(outcome).length > cells.length);
    return Math.max(0, ...cuts.map(({ outcome }) => cellsTaken(outcome).length));
  }

  /** The claims that only the player's own soldiers prevent: the picked Claimer's, or else everyone's. */
  get blocked() {
    const { blocked } = this.previews;
    return this.soldier ? (blocked[this.soldier] ?? []) : Object.values(blocked).flat();
  }
}

/** @typedef {NonNullable<ReturnType<Turn["ghost"]>>} Ghost */
