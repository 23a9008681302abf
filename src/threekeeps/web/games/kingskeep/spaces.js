/** Where the sixty spaces lie, and what they are called. */

import { times } from "../../shell/times.js";
import { polar, RADIUS, SIZE, SPACES } from "./art/fortress.js";

/** @import {View} from "./wire.js" */

/** @type {("outer" | "middle" | "inner")[]} */
const RINGS = ["outer", "middle", "inner"];

/** @type {(ring: number, number: number) => string} */
const spaceOf = (ring, number) => `${RINGS[ring][0]}${(number + SPACES) % SPACES}`;

/** @param {string} space */
const ringOf = (space) => RINGS.findIndex((ring) => ring[0] === space[0]);

/** @param {string} space */
export const numberOf = (space) => Number(space.slice(1));

export const ALL_SPACES = RINGS.flatMap((_, ring) => times(SPACES, (n) => spaceOf(ring, n)));

/** "middle 7". @param {string} space */
export const spaceName = (space) => `${RINGS[ringOf(space)]} ${numberOf(space)}`;

const COMPASS = ["North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"];

/** The side of the fortress on which a space lies, with space 0 to the north. @param {string} space */
export const compassPoint = (space) =>
  COMPASS[Math.round((numberOf(space) * COMPASS.length) / SPACES) % COMPASS.length];

/** @type {(space: string, clockwise: number, inward?: number) => string} */
export const beside = (space, clockwise, inward = 0) =>
  spaceOf(Math.min(2, Math.max(0, ringOf(space) + inward)), numberOf(space) + clockwise);

/** @typedef {[number, number]} Point In the fortress's own units, from its centre. */

/** @type {(space: string, radius?: number) => Point} */
export const pointOf = (space, radius = RADIUS[RINGS[ringOf(space)]]) =>
  polar(radius, (numberOf(space) * 360) / SPACES);

/** The tower outside an outer space. @param {string} space */
export const gateOf = (space) => pointOf(space, RADIUS.gate);

/** Custom properties that put an element on the board. @param {Point} point */
export const placed = ([x, y]) => ({
  "--x": `${50 + (100 * x) / SIZE}%`,
  "--y": `${50 + (100 * y) / SIZE}%`,
});

/** Degrees clockwise from "to the right". @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) =>
  Math.round((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI);

/** @type {(point: Point, spaces: string[], reach: number) => string | undefined} */
export function nearest(point, spaces, reach) {
  const distance = (/** @type {string} */ space) =>
    Math.hypot(pointOf(space)[0] - point[0], pointOf(space)[1] - point[1]);
  return spaces.filter((space) => distance(space) < reach).sort((a, b) => distance(a) - distance(b))[0];
}

/** @type {(view: View, space: string) => "senior" | "apprentice" | null} */
export function guardOn(view, space) {
  if (view.seniors.includes(space)) return "senior";
  return view.apprentices.includes(space) ? "apprentice" : null;
}
