/** The figures on the cards of the dearest fighters. */

import {
  disc,
  dot,
  GOLD,
  glow,
  INK,
  IRON,
  IVORY,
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
  WOOD,
  wash,
} from "./pen.js";
import { beard, eyes, face, fist, MOUTHS, SKIN, sword, torso } from "./people.js";
import { cloud, hills, night, rays, tower } from "./scenery.js";

const HEAD = { x: 59, y: 38, scale: 1.15 };

const surgeon = () => [
  sky("#cfe0c6", "#86ab98"),
  wash("M0 100V62L18 40L38 62V100ZM84 100V66L104 46L120 62V100Z", "#eef0dc", 0.75),
  wash("M12 100L18 62L25 100Z", "#6b8f80"),
  rod("M41 69L31 90L40 102", "#33384a", 11),
  torso("#3d4358", 22),
  shape("M47 102L49 72H71L73 102Z", "#e9e2cc"),
  line("M60 79V95M55 82Q66 83 60 87T64 93", "#2f8a62", 1.6),
  rod("M79 69L90 92L96 84", "#3d4358", 10),
  put(
    { ...HEAD, x: 56 },
    shape("M-13-8Q-18 12-19 22Q2 34 22 21L12 8V-8Z", "#2b2f3f"),
    shape("M-9-8H12V4Q10 14 0 13Q-9 10-9-8Z", "#e9dcba"),
    shape("M2 1Q8-3 14 0Q28 5 33 19Q18 11 2 12Q-1 6 2 1Z", IVORY),
    line("M3 8Q20 6 31 17", INK, 0.7) + shadow("M3 8Q20 6 32 18Q18 11 2 12Z"),
    disc(-3, -1.5, 4.2, GOLD) + disc(-3, -1.5, 2.6, "#3a8f86") + dot(-2.2, -2.4, 0.8, "#fff"),
    disc(9, -3, 3.4, GOLD) + disc(9, -3, 2, "#3a8f86") + dot(9.6, -3.7, 0.7, "#fff"),
    shape("M-11-10L-10-24H11L12-10Z", "#2b2f3f") + wash("M-10.5-15H11.4V-10H-10.5Z", "#2f8a62"),
    shape("M-22-8Q0-15 23-10Q2-3-22-8Z", "#3d4358"),
  ),
  glow(100, 72, 16, "#b6ffb0"),
  shape("M97.5 57V65A8 8 0 1 0 102.5 65V57Z", "#e6f6ee"),
  wash("M93 71H107A7 7 0 1 1 93 71Z", "#3fbf6f") + shape("M97 53H103V58H97Z", WOOD),
  fist(97, 83, LEATHER, -70),
];

const captain = () => [
  sky("#f3d98b", "#e3a557"),
  hills("#cf9450", "#a8703f"),
  rod("M22 102V26", WOOD, 2) + shape("M22 18L25 25L22 28L19 25Z", GOLD),
  shape("M21 30Q10 26-2 32V62Q10 54 21 58Z", "#24477f") + wash("M21 41Q10 37-2 43V50Q10 44 21 48Z", GOLD),
  rod("M39 69L30 88L24 78", "#24477f", 10) + fist(22, 74, IVORY),
  torso("#2b5596", 23),
  shape("M72 59L80 64L47 102H38L39 97Z", "#c0302c"),
  disc(68, 85, 1.5, GOLD) + disc(68, 94, 1.5, GOLD) + disc(50, 74, 3, GOLD),
  rod("M81 69L94 82L98 70", "#2b5596", 10),
  put({ x: 99, y: 66, turn: 12 }, sword(42)) + fist(99, 66, IVORY, 12),
  shape("M33 71Q33 60 47 60L46 67ZM87 71Q87 60 73 60L74 67Z", GOLD),
  put(
    HEAD,
    shape("M-11-8Q-20 4-15 15Q-9 16-6 8ZM11-8Q19 4 15 14L8 12Z", "#2c1c24"),
    face({ skin: SKIN.dark, mouth: "none", brows: "stern" }),
    beard("#2c1c24", 20) + MOUTHS.grin,
    line("M-11 0L12-8", INK, 1) + shape("M-6.5-3.5L.5-4.5Q1 2.5-3 2.5T-6.5-3.5Z", INK),
    shape("M-11-10Q-10-24 2-23T13-12Z", "#1f3763"),
    shape("M6-16Q0-34-16-28Q-28-24-27-10Q-23-17-19-16Q-17-20-12-18Q-6-20 6-16Z", IVORY),
    line("M3-18Q-10-29-23-17", "#b9ab94", 0.8),
    shape("M-21-4Q-8-14 6-14Q16-16 22-23Q24-8 8-7Q-8-8-21-4Z", "#24477f"),
    line("M-18-5.5Q-6-9.5 8-8.5Q21-10 21.5-19", GOLD, 1),
  ),
  shape("M52 59L60 62L68 59L65 71L60 67L55 71Z", IVORY),
];

const assassin = () => [
  night("#2a1024", "#6e1c2c", "#dc5a48", "#1c0d1c"),
  shape("M46 54Q28 48 10 56Q20 58 22 62Q14 64 8 72Q30 70 48 62Z", "#a3202c"),
  rod("M42 69L32 90L46 100", "#2b2733", 10),
  torso("#353040", 21),
  rod("M45 63L75 98", LEATHER, 4),
  repeat(3, (knife) =>
    put({ x: 54 + knife * 6, y: 75 + knife * 7, turn: 40 }, shape("M-1.5-6H1.5V3L0 8L-1.5 3Z", STEEL)),
  ),
  put(
    HEAD,
    shape("M-17 16C-21-6-12-22 2-27C15-20 21-4 16 16L20 23Q0 32-20 23Z", "#353040"),
    shape("M-11 4Q-11-10 2-14Q13-10 13 4Q10 16 2 18Q-8 16-11 4Z", SKIN.tan),
    eyes({ brows: "stern", look: 0 }),
    shape("M-12 2Q-4 4 3 1.5Q9 4 14 2Q13 15 2 22Q-11 15-12 2Z", "#b82834"),
    line("M-7 8Q2 13 10 8M-4 14Q2 17 7 14", "#6d1620"),
    shape("M-14 4C-16-12-6-20 2-23C10-20 17-10 15 4Q13-7 7-9L2.5-5L-2-9Q-11-7-14 4Z", "#474055"),
    line("M2-26Q14-19 17-4", "#f08a70", 0.9),
  ),
  rod("M78 69L96 78L95 56", "#353040", 9),
  put(
    { x: 95, y: 50, turn: 158 },
    shape("M-3-6Q-6-14-2-19Q-4-27 2-37Q2-28 4-22Q1-16 3-6Z", "#eef3f6"),
    wash("M-2-22Q-3-28 2-36Q2-28 3.5-22Z", "#6fd45a"),
    rod("M0-5V8M-6-6H6", GOLD, 2),
  ),
  fist(95, 50, "#474055", 158),
  wash("M107 88q3.5 6 0 6t0-6Z", "#6fd45a"),
];

const knight = () => [
  sky("#3f6fb5", "#bcd7ee"),
  rays("#fff"),
  tower(12, 52, 1.1, "#5d7fb2") + tower(110, 60, 1, "#5d7fb2"),
  shape("M38 62Q22 78 20 102H100Q98 78 82 62Z", "#8f1f2b"),
  torso(STEEL, 24),
  shape("M45 62H75L73 102H47Z", IVORY),
  shape("M46.5 90L60 76L73.5 90V99L60 86L47 99Z", "#c0302c"),
  rod("M37 74L32 94L42 102M83 74L90 94L93 86", "#aab5c0", 10),
  shape("M27 80Q26 68 36 66L44 74ZM93 80Q94 68 84 66L76 74Z", "#aab5c0"),
  shape("M28 73Q28 57 48 58L47 70Q36 68 28 73ZM92 73Q92 57 72 58L73 70Q84 68 92 73Z", STEEL),
  shine("M34 65Q38 61 44 61M78 61Q84 61 87 66"),
  put({ x: 95, y: 84, turn: 1 }, sword(58)) + fist(95, 84, IRON),
  put(
    HEAD,
    shape("M2-17C4-34-18-35-25-20Q-28-12-33-9Q-22-7-18-15Q-17-10-20-6Q-8-10-4-18Z", "#d33a35"),
    line("M-1-21Q-8-31-20-21", "#8f1f2b"),
    shape("M-10 12H11L14 21Q1 28-13 21Z", IRON),
    shape("M-12-10Q-11-20 2-20T14-10L15 11L4 19L-13 12Z", STEEL),
    shadow("M-12-10Q-11-18-4-19.5Q-8-4-6 15L-13 12Z") + shine("M8-15Q11-13 11.5-9"),
    shape("M-11-6.5H2V-19.5H6V-6.5H14.5V1.5H6V17.5L4 19L2 18V1.5H-11Z", GOLD),
    line("M-8-2.5H1M7-2.5H13", INK, 2.8),
    repeat(6, (hole) => dot([-5, -2, 9][hole % 3] ?? 0, 6 + Math.floor(hole / 3) * 3.6, 0.8)),
  ),
];

const giant = () => [
  sky("#8a86b8", "#f0d6b4"),
  put(
    { x: 102, y: 84, turn: -4 },
    shape("M-4 20L-5-20Q-13-44-10-62Q0-72 10-62Q13-44 5-20L4 20Z", WOOD),
    line("M-4-58Q-6-44-1-30M4-52V-40", "#4d2e18"),
    shape("M-11-54L-17-52L-11-48ZM11-46L17-43L10-40ZM-9-38L-14-34L-7-32Z", STEEL),
  ),
  shape("M2 102Q0 56 34 46H82Q104 54 108 102Z", "#b9a07a"),
  shadow("M2 102Q0 60 26 49Q14 72 24 102Z") + line("M24 78L26 102M42 80Q52 86 60 80", INK, 1),
  shape("M72 45L90 49L92 58L87 60L90 70L84 72L88 102H30L40 94L42 86L52 84L55 74L66 68Z", "#6b4a30"),
  put(
    { x: 54, y: 36, scale: 1.62 },
    `<g stroke-width=".8">`,
    face({ skin: "#c9b088", mouth: "none", brows: "stern", hair: "#4a3626", jaw: 5 }),
    shape(
      "M-11 4Q-7 9-4 8Q3 6 9 8Q12 7 13 3Q18 14 12 20L9 19L7 24L3 21L-1 25L-4 20L-9 21Q-16 13-11 4Z",
      "#5d4430",
    ),
    shape("M-4 10Q3 8 9.5 10Q9 15 3 15T-4 10Z", "#5a1018"),
    shape("M-3.4 13L-3.4 6.5L0 14ZM9 13L9.4 6.5L6 14Z", IVORY),
    shape("M1 0Q-2.5 6 3 6.2T5 0", "#c49a74"),
    shape("M-3-14Q-7-22 0-20Q3-25 5-19Q9-19 5-14Z", "#5d4430"),
    line("M-5-9.5Q2-11 8-9.5", "#00000050", 0.7) + line("M-13 4.5a2.2 2.2 0 1 0 .1 0", GOLD, 1),
    "</g>",
  ),
  put({ x: 101, y: 80, scale: 2 }, `<g stroke-width=".55">${fist(0, 0, "#c9b088", 176)}</g>`),
  cloud(14, 66, 1.1) + cloud(84, 97, 1.2),
  wash("M0 94Q24 86 52 100H0Z", "#3f5a48"),
  tower(14, 80, 0.62, "#3b3550") + tower(25, 87, 0.45, "#3b3550"),
];

export const CHAMPIONS = { surgeon, captain, assassin, knight, giant };
