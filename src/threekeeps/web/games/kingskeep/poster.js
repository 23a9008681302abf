/** King's Keep on the home page: three rings of wall at dusk, and a hand of cards. */

import {
  dot,
  drawing,
  GOLD,
  glow,
  INK,
  IVORY,
  line,
  put,
  repeat,
  rod,
  STEEL,
  shadow,
  shape,
  sky,
  wash,
} from "./art/pen.js";

/** A round wall with battlements. @type {(y: number, r: number, height: number, stone: string, floor: string) => string} */
function wall(y, r, height, stone, floor) {
  const flat = r * 0.24;
  /** @type {(from: number) => string} */
  const merlons = (from) =>
    repeat(11, (index) => {
      const angle = ((index + 0.5) / 11 + from) * Math.PI;
      const half = 1 + (Math.abs(Math.sin(angle)) * r) / 15;
      return shape(`M${r * Math.cos(angle) - half} ${flat * Math.sin(angle) + 2}v-8h${half * 2}v8`, stone);
    });
  const arc = `a${r} ${flat} 0 0 0 ${2 * r} 0`;
  return put(
    { x: 236, y },
    merlons(1),
    `<ellipse rx="${r}" ry="${flat}" fill="${floor}"/>`,
    shape(`M${-r} 0v${height}${arc}v${-height}a${r} ${flat} 0 0 1 ${-2 * r} 0`, stone),
    line(
      repeat(3, (course) => `M${-r} ${((course + 1) * height) / 4}${arc}`),
      "#26171a30",
    ),
    shadow(
      `M${r} 0v${height}q0 ${flat * 0.5} ${-r * 0.45} ${flat * 0.84}v${-height}q${r * 0.45} ${-flat * 0.3} ${r * 0.45} ${-flat * 0.84}`,
    ),
    repeat(4, (slit) =>
      wash(`M${(slit - 1.5) * r * 0.44 - 1.5} ${flat * (slit % 3 ? 0.97 : 0.75) + 9}h3v9h-3Z`, "#ffd77a"),
    ),
    merlons(0),
  );
}

/** @type {(x: number, y: number, turn: number, colour: string, figure: string) => string} */
const card = (x, y, turn, colour, figure) =>
  put(
    { x, y, turn },
    `<rect x="-30" y="-43" width="60" height="86" rx="5" fill="${IVORY}"/>`,
    shape("M-25-38H25V16H-25Z", colour),
    put({ y: -10 }, figure),
    line("M-18 25H18M-12 32H12", "#8b7a5a", 2),
  );

const CROWN = shape("M-14 10L-17-9L-7-1L0-13L7-1L17-9L14 10Z", GOLD) + dot(0, 3, 2.5, "#c0302c");
const BLADE = shape("M-3 10V-17L0-23L3-17V10Z", STEEL) + rod("M-8 10H8M0 11V20", GOLD, 2.4);
const HELM =
  shape("M0-14Q-4-30-20-18Q-8-18-5-11Z", "#d33a35") +
  shape("M-13-5Q-13-16 0-16T13-5V14L0 21L-13 14Z", STEEL) +
  line("M-9-1H9M0-1V14", INK, 3.4);

export function poster() {
  const markup = drawing(
    "0 0 400 240",
    sky("#3a2352", "#f09a55", 400, 240),
    glow(236, 84, 130, "#ffcf7a"),
    wash("M0 150Q60 110 140 150T400 130V240H0Z", "#5c3a55"),
    wash("M0 190Q200 140 400 185V240H0Z", "#2f3a3c"),
    `<ellipse cx="236" cy="196" rx="158" ry="42" fill="#24586a"/>`,
    wall(162, 132, 32, "#a39a8c", "#6f8455"),
    wall(124, 88, 36, "#b8ad9b", "#8f7d5e"),
    wall(70, 44, 54, "#cfc3ac", "#7d2030"),
    shape("M222 226V210Q236 192 250 210V226Z", "#2b1a1a"),
    glow(236, 42, 36, "#ffe9a0"),
    put({ x: 236, y: 42, scale: 1.35 }, CROWN),
    card(44, 190, -16, "#d6583c", BLADE),
    card(122, 196, 16, "#5c1622", CROWN),
    card(82, 182, 0, "#3f6fb5", HELM),
  );
  const parsed = new DOMParser().parseFromString(markup, "image/svg+xml");
  return /** @type {SVGSVGElement} */ (
    document.adoptNode(parsed.querySelector("svg") ?? parsed.documentElement)
  );
}
