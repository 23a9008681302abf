/** The fortress seen from above, drawn round (0, 0) in a square 640 across. Space 0 is at the top. */

import { disc, dot, GOLD, INK, line, put, repeat, shape, wash } from "./pen.js";

export const SIZE = 640;
export const VIEW_BOX = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;
export const SPACES = 20;
export const RADIUS = { gate: 292, outer: 243, middle: 184, inner: 126 };
const STEP = 360 / SPACES;

/** @type {(radius: number, degrees: number) => [number, number]} */
export function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [Math.round(radius * Math.sin(angle) * 10) / 10, Math.round(radius * -Math.cos(angle) * 10) / 10];
}

/** @type {(inside: number, outside: number, from: number, to: number) => string} */
const sector = (inside, outside, from, to) =>
  `M${polar(outside, from)}A${outside} ${outside} 0 0 1 ${polar(outside, to)}` +
  `L${polar(inside, to)}A${inside} ${inside} 0 0 0 ${polar(inside, from)}Z`;

/** @type {(radius: number, colour: string, width: number, more?: string) => string} */
const ring = (radius, colour, width, more = "") =>
  `<circle r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="butt" ${more}/>`;

/** @type {(x: number, y: number, number: number, size: number, colour: string) => string} */
const numeral = (x, y, number, size, colour) =>
  `<text x="${x}" y="${y + size * 0.35}" text-anchor="middle" font-family="Palatino,'Times New Roman',serif" ` +
  `font-weight="700" font-size="${size}" fill="${colour}" stroke="none">${number}</text>`;

/** Unevenness that is the same on every visit, from 0 to 1. @param {number} index */
const grain = (index) => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/** Courses of flagstones. @type {(inside: number, outside: number, courses: number, tones: string[]) => string} */
function paving(inside, outside, courses, tones) {
  const depth = (outside - inside) / courses;
  const stones = repeat(courses, (course) => {
    const near = inside + course * depth;
    const count = Math.round(near / 4.2);
    return repeat(count, (stone) => {
      const from = ((stone + course * 0.4) * 360) / count;
      const tone = tones[Math.floor(grain(stone + near) * tones.length)];
      return shape(sector(near, near + depth, from, from + 360 / count), tone);
    });
  });
  return `<g stroke="#3a2a1c30" stroke-width=".9">${stones}</g>`;
}

/** A low wall between two rings, open where a line crosses it. @param {number} radius */
function parapet(radius) {
  const gap = 400 / radius;
  const pieces = repeat(SPACES, (index) =>
    sector(radius - 4.5, radius + 4.5, index * STEP + gap, (index + 1) * STEP - gap),
  );
  return (
    put({ x: 2, y: 4 }, wash(pieces, INK, 0.35)) +
    shape(pieces, "#8b8880") +
    line(
      repeat(SPACES * 4, (joint) =>
        joint % 4 ? `M${polar(radius - 4, joint * 4.5)}L${polar(radius + 4, joint * 4.5)}` : "",
      ),
      "#4f4c4a",
    )
  );
}

/** @param {number} index */
function gateTower(index) {
  const [x, y] = polar(RADIUS.gate, index * STEP);
  return put(
    { x, y },
    dot(2, 5, 24, INK, 0.4),
    disc(0, 0, 23, "#55534f"),
    ring(20, "#b4b0a4", 5, `stroke-dasharray="10.2 5.5"`),
    disc(0, 0, 16.5, "#2b2733"),
    numeral(0, 0, index % 10, 24, "#fbeecb"),
  );
}

const moat = () =>
  dot(0, 0, 319, "#2c4a3a") +
  dot(0, 0, 316, "#24586a") +
  ring(309, "#4a8c9c", 1.5, `stroke-dasharray="14 19 5 26"`) +
  dot(1, 4, 303, INK, 0.35);

const curtainWall = () =>
  ring(280, "#26171a55", 18) +
  ring(289, INK, 26.4) +
  paving(277, 301, 2, ["#85827b", "#7a7872", "#908c83"]) +
  ring(298, "#45433f", 6) +
  ring(298, "#b4b0a4", 5, `stroke-dasharray="9.6 6"`);

function lines() {
  const spokes = repeat(
    SPACES,
    (index) => `M${polar(RADIUS.inner, index * STEP)}L${polar(RADIUS.outer, index * STEP)}`,
  );
  /** @type {(colour: string, width: number) => string} */
  const coat = (colour, width) =>
    line(spokes, colour, width) +
    [RADIUS.outer, RADIUS.middle, RADIUS.inner].map((r) => ring(r, colour, width)).join("");
  const entries = repeat(SPACES, (index) => put({ turn: index * STEP }, wash("M-6-270H6L0-261Z", "#3d2f22")));
  return coat("#4a3826", 7) + coat("#f3e3b8", 4) + entries;
}

const spaces = () =>
  [RADIUS.outer, RADIUS.middle, RADIUS.inner]
    .map((radius) =>
      repeat(SPACES, (index) => {
        const [x, y] = polar(radius, index * STEP);
        return (
          dot(x, y, 16.5, "#4a3826") +
          dot(x, y, 15, "#f3e3b8") +
          dot(x, y, 11.5, "#b9a273") +
          dot(x + 0.5, y + 1, 10.5, "#dcc896") +
          numeral(x, y, index, 13, "#6f5a36")
        );
      }),
    )
    .join("");

const keep = () =>
  dot(3, 7, 96, INK, 0.4) +
  disc(0, 0, 95, "#55534f") +
  ring(90, "#b4b0a4", 8, `stroke-dasharray="18.3 10" stroke-dashoffset="23.3"`) +
  disc(0, 0, 84, "#5c1622") +
  repeat(SPACES, (index) => put({ turn: index * STEP }, wash("M0 0L-6.5-82H6.5Z", "#7d2030"))) +
  ring(79, GOLD, 1.6) +
  ring(82, "#26171a66", 5);

export const fortress = () =>
  [
    moat(),
    paving(213, 278, 4, ["#7f9461", "#778c5b", "#879b67", "#7b905e"]),
    paving(155, 213, 4, ["#b3a07c", "#aa9773", "#bba987", "#a69270"]),
    paving(94, 155, 4, ["#a7a6a3", "#9d9d9c", "#b2b0ab", "#979899"]),
    curtainWall(),
    parapet(213.5),
    parapet(155),
    lines(),
    spaces(),
    keep(),
    repeat(SPACES, gateTower),
  ].join("");
