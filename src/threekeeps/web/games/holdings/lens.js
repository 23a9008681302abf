/** Cell names, and where each cell is drawn. On a tall screen the map stands upright, with west at the foot. */

import { CELL } from "./outline.js";

/** @typedef {number[]} Spot A column and a row as drawn, or a point in drawing units. */

/** @type {(cell: string) => Spot} */
const place = (cell) => [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];

/** @type {(column: number) => string} */
export const letter = (column) => String.fromCharCode(97 + column);

/** @type {(a: string, b: string) => number} */
export const distance = (a, b) => Math.abs(place(a)[0] - place(b)[0]) + Math.abs(place(a)[1] - place(b)[1]);

/** The middle of some cells, in drawing units. @type {(spots: Spot[]) => Spot} */
export function middle(spots) {
  /** @param {number} axis */
  const mean = (axis) => (spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length + 0.5) * CELL;
  return [mean(0), mean(1)];
}

/** The box round some cells, in cells. @param {Spot[]} spots */
export function bounds(spots) {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) + 1 - left, height: Math.max(...ys) + 1 - top };
}

export class Lens {
  /** @param {number} columns @param {number} rows @param {boolean} upright */
  constructor(columns, rows, upright) {
    this.columns = columns;
    this.rows = rows;
    this.upright = upright;
    this.width = upright ? rows : columns;
    this.height = upright ? columns : rows;
  }

  /** @type {(cell: string) => Spot} */
  spot = (cell) => {
    const [x, y] = place(cell);
    return this.upright ? [y, this.columns - 1 - x] : [x, y];
  };

  /** An offset east and south, as drawn. @type {(offset: Spot) => Spot} */
  offset = ([east, south]) => (this.upright ? [south, -east] : [east, south]);

  /** The cell drawn at a spot, or null beyond the map. @type {(spot: Spot) => string | null} */
  cell = ([x, y]) => {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null;
    return this.upright ? letter(this.columns - 1 - y) + (x + 1) : letter(x) + (y + 1);
  };

  /** @param {string} cell */
  centre(cell) {
    return middle([this.spot(cell)]);
  }

  /**
   * Where a shape's cells fall with its first on `cell`.
   * @type {(cell: string, offsets: Spot[]) => Spot[]}
   */
  cover(cell, offsets) {
    const [x, y] = this.spot(cell);
    return offsets.map(this.offset).map(([dx, dy]) => [x + dx, y + dy]);
  }
}
