/** The figures on the cards of those who lead, drill, pay and rob for an army. */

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
  sparkle,
  WOOD,
  wash,
} from "./pen.js";
import { beard, coin, face, fist, HEAD, MOUTHS, moustache, SKIN, sword, torso } from "./people.js";
import { cloud, forest, hills, masonry, rays } from "./scenery.js";

const veteran = () => [
  sky("#4a4a6e", "#e0905a"),
  dot(98, 62, 13, "#ffd9a0", 0.8),
  hills("#6b4a52", "#40323f"),
  line("M10 78L6 54M18 76L22 58M108 80L113 58", "#2f2530", 1.6) +
    wash("M6 54L18 52L15 58L19 62L7 63Z", "#2f2530"),
  shape("M46 55Q26 60 22 80L17 98L24 94L27 102H94L97 93L103 97L98 78Q94 60 74 55Z", "#56684a"),
  shadow("M46 55Q26 60 22 80L17 98L24 94L27 102H38Q32 76 46 55Z"),
  torso(IRON, 19),
  shape("M74 56Q92 56 94 74Q84 68 73 70Z", STEEL) + line("M83 60L81 65L85 66"),
  shape("M44 57Q58 68 74 56L72 64Q56 74 40 64Z", "#6c8059") + disc(48, 66, 3, GOLD),
  put({ x: 60, y: 81, turn: 180, scale: 1.5 }, `<g stroke-width=".75">${sword(40)}</g>`),
  rod("M36 76L36 88L53 80M84 78L84 89L67 83", "#8d8467", 8.5),
  fist(57, 78, SKIN.tan) + fist(63, 84, SKIN.tan, 180),
  put(
    HEAD,
    face({ skin: SKIN.tan, mouth: "none", brows: "stern", hair: "#e6e0d4", jaw: 2 }),
    shape("M-11 1Q-16-6-11-11L-8-4Z", "#c9c4ba"),
    beard("#c9c4ba", 21) + put({ y: 1.6 }, MOUTHS.set) + moustache("#ece7dc"),
    line("M6-8L9 5M5.5-5L8-6M7.5 3L10 2", "#9a3226", 0.9),
    shine("M2-13Q7-13 9-11", 1.4),
    shape("M-12-5L-11-10L2-15.5L7-14.5Z", IVORY) + dot(-4, -10.6, 1.4, "#b8402f"),
    shape("M-12-7L-20-9L-18-4L-21 1L-12-4Z", IVORY),
  ),
];

const wing =
  shape("M0 0Q-13 0-16-22Q-12-19-10-18Q-11-22-9-26Q-6-18 2-10Z", "#fff") +
  line("M-3-4Q-9-8-11-14", IRON, 0.6);

const champion = () => [
  sky("#7a3f8f", "#e8a86a"),
  rays("#ffe9a0", 0.22),
  wash("M0 72H120V100H0Z", "#5a2f5c"),
  repeat(8, (arch) => wash(`M${arch * 16 - 2} 100V84q5-9 10 0V100Z`, "#38203f")),
  shape("M42 60Q18 62 6 84Q18 82 18 102H60Z", IVORY) + shadow("M40 64Q24 76 26 102H44Z"),
  rod("M40 70L27 84L40 95", SKIN.dark, 8.5) + rod("M30 87L37 93", GOLD, 8),
  torso("#e0a93a", 21),
  line("M44 80Q52 86 60 79Q68 86 76 80M60 66V92", "#96651a", 1.1) + shine("M67 68Q73 71 73 77", 1.8),
  rod("M42 96H78", LEATHER, 6) + disc(60, 95, 6, GOLD) + dot(60, 95, 3, "#c0302c"),
  rod("M79 68L96 72L96 58", SKIN.dark, 8.5) + rod("M96 67V60", GOLD, 8),
  put(
    { x: 96, y: 54, turn: -4 },
    rod("M0 26V-14", LEATHER, 3),
    shape("M-13-25H13V-9H-13Z", STEEL) + shadow("M-13-14H13V-9H-13Z"),
    rod("M-13-26V-8M13-26V-8", IRON, 2.6) + disc(0, -17, 3, GOLD),
  ),
  fist(96, 54, SKIN.dark, 176),
  shape("M31 72Q31 57 48 59L47 69ZM89 70Q88 57 72 59L73 69Z", GOLD),
  put(
    { ...HEAD, x: 58, y: 39 },
    repeat(4, (knot) => disc(-13 - knot * 0.8, 19 - knot * 6, 3.8, "#241820")),
    put({ x: 12, y: -8, flip: true }, wing),
    face({ skin: SKIN.dark, mouth: "grin", brows: "calm", jaw: -1 }),
    shape("M-12.5 6V-7C-12-24 14-24 14-7L7-7L2.5-3.5L-2-7H-7V2Z", GOLD),
    shine("M5-17Q9-15 10.5-11") + disc(2.5, -10, 1.8, "#c0302c"),
    put({ x: -9, y: -7 }, wing),
  ),
];

/** @type {(x: number, y: number, turn: number) => string} */
const drumstick = (x, y, turn) =>
  put({ x, y, turn }, rod("M0 6V-20", "#e3c592", 1.6), disc(0, -22, 3.4, IVORY)) +
  fist(x, y, SKIN.pale, turn);

const drummer = () => [
  sky("#7cc0d8", "#f4ecc8"),
  cloud(104, 56, 0.8),
  hills("#9cc07a", "#6c9f5e"),
  line("M22 68Q14 80 20 94M13 64Q3 80 11 98M98 68Q106 80 100 94M107 64Q117 80 109 98", "#fffbe0", 1.8),
  rod("M45 64L30 66L27 54M75 64L90 68L94 58", "#e2a93f", 8),
  put({ y: -2 }, torso("#e2a93f", 18)),
  rod("M70 58L46 76", IVORY, 3),
  drumstick(27, 51, 14) + drumstick(95, 55, -24),
  shape("M32 76V102H88V76Z", "#c0302c"),
  line("M33 82L40 101L49 86L60 102L71 86L80 101L87 82", IVORY, 1.5) + shadow("M32 78H42V102H32Z"),
  shape("M32 75C32 65 88 65 88 75V79C88 89 32 89 32 79Z", "#24477f"),
  shape("M32 75C32 65 88 65 88 75S32 85 32 75Z", IVORY) + dot(62, 75, 3.4, "#d9c79c"),
  put(
    { x: 59, y: 40, scale: 1.02, turn: -5 },
    shape("M-11-8L-16 2L-12 1L-12 7L-7 2ZM12-8L16 1L12 2Z", "#c4552a"),
    face({ skin: SKIN.pale, mouth: "grin", brows: "high", hair: "#a8501a", jaw: -1.5 }),
    repeat(5, (freckle) =>
      dot([-6, -4, -2.5, 8.4, 10.4][freckle], 3.4 + (freckle % 2) * 1.4, 0.45, "#a8501a"),
    ),
    shape("M-12-9L-10-29H12L13.5-9Z", "#24477f") + shadow("M-12-9L-10-29H-5L-6-9Z"),
    line("M-11-22Q1-12 12.5-22", GOLD, 1.3) + disc(2, -24, 2.2, GOLD),
    shape("M-13-10H14L19-6.5Q2-8.5-13-7Z", INK),
    shape("M2-28Q-4-34 3-39Q8-33 2-28Z", "#d33a35"),
  ),
];

/** @type {(x: number, y: number) => string} */
const recruit = (x, y) =>
  put(
    { x, y },
    wash("M-8 30V10Q-8 5-3 4A5 5 0 0 1-5-2H-7Q-5-9 0-9T7-2H5A5 5 0 0 1 3 4Q8 5 8 10V30Z", "#7d6a48"),
    wash("M8 30V-16L7-17L8.7-24L10.4-17L9.4-16V30Z", "#7d6a48"),
  );

const sergeant = () => [
  sky("#d8c48c", "#eadfb8"),
  wash("M0 78H120V100H0Z", "#b39a62"),
  repeat(3, (rank) => recruit(78 + rank * 17, 84)),
  put(
    { x: 20, y: 74, turn: -2 },
    rod("M0 30V-34", WOOD, 2.6),
    shape("M0-50L3-36H-3ZM2-34L13-40Q17-29 12-20L2-27H-2L-10-29L-2-34Z", STEEL),
  ),
  rod("M32 70L24 88L20 78", "#a3382c", 11) + fist(20, 74, SKIN.fair),
  put({ x: -8 }, torso("#b8402f", 25)),
  line("M36 76L44 71L52 76M36 82L44 77L52 82M36 88L44 83L52 88", GOLD, 2.2),
  rod("M30 97H74", LEATHER, 5) + shape("M56 93H64V101H56Z", GOLD),
  rod("M72 67L98 62", "#b8402f", 10.5) + rod("M95 62.6L98 62", IVORY, 10),
  rod("M106 58L115 56.5", SKIN.fair, 2.4) + fist(104, 61, SKIN.fair, -10),
  put(
    { ...HEAD, x: 52, y: 39, turn: 4 },
    face({ skin: "#eea888", mouth: "none", brows: "stern", look: 1.2, jaw: 4.5 }),
    shape("M-3.5 7.5H9Q9.5 16 3 16T-3.5 7.5Z", "#5a1018") + wash("M0 15Q3 11 6.5 15Z", "#d8605a"),
    shape(
      "M3 5.6Q-4 4-7 7Q-11 7-12 3Q-14 12-5 10.4L3 8.4L10 10Q19 11 17 2Q16 6.6 12 6.6Q9 4 3 5.6Z",
      "#2c1c24",
    ),
    shape("M-12-9C-12-23 14-23 14-9Z", IRON) + shine("M5-16Q9-15 10.5-12"),
    shape("M-12-11H14L23-5Q1-9-21-4Z", STEEL),
  ),
  line("M75 42L82 38M77 47H85", "#7d2030", 1.5),
];

const brigand = () => [
  forest,
  wash("M0 0H120V100H0Z", "#14284a", 0.5),
  glow(62, 42, 44, "#cfe8c0"),
  shape("M44 58C40 34 28 24 16 32C0 44 2 76 20 80Q36 80 44 58Z", "#c9a870"),
  shadow("M6 56Q8 78 20 80Q36 80 42 64Q20 74 6 56Z"),
  shape("M14 48L24 46L26 56L16 58Z", "#9a7a48") + line("M13 52H17M23 50H27M19 45V49", INK, 0.6),
  coin(12, 82) + coin(19, 92, 3) + sparkle(7, 90, 2.6),
  put({ x: 6 }, torso(IVORY, 21)),
  repeat(4, (stripe) => line(`M56 ${70 + stripe * 8}H78`, "#3a3542", 3)),
  shape("M47 102L45 72Q45 61 57 57L60 102ZM85 102L87 72Q87 61 75 57L73 102Z", "#5a3a28"),
  shape("M38 47Q47 58 55 64L51 70Q44 62 36 63Z", "#c9a870") + rod("M47 58L44 63", "#7d2030", 1.6),
  rod("M47 72L42 90L54 74", SKIN.tan, 8) + fist(55, 70, SKIN.tan, -40),
  rod("M86 69L97 88L101 80", SKIN.tan, 8),
  put(
    { x: 102, y: 76, turn: 6 },
    shape("M-2 10L-2.5-10Q-7-24-5-34Q0-39 5-34Q7-24 2.5-10L2 10Z", WOOD),
    dot(-2, -30, 1.2, STEEL) + dot(2.4, -25, 1.2, STEEL) + dot(-1.5, -20, 1.2, STEEL),
  ),
  fist(102, 76, SKIN.tan, 186),
  put(
    { ...HEAD, x: 65, turn: 4 },
    face({ skin: SKIN.tan, mouth: "none", brows: "sly", look: -1.2, jaw: 2 }),
    wash("M-10 4Q-4 8 2 6.6T13 3Q13 15 2 15.3Q-8 15-10 4Z", INK, 0.3),
    MOUTHS.grin + wash("M3.6 9.2H5.8V12H3.6Z", GOLD),
    shape("M-11-9L-22-14L-19-7L-23 0Z", "#d9772b"),
    shape("M-12-4C-16-24 16-24 13.5-8Q0-11-12-4Z", "#d9772b"),
    dot(-5, -13, 1.1, IVORY) + dot(2, -15.6, 1.1, IVORY) + dot(8, -12.6, 1.1, IVORY),
    line("M-12.4 5a2.6 2.6 0 1 0 .1 0", GOLD, 1.3),
  ),
];

/** @type {(x: number, y: number, count: number) => string} */
const coinStack = (x, y, count) =>
  repeat(count, (level) => put({ x: x + (level % 2), y: y - level * 3.4 }, shape("M-6-3.4H6V0H-6Z", GOLD)));

/** @type {(x: number, y: number) => string} */
const pan = (x, y) =>
  put({ x, y }, line("M-7 16L0 0L7 16", GOLD, 0.9), shape("M-8 16H8Q6 22 0 22T-8 16Z", GOLD));

const paymaster = () => [
  masonry("#3f6b5c", "#24403a"),
  glow(52, 44, 44, "#ffe08a"),
  put({ x: -10 }, torso("#5a2a66", 28)),
  shape("M40 56Q30 58 28 66L42 88H48ZM60 56Q70 58 72 66L58 88H52Z", "#b9ab94"),
  repeat(5, (link) => coin(40 + link * 5, 73 - (link - 2) ** 2 * 1.6, 2.4)),
  rod("M75 70L88 66L92 42", "#5a2a66", 9),
  put(
    { ...HEAD, x: 49, y: 39 },
    shape("M-11-8Q-18 2-14 11L-8 8ZM12-8Q17 2 14 10L10 8Z", "#d5d5da"),
    face({ skin: SKIN.brown, mouth: "smirk", brows: "high", hair: "#d5d5da", look: 1.2, jaw: 3.5 }),
    line("M-3-4.6a4 4 0 1 0 .1 0M7.6-4.6a4 4 0 1 0 .1 0M1-1H3.6M-7-1L-11-2", GOLD, 1.1),
    shape("M-12-10Q-24-11-20-19Q-10-28 6-25Q20-22 13-10Z", "#8f1f2b") +
      shadow("M-12-11Q-22-12-20-17Q-6-13 14-15V-11Z"),
    rod("M-12-9.5Q1-12 13-9.5", "#3a2030", 3) + disc(7, -11, 2, GOLD),
  ),
  pan(83, 47) + pan(109, 42) + coin(83, 60, 3),
  rod("M96 36V44M82 47L110 42", GOLD, 1.4) + fist(94, 36, SKIN.brown, -70),
  shape("M-2 88H122V102H-2Z", WOOD) + shadow("M0 94H120V100H0Z"),
  coinStack(11, 90, 7) + coinStack(25, 91, 4) + coinStack(80, 91, 3),
  shape("M36 93L39 84Q47 81 52 85Q58 81 66 84L69 93Z", IVORY) +
    line("M52 85V93M42 87H49M56 87H63", "#7a6a4c"),
  sparkle(14, 62, 3.4),
];

export const COMPANY = { veteran, champion, drummer, sergeant, brigand, paymaster };
