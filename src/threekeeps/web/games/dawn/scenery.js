/** The backdrop: a night sky over wooded hills, and the dial on which the moon counts the turns. */

import { h, s } from "../../shell/dom.js";
import { TURNS } from "./tiles.js";

/**
 * Numbers from 0 to 1 that are the same on every visit, so that no star or stone ever moves.
 * @param {number} seed
 */
export function scatter(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * A ridge with pines along it.
 * @param {number} seed
 * @param {number} level
 * @param {number} tall
 */
function ridge(seed, level, tall) {
  const next = scatter(seed);
  const height = (/** @type {number} */ x) => level + 26 * Math.sin(x / 190 + seed) + 9 * Math.sin(x / 61);
  const pine = () => {
    const x = next() * 1600;
    const u = (tall * (0.55 + next() * 0.6)) / 10;
    const side = [1.5, 3, -0.8, 0, 1.7, 3.2, -1, 0, 1.9, 3.8].map((length) => length * u);
    const back = [1.9, -3.8, -1, 0, 1.7, -3.2, -0.8, 0].map((length) => length * u);
    return `M${x} ${height(x) - 9 * u}l${side}h${-6.6 * u}l${back}z`;
  };
  const hill = times(81, (index) => `${index * 20} ${height(index * 20)}`);
  return `M0 900L${hill}V900z${times(Math.round(5200 / tall), pine).join("")}`;
}

export function sky() {
  const next = scatter(20251);
  const star = () =>
    s("circle", { cx: next() * 1600, cy: next() ** 1.5 * 640, r: 0.6 + next() ** 4 * 1.7, opacity: next() });
  const frame = { viewBox: "0 0 1600 900", preserveAspectRatio: "xMidYMax slice" };
  return h(
    "div",
    { class: "sky", "aria-hidden": true },
    s("svg", { ...frame, class: "stars" }, times(260, star)),
    h("div", { class: "sunrise" }),
    s(
      "svg",
      { ...frame, class: "hills" },
      s("path", { d: ridge(7, 660, 42), opacity: 0.35 }),
      s("path", { d: ridge(11, 750, 78), opacity: 0.6 }),
      s("path", { d: ridge(4, 870, 130) }),
    ),
  );
}

/** The moon swings along the arc by the style property `--turn`, and comes down as the sun. */
export function dial() {
  const tick = (/** @type {number} */ index) =>
    s("circle", { class: "tick", cy: -150, r: 2.4, style: { "--at": index + 1 } });
  const rays = times(8, (index) => s("path", { d: "M0-17v-5", transform: `rotate(${index * 45})` }));
  const orb = s(
    "g",
    { transform: "translate(0 -150)" },
    s("circle", { class: "halo", r: 22 }),
    s("path", { class: "moon", d: "M4-13a13.500 13.500 0 1 0 9 17A11 11 0 0 1 4-13z" }),
    s("g", { class: "sun" }, s("circle", { r: 12 }), rays),
  );
  return s(
    "svg",
    { class: "dial", viewBox: "-140 -174 280 104", "aria-hidden": true },
    s("path", { class: "arc", d: "M-115-96.400A150 150 0 0 1 115-96.400" }),
    times(TURNS, tick),
    s("g", { class: "orb" }, orb),
  );
}
