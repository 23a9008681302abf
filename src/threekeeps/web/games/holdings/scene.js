/** A view, looked up by cell. */

import { distance } from "./lens.js";

/** @import {Building, GameEvent, Soldier, Tile, View} from "./types.js" */

/** @type {(tiles: Tile[]) => string[]} */
export const cellsOf = (tiles) => tiles.flatMap((tile) => tile.cells);

/**
 * The cells that an order takes: a claimed tile's, and those of all that hangs on it.
 * @param {GameEvent} outcome
 */
export const cellsTaken = ({ tile, severed }) => (tile ? cellsOf([tile, ...(severed ?? [])]) : []);

/** @type {(a: Tile, b: Tile) => boolean} */
const touch = (a, b) => a.cells.some((cell) => b.cells.some((other) => distance(cell, other) === 1));

/**
 * For each tile but the castle's, the tiles that hang on it. The overlay needs this for spectators and
 * replays, which get no previews; what a real claim would take always comes from the server.
 * @param {Tile[]} tiles One holding's, the castle tile first.
 */
function limbsOf(tiles) {
  const beside = new Map(tiles.map((tile) => [tile, tiles.filter((other) => touch(tile, other))]));
  /** @type {(cut: Tile) => [Tile, Tile[]]} */
  const hangingOn = (cut) => {
    const linked = new Set([tiles[0]]);
    for (const tile of linked) for (const next of beside.get(tile) ?? []) if (next !== cut) linked.add(next);
    return [cut, tiles.filter((tile) => tile !== cut && !linked.has(tile))];
  };
  return tiles.slice(1).map(hangingOn);
}

export class Scene {
  /** Whose land each cell is, under the fog too. @type {Map<string, number>} */
  owners = new Map();
  /** @type {Map<string, Tile>} */
  tiles = new Map();
  /** @type {Map<string, Building>} */
  buildings = new Map();
  /** @type {Map<string, Soldier & {seat: number}>} */
  soldiers = new Map();
  /** @type {Map<Tile, Tile[]> | undefined} */
  #limbs;

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    view.holdings.forEach((holding, seat) => {
      for (const cell of holding.outline ?? cellsOf(holding.tiles)) this.owners.set(cell, seat);
      for (const tile of holding.tiles) for (const cell of tile.cells) this.tiles.set(cell, tile);
      for (const building of holding.buildings) this.buildings.set(building.at, building);
      for (const soldier of holding.soldiers) this.soldiers.set(soldier.at, { ...soldier, seat });
    });
  }

  get limbs() {
    this.#limbs ??= new Map(this.view.holdings.flatMap((holding) => limbsOf(holding.tiles)));
    return this.#limbs;
  }

  /** @param {Tile} tile */
  isCastleTile(tile) {
    return this.view.holdings.some((holding) => holding.tiles[0] === tile);
  }

  /** @param {string} cell */
  isEmptySlot(cell) {
    return Boolean(this.tiles.get(cell)?.slots.includes(cell)) && !this.buildings.has(cell);
  }
}
