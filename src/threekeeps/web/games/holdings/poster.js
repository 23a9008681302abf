/** The game's picture on the home page: a Claimer has cut a neck, and the limb comes away. */

import { s } from "../../shell/dom.js";
import { figure } from "./figures.js";

const PAINTS = [
  ["#27507f", "#8dbde6"],
  ["#8a401b", "#f2ad72"],
];

/** A tile is its seat and one or two bars of cells, each as four digits: column, row, width, depth. */
function tile(/** @type {string} */ code) {
  const [seat, ...bars] = code.split(" ");
  const [edge, face] = PAINTS[+seat];
  const d = bars
    .map((bar) => [...bar].map((digit) => +digit * 50))
    .map(([x, y, w, h]) => `M${x + 9} ${y + 9}h${w - 18}v${h - 18}h${18 - w}z`)
    .join("");
  /** @type {(paint: string, width: number, down: number) => SVGElement} */
  const coat = (paint, width, down) =>
    s("path", { d, fill: paint, stroke: paint, "stroke-width": width, transform: `translate(0 ${down})` });
  return [coat(edge, 14, 8), coat(edge, 14, 0), coat(face, 10, 0)];
}

/** @type {(kind: string, seat: number, x: number, y: number, size: number) => SVGElement} */
const stand = (kind, seat, x, y, size) =>
  s("g", { transform: `translate(${x} ${y}) scale(${size})` }, figure(kind, seat));

export function poster() {
  const flat = { transform: "matrix(1 .04 -.2 .66 30 52)" };
  const grid = [..."012345678"].map((n) => `M${+n * 50} 0v300M-50 ${+n * 50}h500`).join("");
  const glow = [s("stop", { "stop-color": "#ffd27a" }), s("stop", { offset: 1, "stop-color": "#7a3b2a" })];
  const dusk = [
    s("stop", { offset: 0.4, "stop-color": "#4a200000" }),
    s("stop", { offset: 1, "stop-color": "#3a1408cc" }),
  ];
  return s(
    "svg",
    { viewBox: "0 0 400 240", "aria-hidden": true, "stroke-linejoin": "round" },
    s("radialGradient", { id: "holdings-glow", cy: 0.25, r: 0.7 }, glow),
    s("radialGradient", { id: "holdings-dusk", r: 0.75 }, dusk),
    s("rect", { width: 400, height: 240, fill: "url(#holdings-glow)" }),
    s(
      "g",
      flat,
      s("path", { d: "M-50 0h500v300H-50z", fill: "#efe2bd" }),
      s("path", { d: grid, stroke: "#cdb98c" }),
      s("path", { d: "M106 8h190v38H106z", fill: "#0002" }),
      ["1 6122", "1 5113", "0 0222", "0 2331 3312", "1 5421 6312"].map(tile),
    ),
    s(
      "g",
      { transform: "translate(0 2) rotate(5 330 70)" },
      s("g", flat, ["1 2040"].map(tile)),
      stand("workshop", 1, 152, 52, 0.5),
      s("g", { transform: "rotate(-35 222 46)" }, stand("ram", 1, 222, 46, 0.5)),
    ),
    s("path", {
      d: "M258 95l10-9 6 9 9-9 6 10 9-9 7 10",
      fill: "none",
      stroke: "#fff",
      "stroke-width": 4,
    }),
    s("rect", { width: 400, height: 240, fill: "url(#holdings-dusk)" }),
    stand("castle", 1, 350, 108, 0.92),
    stand("castle", 0, 50, 134, 0.98),
    stand("claimer", 0, 218, 146, 1.05),
    stand("blade", 0, 150, 178, 0.85),
    stand("blade", 1, 298, 186, 0.85),
  );
}
