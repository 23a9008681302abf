/**
 * What the player has in mind: the tile in hand, the soldier picked, the cell pointed at.
 * What is allowed comes from the server's legal actions and previews, never from here.
 */

import { Scene } from "./scene.js";

/** @import {Lens} from "./lens.js" */
/** @import {Action, Catalogue, Order, Table} from "./types.js" */
/** @typedef {"new" | number} Held The new tile, or a place in the tray of captured ones. */

export class Turn {
  /** @type {Held | null} */
  held = null;
  /** Quarter turns of the held tile. */
  quarter = 0;
  /** @type {string | null} */
  soldier = null;
  /** @type {string | null} */
  cursor = null;
  /** @type {Action | null} */
  suggestion = null;
  /** What last pointed at the map. @type {"mouse" | "touch" | "keys"} */
  device = "keys";
  necks = false;
  #hand = "";

  /** @param {Table} table @param {Catalogue} catalogue */
  constructor(table, catalogue) {
    this.catalogue = catalogue;
    this.table = table;
    this.scene = new Scene(table.view);
  }

  /** Moves on to a table, keeping whatever still makes sense. @param {Table} table */
  follow(table) {
    // On a shared screen, where the last player pointed could give away what they did under the fog.
    if (table.view.seat !== this.table.view.seat) this.cursor = null;
    this.table = table;
    this.scene = new Scene(table.view);
    this.suggestion = null;
    const { view } = table;
    if (view.to_act !== view.seat) this.soldier = null;
    if (!this.live) return;
    if (this.soldier && !this.previews.orders[this.soldier]) this.soldier = null;
    const hand = String([view.seat, view.round, Boolean(this.holding?.new), this.holding?.captured.length]);
    if (hand !== this.#hand) this.hold(table.lesson && !this.holding?.new ? null : (this.layable[0] ?? null));
    this.#hand = hand;
    this.held = view.picked ?? this.held;
  }

  /** A finger cannot hover, so it aims with one tap and confirms with another. */
  get touch() {
    return this.device === "touch";
  }

  /** Whether the player may act on this table. */
  get live() {
    return this.table.legal_actions.length > 0 && this.table.previews !== null;
  }

  get previews() {
    return (this.live && this.table.previews) || { fits: {}, orders: {}, sites: [], can_win: false };
  }

  /** The seat whose hand is on show: the viewer's, or in a revealed replay the mover's. */
  get seat() {
    const { seat, to_act } = this.table.view;
    return seat === "all" ? (to_act ?? 0) : seat;
  }

  get holding() {
    return this.seat === null ? null : this.table.view.holdings[this.seat];
  }

  /** @param {Held | null} held */
  loose(held = this.held) {
    return (held === "new" ? this.holding?.new : held === null ? null : this.holding?.captured[held]) ?? null;
  }

  /** The tiles in hand that fit somewhere. */
  get layable() {
    /** @type {Held[]} */
    const all = ["new", ...(this.holding?.captured.keys() ?? [])];
    const picked = this.table.view.picked;
    if (picked !== null) return [picked];
    return all.filter((held) =>
      this.previews.fits[this.loose(held)?.shape ?? ""]?.some((cells) => cells.length),
    );
  }

  /** @param {Held | null} held */
  hold(held) {
    this.held = held;
    this.quarter = 0;
  }

  /** Sets things up so that one press makes a suggested move. A lesson leaves that to the learner. */
  prepare(/** @type {Action} */ action) {
    const teaching = Boolean(this.table.lesson);
    if (!teaching || action.from !== this.soldier) this.soldier = (!teaching && action.from) || null;
    if (action.type !== "lay") return;
    this.held = this.table.view.picked ?? "new";
    if (!teaching) this.quarter = action.turn;
  }

  /** The cells on which the held tile, as it is turned, may hang. */
  get fits() {
    return (!this.soldier && this.previews.fits[this.loose()?.shape ?? ""]?.[this.quarter]) || [];
  }

  /**
   * The held tile as it would lie on a cell, with those of its cells that are off the map or on land.
   * @param {string} cell
   * @param {Lens} lens
   */
  ghost(cell, lens) {
    const loose = this.loose();
    const { owners, soldiers, buildings } = this.scene;
    if (!loose || !this.live || this.soldier) return null;
    // On land, pointing is more often about what is there.
    const inviting = soldiers.has(cell) || buildings.has(cell) || this.previews.sites.includes(cell);
    if (owners.has(cell) && (inviting || this.necks || this.touch)) return null;
    const spots = lens.cover(cell, this.catalogue.shapes[loose.shape][this.quarter]);
    const outside = spots.filter((spot) => !lens.cell(spot));
    const taken = spots.filter((spot) => owners.has(lens.cell(spot) ?? ""));
    return { loose, spots, outside, taken, fits: this.fits.includes(cell) };
  }

  /** The actions that lay the held tile on a cell. @type {(at: string) => Action[]} */
  laying(at) {
    const lay = { type: "lay", at, turn: this.quarter };
    const inTray = typeof this.held === "number" && this.table.view.picked === null;
    return inTray ? [{ type: "pick", tile: this.held }, lay] : [lay];
  }

  /** Whether one of the player's soldiers stands on a cell with steps to spend. @param {string} cell */
  commands(cell) {
    const soldier = this.scene.soldiers.get(cell);
    return soldier?.seat === this.seat && soldier.steps > 0 && this.table.view.picked === null;
  }

  get orders() {
    return this.previews.orders[this.soldier ?? ""] ?? [];
  }

  /** What the picked soldier could do about a cell: a claim or a strike first, then a walk. */
  ordersAt(/** @type {string} */ cell) {
    const walks = (/** @type {Order} */ order) => Number(order.outcome.type === "move");
    return this.orders.filter((order) => order.cells.includes(cell)).sort((a, b) => walks(a) - walks(b));
  }

  /** @param {string} type */
  allows(type) {
    return this.table.legal_actions.some((action) => action.type === type);
  }
}

/** @typedef {NonNullable<ReturnType<Turn["ghost"]>>} Ghost */
