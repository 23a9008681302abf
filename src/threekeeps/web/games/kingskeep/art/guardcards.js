/** The pictures on guard movement cards. */

import { polar } from "./fortress.js";
import {
  disc,
  dot,
  GOLD,
  glow,
  IVORY,
  line,
  put,
  repeat,
  rod,
  shape,
  sky,
  sparkle,
  WOOD,
  wash,
} from "./pen.js";
import { PIECES } from "./pieces.js";
import { masonry, rays } from "./scenery.js";

const WALL = masonry("#6a3a3c", "#3a2228");
const RING_RADIUS = { outer: 41, middle: 29, inner: 17 };

/** One ring of three, with arrows that go its way round. @type {(ring: string, clockwise: boolean) => string} */
function turningRing(ring, clockwise) {
  const rings = Object.entries(RING_RADIUS).map(([name, radius]) => {
    const circle = `M0 ${-radius}a${radius} ${radius} 0 1 0 .1 0`;
    if (name !== ring) return line(circle, "#ffffff55", 2);
    const head = (/** @type {number} */ n) => {
      const [x, y] = polar(radius, n * 90 + 45);
      return put({ x, y, turn: n * 90 + (clockwise ? 45 : 225) }, shape("M-5-7L8 0L-5 7Z", IVORY));
    };
    return rod(circle, GOLD, 4) + repeat(4, head);
  });
  return put(
    { x: 60, y: 50 },
    ...rings.toSorted((a, b) => a.length - b.length),
    put({ scale: 0.4 }, PIECES.crown),
  );
}

/** @param {"senior" | "apprentice"} guard */
const inTheGateway = (guard) => [
  WALL,
  shape("M28 101V44Q28 10 60 10T92 44V101Z", "#241820"),
  wash("M28 100L44 80H76L92 100Z", "#ffd77a", 0.3),
  glow(60, 54, 34, "#ffd77a"),
  put({ x: 60, y: 54, scale: 1.5 }, PIECES[guard]),
];

const patrol = () => [
  WALL,
  disc(96, 52, 14, "#dcc896"),
  put({ x: 30, y: 52, scale: 1.2 }, PIECES.senior),
  put({ x: 67, y: 52, scale: 0.8 }, PIECES.arrow),
];

const generalMuster = () => [
  WALL,
  rays("#ffd77a", 0.14),
  glow(60, 32, 34, "#ffd77a"),
  rod("M34 9H86", WOOD, 4),
  line("M32 24Q26 34 31 45M24 20Q16 34 23 49M88 24Q94 34 89 45M96 20Q104 34 97 49", IVORY, 1.6),
  put(
    { x: 60, y: 10, turn: -12 },
    disc(3, 42, 4.4, "#a5701c"),
    shape("M0 2Q12 2 13 18Q14 32 21 39H-21Q-14 32-13 18Q-12 2 0 2Z", GOLD),
    line("M-15 32H15M-12 13H12", "#a5701c", 1.3) + line("M6 8Q9 14 9 26", "#fff3c4", 1.8),
  ),
  repeat(5, (n) => put({ x: 14 + n * 23, y: 79, scale: 0.68 }, n % 2 ? PIECES.apprentice : PIECES.senior)),
];

/** The fortress with one half manned. @type {(side: 1 | -1) => string} */
const halfManned = (side) =>
  put(
    { x: 60 - side * 8, y: 50 },
    disc(0, 0, 43, "#4a4048"),
    wash(`M0-42.5A42.5 42.5 0 0 ${side > 0 ? 1 : 0} 0 42.5Z`, "#e9cf98"),
    line("M0-31a31 31 0 1 0 .1 0M0-43V43", "#26171a70", 1.6),
    disc(0, 0, 13, "#7d2030") + put({ scale: 0.45 }, PIECES.crown),
    repeat(4, (post) => {
      const [x, y] = polar(31, side * (25 + post * 43));
      return put({ x, y, scale: 0.56 }, post % 2 ? PIECES.apprentice : PIECES.senior);
    }),
  );

const eastWatch = () => [
  sky("#6f8fc0", "#f6c27a"),
  glow(108, 50, 44, "#fff3b0"),
  dot(108, 50, 17, "#ffe08a"),
  halfManned(1),
];

const westWatch = () => [
  sky("#232452", "#b5503c"),
  wash("M16 6A12 12 0 1 0 25 24A10 10 0 0 1 16 6Z", "#eef0dc"),
  sparkle(8, 44, 2.4) + sparkle(112, 12, 3) + sparkle(14, 80, 2),
  halfManned(-1),
];

/** @type {Record<string, () => string[]>} */
export const GUARD_CARDS = {
  ...Object.fromEntries(
    Object.keys(RING_RADIUS).flatMap((ring) => [
      [`${ring}_clockwise`, () => [WALL, turningRing(ring, true)]],
      [`${ring}_anticlockwise`, () => [WALL, turningRing(ring, false)]],
    ]),
  ),
  senior_returns: () => inTheGateway("senior"),
  apprentice_returns: () => inTheGateway("apprentice"),
  patrol,
  general_muster: generalMuster,
  east_watch: eastWatch,
  west_watch: westWatch,
};
