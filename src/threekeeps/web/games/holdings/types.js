/**
 * Two Holdings as JSON. docs/games/holdings.md explains the view and the catalogue, previews.py the previews.
 *
 * @typedef {[number, number]} Spot A column and a row, as drawn.
 * @typedef {{shape: string, at: string, turn: number, cells: string[], slots: string[]}} Tile
 * @typedef {{kind: string, at: string, health: number, due: number}} Building
 * @typedef {{kind: string, at: string, steps: number}} Soldier
 * @typedef {{shape: string, slots: number[], buildings: {kind: string, on: number, health: number}[]}} Loose
 * @typedef {{tiles: Tile[], buildings: Building[], soldiers: Soldier[], outline?: string[] | null}} Land
 * @typedef {Land & {land: number, captured: Loose[], new: Loose | null, queue: string[] | null}} Holding
 *
 * @typedef {object} View
 * @property {number | "all" | null} seat
 * @property {number | null} to_act
 * @property {import("../../shell/types.js").Result | null} result
 * @property {number} columns
 * @property {number} rows
 * @property {number} round
 * @property {number} rounds
 * @property {boolean} joined
 * @property {boolean | null} built
 * @property {number | null} picked
 * @property {Holding[]} holdings
 *
 * @typedef {object} Catalogue
 * @property {Record<string, Spot[][]>} shapes
 * @property {Record<string, {musters: string, every: number, health: number}>} buildings
 * @property {Record<string, {rank: number, steps: number, damage: number}>} soldiers
 * @property {number} slots_per_building
 * @property {number[]} home_columns
 *
 * @typedef {object} Order What one click has a soldier do.
 * @property {Action[]} actions
 * @property {string[]} cells Where to click for it.
 * @property {GameEvent} outcome
 *
 * @typedef {object} Previews
 * @property {Record<string, string[][]>} fits
 * @property {Record<string, Order[]>} orders
 * @property {string[]} sites
 * @property {boolean} can_win
 *
 * @typedef {import("../../shell/types.js").Table<View, Previews>} Table
 * @typedef {Omit<import("../../shell/types.js").Host, "catalogue"> & {catalogue: Catalogue}} Host
 * @typedef {import("../../shell/types.js").Action} Action
 * @typedef {import("../../shell/types.js").GameEvent} GameEvent
 */

export {};
