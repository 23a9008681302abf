/** Till Dawn's picture on the home page: the Heart, a wall and a lantern, and who has come for it. */

import { s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { artUrl } from "./figures.js";
import { gradient, shape } from "./paint.js";

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @param {string} name
 */
const glow = (cx, cy, r, name) => s("circle", { cx, cy, r, fill: `url(#dawn-${name})` });

/**
 * One of the game's own drawings, standing on a point.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const figure = (name, x, y, size) =>
  s("image", {
    href: artUrl(name),
    x: x - size / 2,
    y: y - size * 0.9,
    width: size,
    height: size,
  });

/**
 * @param {number} count
 * @param {(index: number) => string} make
 */
const repeat = (count, make) => times(count, make).join("");

function backdrop() {
  const stars = repeat(46, (n) => `M${(n * n * 37 + n * 91) % 400} ${(n * n * 13 + n * 29) % 96}h0`);
  const pines = repeat(40, (n) => `M${n * 11 - 8} 136l9 ${-26 - ((n * n * 7) % 23)}L${n * 11 + 10} 136z`);
  const merlons = repeat(17, (n) => `M${n * 25 - 4} 122h15v12h-15z`);
  const joints = repeat(15, (n) => `M${n * 44 - 108} 150L${n * 96 - 472} 240`);
  return [
    shape("url(#dawn-sky)", "M0 0h400v140H0z"),
    shape("none", stars, { stroke: "#e6ecff", "stroke-width": 1.4, "stroke-linecap": "round" }),
    glow(70, 46, 60, "moon"),
    shape("#f4f1ff", "M74 24a22 22 0 1 0 14 38A23 23 0 0 1 74 24z"),
    glow(350, 140, 130, "warm"),
    shape("#141a40", pines),
    shape("#3a4270", `${merlons}M0 132h400v20H0z`),
    shape("url(#dawn-floor)", "M0 150h400v90H0z"),
    shape("none", `${joints}M0 150h400M0 164h400M0 183h400M0 210h400`, {
      stroke: "#141a36",
      "stroke-width": 1.6,
    }),
  ];
}

export function poster() {
  const shadows = [
    [52, 208],
    [122, 222],
    [200, 210],
    [284, 214],
    [352, 224],
  ];
  return s(
    "svg",
    { viewBox: "0 0 400 240", "aria-hidden": true },
    gradient("linearGradient", "sky", ["#090c26", "#232c66", "#8a5a8c"]),
    gradient("linearGradient", "floor", ["#2a3358", "#43527f"]),
    gradient("radialGradient", "moon", ["#cfdcff66", "#cfdcff18", "#cfdcff00"]),
    gradient("radialGradient", "warm", ["#ffd27acc", "#ffa04a44", "#ff904000"]),
    gradient("radialGradient", "heart", ["#ffc096dd", "#ff505a55", "#ff505a00"]),
    backdrop(),
    glow(200, 150, 92, "heart"),
    glow(284, 180, 84, "warm"),
    shadows.map(([cx, cy]) => s("ellipse", { cx, cy, rx: 34, ry: 7, fill: "#080b2288" })),
    figure("plinth", 200, 206, 104),
    figure("heart", 200, 200, 104),
    figure("seeker", 50, 202, 88),
    figure("wall", 122, 220, 62),
    figure("lantern", 284, 212, 70),
    figure("moth", 328, 122, 62),
    figure("flanker", 354, 224, 66),
  );
}
