// The game's picture on the home page: a Claimer at the neck of an enemy limb.

import { s } from "../../shell/dom.js";
import { figure } from "./figures.js";

/** Each tile's seat and its edge, in cells. @type {[number, string][]} */
const TILES = [
  [0, "M0 2h2v2h-2z"],
  [0, "M2 3h3v1h-1v1h-1v-1h-1z"],
  [0, "M3 2h2v1h-2z"],
  [1, "M5 1h1v2h-1z"],
  [1, "M2 0h4v1h-4z"],
  [1, "M5 3h2v1h-1v1h-1z"],
  [1, "M6 1h2v2h-2z"],
];
const FACES = ["#8dbde6", "#f2ad72"];
const EDGES = ["#27507f", "#8a401b"];

/** @type {[string, number, number, number][]} */
const FIGURES = [
  ["castle", 0, 0.5, 2.4],
  ["lodge", 0, 3, 4],
  ["blade", 0, 4, 3],
  ["claimer", 0, 4, 2],
  ["workshop", 1, 2, 0],
  ["ram", 1, 4, 0],
  ["blade", 1, 5, 3],
  ["castle", 1, 6.5, 1.4],
];

export function poster() {
  const grid = "M0 0v5M1 0v5M2 0v5M3 0v5M4 0v5M5 0v5M6 0v5M7 0v5M8 0v5M0 0h8M0 1h8M0 2h8M0 3h8M0 4h8M0 5h8";
  const paper = { stroke: "#efe2bd", "stroke-width": 0.08, fill: "none" };
  return s(
    "svg",
    { viewBox: "0 0 400 240", "aria-hidden": true },
    s("rect", { width: 400, height: 240, fill: "#efe2bd" }),
    s(
      "g",
      { transform: "translate(24 12) scale(44)", "stroke-linejoin": "round", ...paper },
      s("path", { d: grid, stroke: "#d3c198", "stroke-width": 0.02 }),
      TILES.map(([seat, d]) => [
        s("path", { d, fill: EDGES[seat], stroke: EDGES[seat], transform: "translate(0 .08)" }),
        s("path", { d, fill: FACES[seat], stroke: EDGES[seat], "stroke-width": 0.06 }),
      ]),
      FIGURES.map(([kind, seat, x, y]) =>
        s(
          "g",
          { transform: `translate(${x + 0.5} ${y + 0.5}) scale(${kind === "castle" ? 0.017 : 0.01})` },
          figure(kind, seat),
        ),
      ),
    ),
  );
}
