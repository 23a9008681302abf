/** The pictures on the cards of the siege engines. */

import {
  disc,
  dot,
  GOLD,
  glow,
  INK,
  IRON,
  LEATHER,
  line,
  put,
  repeat,
  rod,
  STEEL,
  shadow,
  shape,
  shine,
  sky,
  sparkle,
  WOOD,
  wash,
} from "./pen.js";
import { cloud, hills, masonry, tower } from "./scenery.js";

const OAK = "#b07a42";

/** @type {(x: number, y: number, r: number) => string} */
const wheel = (x, y, r) =>
  put(
    { x, y },
    disc(0, 0, r, IRON) + disc(0, 0, r - 2.4, OAK),
    repeat(3, (spoke) => put({ turn: spoke * 60 + 15 }, line(`M0 ${2.6 - r}V${r - 2.6}`, "#4d2e18", 1))),
    disc(0, 0, 2.8, STEEL),
  );

const catapult = () => [
  sky("#6fa7cf", "#f3e3b8"),
  cloud(18, 52, 0.8),
  tower(108, 52, 0.9, "#7d8aa3") + tower(96, 60, 0.6, "#7d8aa3"),
  hills("#a9b273", "#7c8a4c"),
  line("M16 58Q18 38 30 28M24 62Q26 46 35 38", "#ffffffb0", 1.4),
  rod("M68 78L72 44L94 78", "#6d4524", 4),
  rod("M66 78L44 30", OAK, 5) + line("M52 52L58 49M54 56L60 53M56 60L62 57", "#e3c592", 1.6),
  put({ x: 43, y: 27, turn: 62 }, shape("M-11-3H11Q10 8 0 8T-11-3Z", LEATHER), rod("M-11-3H11", IRON, 2)),
  line("M49 42L24 76", "#e3c592", 1.3),
  rod("M58 82L64 44L86 82", WOOD, 5),
  rod("M58 45H76", "#e3c592", 7) + line("M62 41V49M67 41V49M72 41V49", "#9a7a48"),
  shape("M14 76H102V86H14Z", WOOD) + shadow("M14 82H102V86H14Z"),
  dot(20, 81, 1.1, STEEL) + dot(58, 81, 1.1, STEEL) + dot(97, 81, 1.1, STEEL),
  wheel(34, 87, 11.5) + wheel(80, 87, 11.5),
  glow(72, 19, 19, "#ffb02e"),
  wash("M72 9Q60 8 53 17Q59 16 60 18Q55 21 54 27Q60 24 63 25L61 31Q68 30 76 28Z", "#f0702a"),
  wash("M70 12Q63 13 60 19L65 20L62 26L72 27Z", "#ffd75e"),
  shape("M65 15L71 10L79 12L83 19L79 27L70 28L65 23Z", "#8d8a8c"),
  shadow("M65 22L73 22L82 19L79 27L70 28Z") + shine("M72 13L77 14"),
];

const ramsHead =
  shape("M-6-10Q6-15 14-7L24 3Q26 10 18 11L4 10L-6 9Z", "#8f9aa6") +
  shadow("M-6 4L22 7Q22 11 18 11L4 10L-6 9Z") +
  shape("M8-4L14-2L9 0Z", "#ffd75e") +
  line("M20 4L22 5M15 8H23", INK, 0.9) +
  rod("M6-10C0-21-15-14-11-2C-8 6 2 4 1-2Q0-6-4-4", GOLD, 4.6) +
  line("M0-17L-1-11M-9-14L-5-10M-14-5L-8-4M-8 5L-6 0", "#a5701c", 0.8) +
  shine("M13-6L20 1");

const batteringRam = () => [
  masonry("#8a7f86", "#564c58"),
  shape("M88 101V40Q90 18 121 14V101Z", "#5f3b24"),
  line("M98 26V100M109 18V100", "#33200f") + rod("M89 42H121M89 78H121", IRON, 3),
  wash("M0 88Q60 82 120 90V100H0Z", "#4a3a30"),
  glow(104, 60, 26, "#ffd75e"),
  wash("M104 60L101 40L108 52L119 44L113 58L121 64L112 66L116 82L106 71L99 80Z", "#fff3c4"),
  wash("M8 40H70V84H8Z", "#241820", 0.6),
  rod("M12 42V84M64 42V84M12 84L24 70M64 84L52 70", WOOD, 4),
  line("M30 42L34 54M48 42L52 54", STEEL, 1.8),
  shape("M2 53H78V68H2Q-2 60 2 53Z", OAK),
  line("M8 58H26M40 62H48M14 64H30M58 57H68", "#6d4524") + shadow("M2 64H78V68H2Z"),
  rod("M34 53V68M52 53V68M72 53V68", IRON, 2.6),
  shape("M2 44L14 22H62L76 44Z", "#a3382c"),
  repeat(2, (row) => line(`M${10 - row * 4} ${29 + row * 7}${"q4 5 8 0".repeat(7 + row)}`, "#5f1a18")),
  rod("M13 22H63M2 44H76", WOOD, 2.6),
  put({ x: 82, y: 60, scale: 1.05 }, ramsHead),
  rod("M6 84H72", WOOD, 5),
  wheel(20, 88, 10) + wheel(58, 88, 10),
  sparkle(100, 36, 3) + sparkle(92, 84, 3),
];

export const ENGINES = { catapult, battering_ram: batteringRam };
