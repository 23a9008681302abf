/** A view, looked up by cell. */

/** @import {Building, Order, Outcome, Soldier, Tile, View} from "./wire.js" */

/** @type {(tiles: Tile[]) => string[]} */
export const cellsOf = (tiles) => tiles.flatMap((tile) => tile.cells);

/** The cells that an order takes: a claimed tile's, and those of all that hangs on it, seen or not. */
export function cellsTaken(/** @type {Outcome} */ outcome) {
  return outcome.type === "claim" ? outcome.limb : outcome.type === "conquest" ? outcome.tile.cells : [];
}

/** The cells that an order leads through, from the soldier's own. @param {Order} order */
export const wayOf = ({ actions }) => [actions[0].from, ...actions.map(({ to }) => to)].map(String);

/**
 * A holding's castle tile, unless the fog hides it.
 * @param {{tiles: Tile[], castle_tile?: string[]}} holding
 * @returns {Tile | undefined}
 */
export function castleTile({ tiles, castle_tile }) {
  return castle_tile ? tiles.find((tile) => castle_tile.includes(tile.at)) : tiles[0];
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
  /** The cells that hang on each tile in sight, the castle tiles apart. @type {Map<Tile, string[]>} */
  limbs = new Map();

  /** @param {View} view */
  constructor(view) {
    this.view = view;
    view.holdings.forEach((holding, seat) => {
      for (const cell of [...(holding.outline ?? []), ...cellsOf(holding.tiles)]) this.owners.set(cell, seat);
      for (const tile of holding.tiles) {
        for (const cell of tile.cells) this.tiles.set(cell, tile);
        if (tile !== castleTile(holding)) this.limbs.set(tile, holding.necks[tile.at] ?? []);
      }
      for (const building of holding.buildings) this.buildings.set(building.at, building);
      for (const soldier of holding.soldiers) this.soldiers.set(soldier.at, { ...soldier, seat });
    });
  }

  /** Sorts cells into their tiles. Those under the fog make one group. @param {string[]} cells */
  byTile(cells) {
    const tiles = new Set(cells.map((cell) => this.tiles.get(cell)));
    return [...tiles].map((tile) => cells.filter((cell) => this.tiles.get(cell) === tile));
  }

  /** @param {Tile} tile */
  isCastleTile(tile) {
    return !this.limbs.has(tile);
  }

  /** @param {string} cell */
  isEmptySlot(cell) {
    return Boolean(this.tiles.get(cell)?.slots.includes(cell)) && !this.buildings.has(cell);
  }
}
