/** The yard's tiles, and where they are drawn: a tile is 100 units square. */

export const TURNS = 12;
export const SUNRISE = TURNS + 1;
export const HEART = "e5";
export const COURTYARD = ["e4", "d5", "e5", "f5", "e6"];
export const COLUMNS = [..."abcdefghi"];

/** North to south, then west to east. */
export const ROWS = COLUMNS.map((_, row) => COLUMNS.map((column) => `${column}${row + 1}`));

/**
 * A tile's column and row, from 0.
 * @param {string} tile
 * @returns {[number, number]}
 */
export const place = (tile) => [COLUMNS.indexOf(tile[0]), Number(tile[1]) - 1];

/**
 * The columns and rows from one tile to another.
 * @param {string} from
 * @param {string} to
 */
export const gap = (from, to) => place(to).map((index, axis) => index - place(from)[axis]);

/** @param {string} tile */
export const centre = (tile) => place(tile).map((index) => index * 100 + 50);

/**
 * The tile so many columns and rows away, if the yard reaches that far.
 * @param {string} tile
 * @param {number[]} step
 * @returns {string | undefined}
 */
export function beside(tile, [columns, rows]) {
  const [column, row] = place(tile);
  return ROWS[row + rows]?.[column + columns];
}

/**
 * The style that stands an element on a tile.
 * @param {string} tile
 */
export function standOn(tile) {
  const [column, row] = place(tile);
  return { "--column": column, "--row": row };
}

/** @param {number} index */
export const letterOf = (index) => String.fromCharCode(65 + index);

/** @param {string} letter */
export const indexOf = (letter) => letter.charCodeAt(0) - 65;
