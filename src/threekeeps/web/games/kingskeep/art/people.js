/** The parts that figures share. A head is drawn round (0, 0) and looks to the right; a weapon points up from its grip. */

import {
  disc,
  dot,
  GOLD,
  INK,
  IRON,
  LEATHER,
  line,
  put,
  rod,
  STEEL,
  shadow,
  shape,
  shine,
  WOOD,
  wash,
} from "./pen.js";

export const SKIN = { pale: "#f6d2b3", fair: "#eebb92", tan: "#d79a68", brown: "#a86a43", dark: "#7d4b30" };

/** Where a head sits on a card. */
export const HEAD = { x: 59, y: 37.5, scale: 1.15 };

const BROWS = {
  calm: "M-6.4-4.6Q-3-6.4 .2-4.9M4.8-4.9Q7.6-6.4 10.4-4.6",
  stern: "M-6.6-5.8L.6-3.4M4.4-3.4L10.6-5.8",
  high: "M-6.4-5.4Q-3-8.2 .2-6.2M4.8-6.2Q7.6-8.2 10.4-5.4",
  sly: "M-6.6-5L.6-3.6M4.6-5.2Q7.8-8.4 10.6-5.8",
  worried: "M-6.6-3.8Q-2.6-4.4 .2-6.8M4.8-6.8Q7-4.4 10.6-3.8",
};

export const MOUTHS = {
  none: "",
  set: line("M-1.4 9.8Q2.6 9 6.4 9.8"),
  smile: line("M-2 8.6Q2.6 12.2 7 8.6"),
  smirk: line("M-1.4 9.8Q4 10.8 7.2 7.8"),
  frown: line("M-1.6 10.8Q2.6 7.8 6.6 10.8"),
  grin: shape("M-2.8 8.2Q2.6 9.4 7.8 8Q6.4 12.6 2.6 12.6T-2.8 8.2Z", "#fff"),
  roar: shape("M-2.4 8H7.4Q7.4 14 2.6 14T-2.4 8Z", "#6d1620") + wash("M-1.6 8.5H6.7L6.4 10H-1.2Z", "#fff"),
};

/** @type {(x: number, look: number) => string} */
const openEye = (x, look) =>
  wash(`M${x - 2.7} -.8Q${x} -4 ${x + 2.7} -.8Q${x} 2 ${x - 2.7} -.8Z`, "#fff") +
  dot(x + look, -1, 1.4) +
  line(`M${x - 2.8} -.9Q${x} -4 ${x + 2.8} -.9`);

/** @type {(x: number) => string} */
const shutEye = (x) => line(`M${x - 2.6} -1.2Q${x} 1.2 ${x + 2.6} -1.2`);

/** @param {{brows?: keyof typeof BROWS, hair?: string, look?: number, shut?: boolean}} mood */
export const eyes = ({ brows = "calm", hair = INK, look = 0.6, shut = false }) =>
  [-3, 7.4].map((x) => (shut ? shutEye(x) : openEye(x, look))).join("") + line(BROWS[brows], hair, 1.6);

/** @param {Parameters<typeof eyes>[0] & {skin: string, mouth?: keyof typeof MOUTHS, jaw?: number}} looks */
export function face({ skin, mouth = "set", jaw = 0, ...mood }) {
  return [
    shape("M-6.5 8V21Q0 27 6.5 21V8Z", skin),
    shadow("M-6.5 8V17Q0 20.5 6.5 17V8Z"),
    shape(
      `M-11-6C-11-18 12.5-18 12.5-6V2C${12.5 + jaw} ${10 + jaw} ${7 + jaw} 15.5 2 15.5C${-4 - jaw} 15.5 ${-11 - jaw} ${10 + jaw} -11 2Z`,
      skin,
    ),
    wash("M-11-6Q-10-13-5-14Q-9-4-7 4Q-5 12 1 15.3C-5 15-11 9-11 2Z", "#7a2c1c", 0.18),
    shape("M-10.4-1.5C-15-4-15 5-10.2 5", skin),
    dot(-4.2, 4.6, 2.5, "#e0503c", 0.2),
    dot(9.4, 4.4, 2, "#e0503c", 0.2),
    eyes(mood),
    line("M3 0L5.2 4.8Q4 6.4 1.6 5.8", INK, 0.8),
    MOUTHS[mouth],
  ].join("");
}

/** @param {string} hair */
export const moustache = (hair) =>
  shape("M3 6.6C-1 4.8-3 9-8 8C-5 12 1 11 3 8.6C5 11 10.5 12 13 8C9 9 7 4.8 3 6.6Z", hair);

/** A full beard that reaches down to `length`. @type {(hair: string, length: number) => string} */
export const beard = (hair, length) =>
  shape(
    `M-11 1Q-8 8-3 7.5Q3 5 8 7.5Q11 7 12.5 1C17 ${length * 0.6} 9 ${length - 3} 2.5 ${length}C-5 ${length - 3} -15 ${length * 0.6} -11 1Z`,
    hair,
  ) +
  line(
    `M-5 13Q-5 ${length - 7} -2 ${length - 5}M9 13Q9 ${length - 7} 6.5 ${length - 5}M2.5 15V${length - 3}`,
    "#00000040",
    0.8,
  );

/** Shoulders and chest, under a head at `HEAD`. @type {(cloth: string, half?: number) => string} */
export const torso = (cloth, half = 23) =>
  shape(
    `M${62 - half} 102L${60 - half} 72Q${60 - half} 61 52 57Q60 64 68 57Q${60 + half} 61 ${60 + half} 72L${58 + half} 102Z`,
    cloth,
  ) + shadow(`M${62 - half} 102L${60 - half} 72Q${60 - half} 63 48 59Q${66 - half} 76 ${71 - half} 102Z`);

/** @type {(x: number, y: number, skin: string, turn?: number) => string} */
export const fist = (x, y, skin, turn = 0) =>
  put(
    { x, y, turn },
    shape("M-4.6-2Q-4.6-5-1.5-5H2Q5-5 5-2V2.5Q5 5 2 5H-1.5Q-4.6 5-4.6 2Z", skin),
    line("M.5-2.2H4.8M.5 .2H4.8M.5 2.6H4.6", INK, 0.6),
  );

/** @param {number} length */
export const sword = (length) =>
  shape(`M-3-7V${7 - length}L0 ${-length}L3 ${7 - length}V-7Z`, "#eef3f6") +
  wash(`M0-7V${1 - length}L2.5 ${7 - length}V-7Z`, "#9fadba") +
  rod("M0-6V7", LEATHER, 2.2) +
  rod("M-7.5-8Q0-5.5 7.5-8", GOLD, 2) +
  disc(0, 8.5, 2.3, GOLD);

export const sabre =
  shape("M-2.5-7C-3-24-1-40 10-54C8-38 5-24 3-7Z", "#eef3f6") +
  wash("M1-7C1-24 3-38 9.5-52C7.5-38 4.5-24 2.6-7Z", "#9fadba") +
  rod("M0-6V7", LEATHER, 2.2) +
  rod("M-6-6H6", GOLD, 2);

export const axe =
  rod("M0 30V-34", WOOD, 2.6) +
  shape("M-3-31H3Q9-31 13-37Q20-25 13-13Q9-22 3-23H-3Z", STEEL) +
  shine("M13.5-32Q16-25 13.5-19");

export const pickaxe =
  rod("M0 16V-44", WOOD, 3) +
  shape("M-24-32Q-13-45 0-45T24-32Q12-39 0-38.5T-24-32Z", STEEL) +
  shape("M-3.4-47H3.4V-36H-3.4Z", IRON);

/** @param {number} length */
export const spear = (length) =>
  rod(`M0 40V${16 - length}`, WOOD, 2.2) +
  shape(`M0 ${-length}Q6 ${12 - length} 1.5 ${18 - length}H-1.5Q-6 ${12 - length} 0 ${-length}Z`, "#eef3f6") +
  line(`M0 ${4 - length}v13`, IRON, 0.7);

/** @type {(x: number, y: number, r?: number) => string} */
export const coin = (x, y, r = 3.4) =>
  disc(x, y, r, GOLD) + dot(x, y, r * 0.55, "#c98c1e") + dot(x - r * 0.1, y - r * 0.1, r * 0.45, "#fbe08a");
