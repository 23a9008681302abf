/** Guards, tokens and small signs. Each is drawn round (0, 0) in a square 40 across. */

import { disc, dot, GOLD, INK, IVORY, line, put, rod, STEEL, shadow, shape, WOOD, wash } from "./pen.js";
import { SKIN, sword } from "./people.js";

const HEATER = "M-16-16Q0-20 16-16V-2Q16 12 0 18.5Q-16 12-16-2Z";
const CROWN = "M-14 10L-17-9L-7-1L0-13L7-1L17-9L14 10Z";

/** A Senior is a pointed shield and an Apprentice a round counter, so colour is never all that differs. */
const senior =
  put({ x: 0.5, y: 1.5 }, shape(HEATER, "#4a0d14")) +
  shape(HEATER, GOLD) +
  put({ scale: 0.86 }, wash(HEATER, "#a81c28")) +
  shape("M-8-7Q-8-13 0-13T8-7V5L0 10L-8 5Z", STEEL) +
  shadow("M0-13Q8-13 8-7V5L0 10Z") +
  line("M-5.5-4H5.5M0-4V5", INK, 2.4);

const apprentice =
  disc(0.5, 2, 15.5, "#0f2c55") +
  disc(0, 0, 15.5, "#e9f3ff") +
  dot(0, 0, 13.3, "#3b93ee") +
  shape("M-6-2H6V3Q6 9.5 0 9.5T-6 3Z", SKIN.fair) +
  dot(-2.4, 2.4, 1.05) +
  dot(2.4, 2.4, 1.05) +
  shape("M-7-3Q-7-11 0-11T7-3L11 0Q0-2.5-11 0Z", "#eef3f6");

const crown =
  shape(CROWN, GOLD) +
  shape("M-14 8H14V14H-14Z", "#d99a2b") +
  disc(-17, -9, 2.2, GOLD) +
  disc(0, -13, 2.2, GOLD) +
  disc(17, -9, 2.2, GOLD) +
  dot(0, 3, 2.4, "#c0302c");

const skull =
  shape("M-8 15V9Q-15 6-15-3C-15-21 15-21 15-3Q15 6 8 9V15Z", IVORY) +
  dot(-6, -1, 4) +
  dot(6, -1, 4) +
  wash("M0 3L2.5 8H-2.5Z", INK) +
  line("M-3 11V15M3 11V15", INK, 1.4);

const swords =
  put({ x: -10, y: 10, turn: 45, scale: 0.86 }, sword(46)) +
  put({ x: 10, y: 10, turn: -45, scale: 0.86 }, sword(46));

/** @type {(x: number, y: number, turn: number, fill: string) => string} */
const leaf = (x, y, turn, fill) =>
  put({ x, y, turn }, shape("M-10-14H10V14H-10Z", IVORY), wash("M-8-12H8V12H-8Z", fill));

const ARROW = "M-15-5H2V-13L17 0L2 13V5H-15Z";

export const PIECES = {
  senior,
  apprentice,
  crown,
  skull,
  swords,
  coin:
    disc(0, 0, 18, GOLD) +
    dot(0, 0, 13.5, "#c98c1e") +
    dot(-0.6, -0.6, 12.4, "#f8d466") +
    put({ scale: 0.5 }, wash(CROWN, "#b87c14")),
  purse: disc(0, 0, 18.5, GOLD) + dot(0, 0, 15.4, "#c98c1e") + dot(-0.4, -0.4, 14.6, "#fbdf85"),
  strength: shape(HEATER, STEEL) + put({ scale: 0.84 }, wash(HEATER, "#2b3140")),
  weakness:
    shape("M0-18Q14 0 14 6A14 13 0 0 1-14 6Q-14 0 0-18Z", "#c9a5f5") +
    line("M2-8L-3 1L4 6L-1 15", "#3d1a6b", 2.4),
  first:
    shape("M0-19L17-9.5V9.5L0 19L-17 9.5V-9.5Z", IVORY) +
    wash("M0-15.5L14-7.7V7.7L0 15.5L-14 7.7V-7.7Z", "#b82834") +
    put({ x: -0.5, scale: 0.85 }, wash("M-6-6L1-11H4V7H8V11H-6V7H-2V-4L-5-2Z", "#fff")),
  deck: leaf(-4, 2, 0, "#24477f") + leaf(0, 0, 0, "#24477f") + leaf(4, -2, 0, "#3563ab"),
  hand: leaf(-7, 2, -20, "#24477f") + leaf(0, -1, 0, "#24477f") + leaf(7, 2, 20, "#3563ab"),
  discard: leaf(-2, 0, -24, "#a8946a") + leaf(3, 0, 14, "#cdbb8f"),
  tower:
    shape("M-10 17L-8-5L-12-9V-17H-7V-13H-3V-17H3V-13H7V-17H12V-9L8-5L10 17Z", GOLD) +
    wash("M-3.5 17V8Q0 2 3.5 8V17ZM-1-6H1V0H-1Z", INK),
  eye: shape("M-18 0Q0-19 18 0Q0 19-18 0Z", IVORY) + disc(0, 0, 7, "#5d4a94") + dot(0, 0, 3),
  bow:
    line("M-9-17V17", IVORY, 1.4) +
    rod("M-9-17Q15 0-9 17", WOOD, 3) +
    rod("M-14 0H12", IVORY, 1.2) +
    shape("M11-4L19 0L11 4Z", STEEL),
  boulder:
    shape("M-14-7L-4-15L9-12L16 0L10 13L-5 15L-15 6Z", "#8d8a8c") + shadow("M-15 5L0 5L16 0L10 13L-5 15Z"),
  arrow: shape(ARROW, IVORY),
  die:
    shape("M0-19L18-4L17 7L0 19L-17 7L-18-4Z", "#cdbf9c") +
    shape("M0-19L12.5 6.5L0 13L-12.5 6.5Z", "#fffaea") +
    line("M12.5 6.5L17 7M-12.5 6.5L-17 7M0 13V19"),
};

/** Each seat has a colour and a charge of its own. */
const HERALDRY = [
  ["#f0bf45", wash("M0-11L3-3.5L11-3.5L4.7 1.7L7 10L0 5.2L-7 10L-4.7 1.7L-11-3.5L-3-3.5Z", INK)],
  ["#1d8a70", wash("M4-10A10 10 0 1 0 10 4A8.5 8.5 0 0 1 4-10Z", "#fff")],
  ["#7a48b8", wash("M-3-11H3V-3H10V3H3V11H-3V3H-10V-3H-3Z", "#fff")],
  ["#ee7f2d", wash("M-11 3L0-9L11 3V10L0-2L-11 10Z", INK)],
  ["#f1ece0", wash("M0-12L9 0L0 12L-9 0Z", INK)],
  ["#c2387c", dot(-5.5, -4, 4.2, "#fff") + dot(5.5, -4, 4.2, "#fff") + dot(0, 5.5, 4.2, "#fff")],
];

export const SEAT_COLOURS = HERALDRY.map(([colour]) => colour);

/** A seat's hanging banner, which also stands for its army. @param {number} seat */
export const banner = (seat) =>
  shape("M-14-16H14V19L0 12L-14 19Z", HERALDRY[seat][0]) +
  shadow("M-14-16H14V-12H-14Z") +
  put({ y: -1.5, scale: 0.92 }, HERALDRY[seat][1]) +
  rod("M-17-17H17", GOLD, 2);
