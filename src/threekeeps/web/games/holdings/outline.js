/** The edge of a set of cells as one SVG path, so that a tile reads as a single piece. */

/** @import {Spot} from "./lens.js" */

export const CELL = 100;

/** The four ways round a cell, clockwise from its top edge. @type {Spot[]} */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * The closed walks round the cells, with the cells on the right hand: each step's start and way.
 * @param {Spot[]} spots
 */
function walks(spots) {
  const inside = new Set(spots.map(String));
  /** @type {Map<string, [number, number, number]>} */
  const edges = new Map();
  for (const [x, y] of spots) {
    WAYS.forEach(([dx, dy], way) => {
      if (inside.has(String([x + dy, y - dx]))) return;
      /** @type {[number, number, number]} */
      const edge = [x + Number(way === 1 || way === 2), y + Number(way > 1), way];
      edges.set(String(edge), edge);
    });
  }
  const found = [];
  for (const first of edges.values()) {
    const walk = [];
    /** @type {[number, number, number] | undefined} */
    let edge = first;
    while (edge) {
      walk.push(edge);
      edges.delete(String(edge));
      const [x, y, way] = /** @type {number[]} */ (edge);
      // Turning right first keeps cells that meet only at a corner apart.
      const onward = [1, 0, 3].map((turn) => String([x + WAYS[way][0], y + WAYS[way][1], (way + turn) % 4]));
      const key = onward.find((key) => edges.has(key) || key === String(first));
      edge = edges.get(key ?? "");
    }
    found.push(walk);
  }
  return found;
}

/**
 * @param {Spot[]} spots
 * @param {{inset?: number, round?: number, notch?: number}} [style] The notch marks where two cells meet.
 */
export function outline(spots, { inset = 4, round = 14, notch = 0 } = {}) {
  /** @param {number[]} step @param {number} wayIn */
  const corner = ([x, y, way], wayIn) => {
    const [[ax, ay], [bx, by]] = [WAYS[wayIn], WAYS[way]];
    if (way === wayIn) {
      const [px, py] = [x * CELL - ay * inset, y * CELL + ax * inset];
      const tip = [px - ay * notch * 2, py + ax * notch * 2];
      return `L${px - ax * notch},${py - ay * notch}Q${tip} ${px + ax * notch},${py + ay * notch}`;
    }
    const [px, py] = [x * CELL - (ay + by) * inset, y * CELL + (ax + bx) * inset];
    return `L${px - ax * round},${py - ay * round}Q${px},${py} ${px + bx * round},${py + by * round}`;
  };
  return walks(spots)
    .map((walk) => walk.map((step, i) => corner(step, walk[(i || walk.length) - 1][2])).join(""))
    .map((path) => `M${path.slice(1)}z`)
    .join("");
}
