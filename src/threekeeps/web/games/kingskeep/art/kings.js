/** The eight Kings. Each is drawn round his own head, which fills the card. */

import {
  disc,
  dot,
  GOLD,
  INK,
  IRON,
  IVORY,
  line,
  put,
  repeat,
  rod,
  STEEL,
  shape,
  shine,
  sparkle,
  wash,
} from "./pen.js";
import { beard, coin, face, fist, MOUTHS, moustache, SKIN, sword } from "./people.js";
import { hall } from "./scenery.js";

const RUBY = "#d8334a";

/** @type {(cloth: string, fur?: string) => string} */
const robe = (cloth, fur = IVORY) =>
  shape("M-30 40Q-30 20-9 17H10Q31 20 31 40Z", cloth) +
  shape("M-8 15Q-22 16-26 26Q-16 32-8 40H-2Q-4 26-8 15ZM9 15Q23 16 27 26Q17 32 10 40H4Q6 26 9 15Z", fur) +
  [-18, -11, -8, 19, 12, 10].map((x, spot) => wash(`M${x} ${[23, 21, 30][spot % 3]}l1 3h-2Z`, INK)).join("");

/** @type {(points: string, metal?: string, gem?: string) => string} */
const crown = (points, metal = GOLD, gem = RUBY) =>
  shape(points, metal) +
  shape("M-12.5-12.5Q1-15 13.5-12.5V-8.5Q1-11-12.5-8.5Z", metal) +
  dot(2, -11.8, 1.4, gem) +
  dot(-6, -11.3, 1, gem) +
  dot(9.5, -11.3, 1, gem);

/** @type {(light: string, dark: string, ...parts: string[]) => string[]} */
const portrait = (light, dark, ...parts) => [
  hall(light, dark),
  put({ x: 59, y: 49, scale: 1.6 }, `<g stroke-width=".75">${parts.join("")}</g>`),
];

const osric = () =>
  portrait(
    "#c8553d",
    "#6e1f22",
    robe("#3a3542", "#b9ab94"),
    shape("M-11-10L-18-2L-15 0L-19 8L-14 8L-15 15L-6 10H9L17 14L15 7L19 6L13-10Z", "#2c1c24"),
    face({ skin: SKIN.tan, mouth: "none", brows: "stern", jaw: 2 }),
    beard("#2c1c24", 23) + MOUTHS.roar,
    line("M-5-8L-2 4", "#9a3226", 0.8),
    crown("M-12-11L-15-25L-8-16L-6-27L-1.5-16L1-29L4-16L8-27L10-16L16-25L13-11Z"),
    rod("M27 38L25 20", "#3a3542", 7) + fist(25, 15, IRON, -90),
  );

const aldous = () =>
  portrait(
    "#7f93a8",
    "#35445a",
    robe("#4d5f78"),
    shape("M-14-9Q-18 10-13 21Q1 28 15 21Q18 8 14-9Z", IRON),
    face({ skin: SKIN.pale, mouth: "frown", brows: "stern", hair: "#8d8d94", jaw: 3 }),
    shape("M3 6Q-5 5-6 18Q-2 15-1 9.5H7Q8 15 11 18Q11 5 3 6Z", "#d5d5da"),
    crown("M-12-11L-13-23H-8V-19H-5V-23H-1V-19H2V-23H6V-19H9V-23H14L13-11Z", STEEL, "#2e62a8"),
    put(
      { x: 26, y: 22, turn: 8 },
      rod("M0 8V-18M0-16H5M0-11H4", GOLD, 1.8),
      disc(0, 9, 4, GOLD),
      dot(0, 9, 1.6),
      fist(0, 0, SKIN.pale),
    ),
  );

const berin = () =>
  portrait(
    "#6f78b8",
    "#2b2d62",
    shape("M-25-12Q0-6 26-12Q21 4 27 22H-26Q-20 4-25-12Z", "#f1dfe6"),
    robe("#5a4a9c"),
    put(
      { turn: -9 },
      face({ skin: SKIN.fair, mouth: "none", brows: "high", hair: "#7d776e", shut: true, jaw: 4 }),
      beard("#a9a39a", 27) + disc(3, 11.5, 1.7, "#6d1620") + moustache("#c9c4ba"),
      shape("M-11-12Q-8-28 6-26Q20-23 22-6Q16-14 12-13Z", "#3f9aa8") + disc(22, -4, 3, IVORY),
      crown("M-12-11L-13-19L-6-15L1-21L7-15L14-19L13-11Z"),
    ),
    line("M-32 9h3l-3 4h3M-33 -1h4l-4 5h4", IVORY, 1),
  );

const fulk = () =>
  portrait(
    "#e2a93f",
    "#6b3a7a",
    robe("#2f8a62") + wash("M1 22H5L4 40H1Z", "#6b3a7a"),
    shape("M-12-10Q-19 2-16 11Q-11 13-7 9H9Q14 13 18 10Q19 0 13-10Z", "#d9772b"),
    face({ skin: SKIN.pale, mouth: "grin", brows: "sly", hair: "#a8501a", look: 1.2, jaw: -1.5 }),
    shape("M0 14H5Q6 20 1 23Q3 18 0 14Z", "#d9772b"),
    shape("M-11-6Q-10-17 2-16Q12-15 13-6Q6-8 3-11Q-3-6-11-6Z", "#d9772b"),
    put(
      { x: 1, y: -2, turn: 14 },
      crown("M-12-11Q-12-18-17-21Q-8-22-5-15Q-4-22 1-25Q5-22 6-15Q10-22 18-21Q13-18 13-11Z"),
      disc(-17, -21, 1.8, RUBY),
      disc(1, -25, 1.8, "#2f8a62"),
      disc(18, -21, 1.8, RUBY),
    ),
    put(
      { x: 27, y: 7, turn: 20 },
      shape("M-5-5H5V5H-5Z", "#fff"),
      dot(-2.4, -2.4, 1),
      dot(0, 0, 1),
      dot(2.4, 2.4, 1),
    ),
    rod("M28 38L27 25", "#2f8a62", 6) + fist(27, 21, SKIN.pale, -90),
  );

const edmund = () =>
  portrait(
    "#5f9484",
    "#1f4440",
    shape("M-12 20L-22-4L-8 6H10L24-4L14 20Z", "#22323a"),
    robe("#2c4a52", "#8fa39c"),
    shape("M-12-10Q-15 4-13 14L-8 10H10L14 14Q16 2 13-10Z", "#6f675e"),
    face({ skin: "#e8d2b4", mouth: "frown", brows: "worried", hair: "#4d463f", look: -1.4, jaw: -2 }),
    line("M-5.4 1.8Q-3 3.2-.6 1.8M5.4 1.8Q7.6 3.2 9.8 1.8M-5 6L-3.5 10", "#8a6a58", 0.6),
    shape("M11-5Q14-.5 11.5 0Q9 -.5 11-5Z", "#bfeaf5"),
    crown("M-12-11L-10-27L-5-17L1-28L6-17L11-27L13-11Z", "#cfae5c", "#2f8a62"),
    put({ x: -26, y: 24, scale: 0.7, turn: -6 }, sword(40)) + fist(-26, 24, "#e8d2b4"),
  );

const godric = () =>
  portrait(
    "#a764a8",
    "#4a1f5c",
    repeat(9, (feather) =>
      put(
        { y: 16, turn: feather * 24 - 96 },
        shape("M0 0Q-8-22 0-32Q8-22 0 0Z", "#1f8a86"),
        dot(0, -25, 2.4, GOLD),
        dot(0, -25, 1.3, "#24347f"),
      ),
    ),
    robe("#6a2a86"),
    put(
      { turn: -8 },
      repeat(3, (curl) => disc(-13, curl * 6 - 5, 4, "#241820") + disc(14, curl * 6 - 5, 3.6, "#241820")),
      face({ skin: SKIN.brown, mouth: "frown", brows: "high", shut: true }),
      line("M2.5 7.2Q-4 9-7 6Q-7.5 3.5-5 4M4 7.2Q10 9 12.5 6Q13 3.5 10.5 4", INK, 1.2),
      shape("M0 13H5.5L4 21Z", "#241820"),
      shape("M-11-12Q-16-25 1-24Q17-25 12-12Z", "#a3202c") + rod("M1-13V-27M-1.5-26.5H3.5", GOLD, 1.2),
      crown("M-12-11L-14-19L-8-16L-5-20L1-15L7-20L10-16L15-19L13-11Z", GOLD, "#24347f"),
    ),
  );

const harald = () =>
  portrait(
    "#8fb86a",
    "#35572f",
    robe("#9a5a24", "#7a5a3c"),
    shape("M-11-10Q-20 2-17 16H18Q21 2 13-10Z", "#e8b445"),
    face({ skin: "#f2b08a", mouth: "none", brows: "high", hair: "#b07a1c", jaw: 4 }),
    beard("#e8b445", 24),
    repeat(3, (knot) => disc(-2.5, 30 - knot * 4, 2.5, "#e8b445") + disc(7.5, 30 - knot * 4, 2.5, "#e8b445")),
    put({ y: 1.5 }, MOUTHS.grin) + put({ y: -0.8 }, moustache("#f3cd6c")),
    crown("M-12-11Q-17-22-9-21Q-5-20-5-16Q-5-26 1-26T7-16Q7-20 10-21Q18-22 13-11Z", "#d9903a", "#2f8a62"),
    shape("M20 6H32Q33 26 18 33Q24 22 20 6Z", IVORY) + rod("M20 7H32", GOLD, 1.6),
    shape("M19.5 5Q20 0 24 2Q27-2 29 2Q34 1 32.5 5Z", "#fff") + fist(27, 20, "#f2b08a", 190),
  );

const leofric = () =>
  portrait(
    "#c79a35",
    "#5a3d12",
    robe("#8f1f2b"),
    shape("M-11 6Q-13 21 2 21T14 6Z", SKIN.fair),
    face({ skin: SKIN.fair, mouth: "grin", brows: "stern", hair: "#5a3620", look: 1.3, jaw: 5 }),
    wash("M3.4 9.3H5.4V12H3.4Z", GOLD),
    shape("M-12-9L-16-3L-11-2ZM13-9L16-4L12.5-3Z", "#5a3620"),
    repeat(5, (link) => coin(link * 5 - 9, 28 - (link - 2) ** 2 * 1.2, 2.4)),
    crown("M-12-11L-16-24L-8-20L-6-26L1-21L8-26L10-20L17-24L13-11Z"),
    disc(1, -17.5, 2.4, RUBY) +
      disc(-8, -16.5, 1.6, "#2f8a62") +
      disc(9.5, -16.5, 1.6, "#2e62a8") +
      shine("M-13-21L-11.5-15", 0.7),
    rod("M28 38L27 23", "#8f1f2b", 7) + coin(26, 9, 5.5) + fist(27, 18, SKIN.fair, -90) + sparkle(31, 3, 3),
  );

export const KINGS = { osric, aldous, berin, fulk, edmund, godric, harald, leofric };
