/** The field map under the tiles: a surveyor's grid, hills, woods and a compass. None of it affects play. */

import { s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { letter } from "./lens.js";
import { CELL } from "./outline.js";

/** @import {Lens} from "./lens.js" */

/** The paper beyond the grid, in drawing units. */
export const MARGIN = 32;

/** Landmarks, as shares of the map's width and height, and a size. */
const HILLS = [
  [0.2, 0.22, 150],
  [0.52, 0.8, 190],
  [0.83, 0.3, 160],
];
const WOODS = [
  [0.39, 0.17, 9],
  [0.27, 0.8, 7],
  [0.63, 0.33, 6],
  [0.76, 0.84, 10],
  [0.05, 0.55, 3],
  [0.95, 0.09, 4],
];

/** @param {number} x @param {number} y @param {number} size */
function hill(x, y, size) {
  /** @param {number} ring */
  const contour = (ring) =>
    times(64, (step) => {
      const angle = (step * Math.PI) / 32;
      const wobble = 1 + 0.17 * Math.sin(2 * angle + size) + 0.1 * Math.sin(3 * angle + x + ring * 0.3);
      const radius = size * (1 - ring * 0.21) * wobble;
      return [
        Math.round(x + radius * 1.35 * Math.cos(angle)),
        Math.round(y + radius * 0.8 * Math.sin(angle)),
      ];
    });
  return times(5, (ring) => s("path", { class: "hill", d: `M${contour(ring).join(" ")}z` }));
}

/** @param {number} x @param {number} y @param {number} trees */
function wood(x, y, trees) {
  const spots = times(trees, (i) => [
    x + 36 * Math.sqrt(i) * Math.cos(i * 2.4),
    y + 25 * Math.sqrt(i) * Math.sin(i * 2.4),
  ]).sort((a, b) => a[1] - b[1]);
  const [fir, oak] = [
    "h-13l8-13h-4l9-18 9 18h-4l8 13z",
    "c-18 2-18-16-10-17c-2-15 22-15 20 0c8 1 8 19-10 17z",
  ];
  return spots.map((spot, i) => s("path", { class: "tree", d: `M${spot}v8v-8${i % 3 ? fir : oak}` }));
}

/** @param {Lens} lens */
function compass(lens) {
  const [x, y] = [lens.upright ? lens.width - 1 : 1, lens.height - 1];
  return s(
    "g",
    { class: "compass", transform: `translate(${x * CELL} ${y * CELL}) rotate(${lens.upright ? -90 : 0})` },
    s("circle", { r: 40 }),
    s("circle", { r: 46 }),
    times(4, (i) => [
      s("path", { d: "M0 0l-7-7 7-30 7 30z", transform: `rotate(${i * 90 + 45})` }),
      s("path", { d: "M0 0l10-10-10-50z", transform: `rotate(${i * 90})` }),
      s("path", { class: "dark", d: "M0 0l-10-10 10-50z", transform: `rotate(${i * 90})` }),
    ]),
    s("text", { y: -76 }, "N"),
  );
}

/** @param {Lens} lens */
function labels({ upright, width, height }) {
  /** @param {number} cells */
  const edges = (cells) => [-MARGIN / 2, cells * CELL + MARGIN / 2];
  return [
    ...edges(height).map((y) =>
      times(width, (x) => s("text", { x: (x + 0.5) * CELL, y }, upright ? x + 1 : letter(x))),
    ),
    ...edges(width).map((x) =>
      times(height, (y) => s("text", { x, y: (y + 0.5) * CELL }, upright ? letter(height - 1 - y) : y + 1)),
    ),
  ];
}

/** @param {Lens} lens */
export function ground(lens) {
  const [width, height] = [lens.width * CELL, lens.height * CELL];
  const grid = [
    ...times(lens.width, (x) => `M${x * CELL} 0v${height}`),
    ...times(lens.height, (y) => `M0 ${y * CELL}h${width}`),
  ];
  return [
    s(
      "svg",
      { width, height },
      HILLS.map(([x, y, size]) => hill(x * width, y * height, size)),
      WOODS.map(([x, y, trees]) => wood(x * width, y * height, trees)),
    ),
    s("path", { class: "survey", d: grid.join("") }),
    compass(lens),
    s("rect", { class: "frame", width, height }),
    ...labels(lens),
  ];
}
