/** The yard's floor and the wall round it, drawn once. The nine by nine tiles run from 0 to 900. */

import { s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { artUrl } from "./figures.js";
import { scatter } from "./scenery.js";
import { COLUMNS, COURTYARD, HEART, place, ROWS } from "./tiles.js";

/** @typedef {() => number} Next */

/**
 * @param {string} kind
 * @param {string | string[]} d
 * @param {object} [more]
 */
const path = (kind, d, more) => s("path", { class: kind, d: [d].flat().join(""), ...more });

/**
 * A slab with worn corners, lit from the north-west.
 * @param {string} tile
 * @param {Next} next
 */
function flagstone(tile, next) {
  const [column, row] = place(tile);
  const [a, b, c, d] = times(4, () => 6 + next() ** 3 * 11);
  const wear = () => 3 + next() * 2;
  const upper = `M${wear()} ${96 - d}L${wear()} ${4 + a}L${4 + a} ${wear()}L${96 - b} ${wear()}`;
  const slab = `${upper}L96 ${4 + b}V${94 - c}L${96 - c} 94H${4 + d}z`;
  const warm = COURTYARD.includes(tile);
  const light = (column + row) % 2 ? 30 : 34;
  const fill = warm
    ? `hsl(24 24% ${tile === HEART ? 46 : 41}%)`
    : `hsl(${214 + next() * 14} ${22 + next() * 7}% ${light + next() * 2.5}%)`;
  const spot = () => `M${12 + next() * 76} ${12 + next() * 74}h${next() * 4}`;
  const patch = `M${10 + next() * 30} 88Q${next() * 100} ${30 + next() * 50} 91 ${15 + next() * 50}V84l-5 5z`;
  const crack = `M${25 + next() * 50} 5l-5 11 7 8-4 ${6 + next() * 12}m4-12 9 3`;
  const turned = { transform: `rotate(${Math.floor(next() * 4) * 90} 50 49)` };
  return s(
    "g",
    { transform: `translate(${column * 100} ${row * 100})` },
    path("slab-side", slab, { transform: "translate(0 4)" }),
    path("slab", slab, { fill }),
    path("slab-stain", patch, turned),
    path("slab-rim", upper),
    path("grit-dark", times(6, spot)),
    path("grit-light", times(4, spot)),
    !warm && next() < 0.2 && path("crack", crack, turned),
  );
}

/**
 * Moss and grass in the joints, thickest near the walls.
 * @param {Next} next
 */
function weeds(next) {
  const corners = times(100, (index) => [(index % 10) * 100, Math.floor(index / 10) * 100]);
  const grown = corners.filter(([x, y]) => next() < (Math.hypot(x - 450, y - 450) - 170) / 520);
  return grown.map(([x, y]) => {
    const clump = () => {
      const along = (next() - 0.5) * 64;
      const thick = 2.5 + (32 - Math.abs(along)) * 0.2 * next();
      const [cx, cy, rx, ry] = next() < 0.6 ? [x + along, y, 13, thick] : [x, y + along, thick, 13];
      return s("ellipse", { class: "moss", cx, cy, rx, ry });
    };
    const tuft = `M${x - 7} ${y + 4}q0-9-6-15 8 3 10 10 0-12 4-19 3 9 2 18 3-7 11-9-6 7-7 15z`;
    return s("g", null, times(7, clump), next() < 0.55 && path("tuft", tuft));
  });
}

function inlay() {
  const rays = times(4, (index) =>
    path("inlay-ray", "M450 322l13 52-13 14-13-14z", { transform: `rotate(${index * 90} 450 450)` }),
  );
  return [
    path("inlay-rim", "M402 302h96v100h100v96H498v100h-96V498H302v-96h100z"),
    s("circle", { class: "inlay", cx: 450, cy: 450, r: 92 }),
    s("circle", { class: "inlay dotted", cx: 450, cy: 450, r: 104 }),
    rays,
  ];
}

/** The north wall, which is turned to make the other three. */
function rampart() {
  const merlons = times(18, (index) => `M${index * 50 + 9}-50h32v11h-32z`);
  const joints = times(10, (index) => `M${index * 100}-38v32`);
  return [
    path("walk", "M-30-44H930V0H-30z"),
    path("joint", joints),
    path("merlon", merlons),
    path("coping", "M0-7H900V0H0z"),
  ];
}

function towers() {
  const tower = (/** @type {number} */ x, /** @type {number} */ y) =>
    s("image", { href: artUrl("tower"), x, y, width: 76, height: 76 });
  return [-60, 884].flatMap((x) => [tower(x, -60), tower(x, 876)]);
}

function coordinates() {
  return COLUMNS.flatMap((column, index) =>
    [-22, 922].flatMap((edge) => [
      s("text", { x: index * 100 + 50, y: edge - 2 }, column),
      s("text", { x: edge, y: index * 100 + 50 }, index + 1),
    ]),
  );
}

export function ground() {
  const next = scatter(90210);
  return s(
    "svg",
    { class: "ground", viewBox: "-50 -50 1000 1000", "aria-hidden": true },
    path("earth", "M0 0H900V900H0z"),
    ROWS.flat().map((tile) => flagstone(tile, next)),
    weeds(next),
    inlay(),
    path("wall-shadow", "M0 0H900V16H12V900H0z"),
    times(4, (side) => s("g", { transform: `rotate(${side * 90} 450 450)` }, rampart())),
    towers(),
    s("g", { class: "coordinates" }, coordinates()),
  );
}
