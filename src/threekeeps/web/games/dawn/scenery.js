/** The backdrop: a night sky over wooded hills, and the dial on which the moon counts the turns. */

import { h, s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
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

function distantKeep() {
  const walls =
    "M-90 160-52 70V22h-4l15-30 15 30h-4v18h12v-62h-4v-14h7v6h7v-6h8v6h7v-6h8v6h7v-6h7v14h-4v50h14V0h-4l14-32L67 0h-4v70l50 90z";
  const windows = "M3-8h5V2H3zM-43 32h4v8h-4zM50 12h4v8h-4zM-6 24h4v8h-4z";
  return s(
    "g",
    { transform: "translate(1400 560)" },
    s("path", { d: walls }),
    s("path", { class: "windows", d: windows }),
  );
}

export function sky() {
  const next = scatter(20251);
  const star = () =>
    s("circle", {
      cx: next() * 1600,
      cy: next() ** 1.5 * 640,
      r: 0.8 + next() ** 4 * 1.7,
      opacity: 0.2 + next(),
    });
  const frame = { viewBox: "0 0 1600 900", preserveAspectRatio: "xMidYMax slice" };
  return h(
    "div",
    { class: "sky", "aria-hidden": true },
    s("svg", { ...frame, class: "stars" }, times(380, star)),
    h("div", { class: "sunrise" }),
    s(
      "svg",
      { ...frame, class: "hills" },
      s("g", { class: "far" }, s("path", { d: ridge(7, 660, 42) }), distantKeep()),
      s("path", { class: "near", d: ridge(11, 750, 78) }),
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
    s("path", { class: "moon", d: "M3-14a14 14 0 1 0 0 28c2 0 4 0 6-1A14.5 14.5 0 0 1 3-14z" }),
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
