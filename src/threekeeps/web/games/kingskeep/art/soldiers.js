/** The figures on the cards of the rank and file. */

import {
  disc,
  dot,
  GOLD,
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
import { axe, beard, face, fist, HEAD, moustache, SKIN, sabre, spear, sword, torso } from "./people.js";
import { cloud, forest, hills, masonry, peaks, rays, tower } from "./scenery.js";

const singleMercenary = () => [
  sky("#e9cf98", "#f4e6c2"),
  cloud(20, 42, 0.8),
  tower(16, 50, 0.5, "#a58d68"),
  hills("#c2ac74", "#9c8b56"),
  rod("M41 68L31 86L42 98", "#8d8467", 10),
  torso("#94643a", 21),
  shape("M53 58L60 74L67 58Q60 64 53 58Z", "#d9cdb0"),
  line("M56 66H64M57.5 70H62.5M60 74V92"),
  shape("M66 78L75 77L76 86L67 87Z", "#b98d55") + line("M65 81H68M74 80H77M71 76V79M71 85V88", INK, 0.6),
  rod("M41 95H79", LEATHER, 4) + shape("M56 91H64V99H56Z", STEEL),
  rod("M79 68L88 88L94 78", "#8d8467", 10),
  put({ x: 95, y: 73, turn: 6 }, sword(42), line("M-3-24L-1-23L-3-21")),
  fist(95, 73, SKIN.tan, 6),
  put(
    HEAD,
    face({ skin: SKIN.tan, mouth: "smirk", brows: "sly" }),
    wash("M-10 5Q-4 8 2 7T12 4Q11 14 2 15.3Q-7 14-10 5Z", INK, 0.2),
    line("M8 1.5L10 6M7.8 4.2L10.4 3", "#8f3d2c", 0.7),
    shape(
      "M-11 1L-15-6L-13-9L-16-14L-9-16L-7-21L-1-18L5-22L8-17L15-16L13-12L16-7L10-9L7-7L4-10L-1-7L-3-10L-8-6Z",
      "#5a3620",
    ),
  ),
];

const twinBlades = () => [
  sky("#f2a65a", "#d6583c"),
  rays("#fff0c0", 0.2),
  shape("M52 20C40 4 24 16 27 32Q28 42 19 48Q40 50 41 30Q43 24 50 28Z", "#2c1c24"),
  torso("#1f6f78", 19),
  shape("M51 57L60 72L69 57L73 59L52 94H44L56 77L47 59Z", IVORY),
  rod("M43 95H77", "#b8302f", 6),
  rod("M43 67L35 88M77 67L85 88", SKIN.brown, 8),
  put({ x: 27, y: 78, turn: -8, flip: true }, sabre) + put({ x: 93, y: 78, turn: 8 }, sabre),
  rod("M35 89L28 81M85 89L92 81", LEATHER, 7.5),
  fist(27, 78, SKIN.brown, -8) + fist(93, 78, SKIN.brown, 188),
  shape("M36 72Q35 60 47 60L48 68ZM84 72Q85 60 73 60L72 68Z", GOLD),
  put(
    HEAD,
    face({ skin: SKIN.brown, mouth: "smirk", brows: "stern", jaw: -1 }),
    shape("M-11 1C-19-22 16-26 13.5-5Q8-12 2-12Q-8-10-11 1Z", "#2c1c24"),
    rod("M-12-7Q1-13 12.5-9", "#d33a35", 2.4),
    line("M-12 5.5a2.5 2.5 0 1 0 .1 0", GOLD, 1.2),
  ),
];

const pikeman = () => [
  sky("#9db8cc", "#e4e2cd"),
  repeat(9, (index) =>
    put(
      { x: index * 14 - 6, y: 100, turn: 12 },
      wash(`M-.7 0V${-58 - (index % 3) * 7}l-1.6-2L0 ${-70 - (index % 3) * 7}l2.3 10l-1.6 2V0Z`, "#6f869b"),
    ),
  ),
  wash("M0 82Q60 72 120 82V100H0Z", "#66788a"),
  rod("M40 68L32 88L50 96", "#d9a531", 11) + line("M38 68L30 86M43 72L36 87", "#a8352c", 2),
  torso(STEEL, 22),
  line("M60 64V100M42 88Q60 97 78 88", IRON, 1.1) + shine("M67 68Q73 74 71 84", 2),
  shape("M49 56Q60 63 71 56L73 62Q60 71 47 62Z", IRON),
  rod("M80 68L92 88L88 74", "#d9a531", 11) + line("M82 67L94 86", "#a8352c", 2),
  put({ x: 86, y: 72, turn: 3 }, spear(70), shape("M-2-52L-6-42L0-45L6-42L2-52Z", "#c0302c")),
  fist(86, 71, SKIN.fair, 3),
  put(
    HEAD,
    face({ skin: SKIN.fair, mouth: "none", brows: "stern", hair: "#8a4a1e" }),
    shape("M0 12H6L3 20Z", "#a85d24") + moustache("#a85d24"),
    shape("M-8-17Q1-35 10-17Z", IRON),
    shape("M-12-8C-12-25 14-25 14-8Z", STEEL) + shine("M6-17Q10-15 10.5-11"),
    shape("M-21-15Q-12-8 1-10T22-16Q18-5 1-6T-21-15Z", "#aab5c0"),
  ),
];

const scout = () => [
  peaks,
  shape("M46 56Q24 62 12 92Q24 88 28 102H60Z", "#9a4a24"),
  torso("#c79a55", 20),
  rod("M46 63L74 98", LEATHER, 3.4),
  shape("M44 58Q60 66 74 56L77 63Q60 76 41 65Z", "#b85a2a") + disc(62, 67, 2.4, GOLD),
  rod("M77 68L92 72L88 48", "#c79a55", 8.5),
  put(
    { ...HEAD, x: 56 },
    shape("M-10-8Q-19 2-15 13L-11 9L-8 13L-6 0Z", "#e2b04c"),
    face({ skin: SKIN.pale, mouth: "smile", hair: "#9a6a20", jaw: -1 }),
    shape("M-12-7L-10 0L-6-6L-1-5L2-9Z", "#e2b04c"),
    shape("M-6-14Q-14-32-26-29Q-20-17-6-14Z", "#d33a35") + line("M-7-15L-21-26", IVORY, 0.7),
    shape("M-14-7Q-10-22 0-22Q9-19 20-8Z", "#3f7d6c"),
    shape("M-15-5L-14-14Q2-9 22-8Q4-5-15-5Z", "#2d5f53"),
  ),
  put(
    { x: 65, y: 36, turn: -3 },
    shape("M-1-2.8H12V2.8H-1Z", GOLD),
    shape("M11-4H26V4H11Z", LEATHER),
    shape("M25-5.2H37V5.2H25Z", GOLD),
    shape("M37-6Q42 0 37 6Z", "#bfeaf5"),
    shine("M27-2.5H35"),
  ),
  fist(86, 41, SKIN.pale, -90),
];

const archer = () => [
  forest,
  put(
    { x: 34, y: 62, turn: -22 },
    repeat(3, (index) =>
      put(
        { x: index * 4 - 4, y: index % 2 ? -3 : 0 },
        rod("M0 0V-18", WOOD, 0.8),
        shape("M0-14L-2.5-18V-25L0-22L2.5-25V-18Z", IVORY),
      ),
    ),
    shape("M-7-6H7V30H-7Z", LEATHER),
  ),
  put({ x: -8 }, torso("#7a5a34", 20)),
  rod("M68 67L98 60", "#3f7a3c", 9) + rod("M86 63L96 60.5", LEATHER, 8),
  put(
    { ...HEAD, x: 51 },
    shape("M-17 16C-22-6-16-16-22-24Q-6-27 4-21C18-16 19 2 14 16L21 24Q0 36-22 25Z", "#3f7a3c"),
    shape("M-12 4C-14-20 15-20 14 4Q12 18 1 21Q-10 18-12 4Z", "#1f3f26"),
    face({ skin: SKIN.fair, brows: "stern", hair: "#9c3f1c", look: 1.2, jaw: -1 }),
    shape("M-12 8C-15-20 14-20 13-5Q6-7 3-11Q-2-5-8-5Q-8 4-12 8Z", "#c4552a"),
    shape("M-15-2C-15-24 16-24 15.5-4Q6-17-3-14Q-11-12-15-2Z", "#4c8f47"),
  ),
  line("M86 14L54 59L86 102", IVORY, 0.9),
  rod("M85 13Q84 20 93 31Q103 44 101 59Q103 74 93 87Q84 96 85 104", "#a8672f", 2.8),
  rod("M52 59L110 56", "#e3c592", 0.9) + shape("M108 52.5L117 55.6L108.4 59.6Z", STEEL),
  shape("M57 58.5L60 55H68L65 58.3L68 61.5H60Z", "#d33a35"),
  fist(101, 62, SKIN.fair),
  rod("M36 68L20 66", "#3f7a3c", 9) + rod("M20 66L46 61", "#4c8f47", 8),
  fist(51, 60, SKIN.fair, -8),
];

const shieldBearer = () => [
  masonry("#8fa3ad", "#586b7a"),
  put({ x: -8 }, torso(IRON, 23)),
  rod("M32 69L24 92L34 102", IRON, 11),
  repeat(5, (row) => line(`M34 ${70 + row * 6}${"q2 3 4 0".repeat(5)}`, "#4c5560", 0.7)),
  put(
    { ...HEAD, x: 50 },
    face({ skin: SKIN.pale, mouth: "set", brows: "stern", hair: "#a87a24" }),
    repeat(6, (knot) => disc(-12.5 - knot * 0.5, 30 - knot * 5.4, 3.3, "#ecc25a")),
    shape("M-13-6Q-13-20 1-26Q14-20 14-6Z", STEEL) + shine("M6-19Q10-15 10.5-11"),
    shape("M-13.5-10H14.5V-5.5H4.4L4.8 3L2.6 4.6L.4 3L.6-5.5H-13.5Z", "#c99a3c"),
    line("M1-25V-10", IRON, 1.2),
  ),
  disc(80, 74, 32, IRON) + disc(80, 74, 28, IVORY),
  repeat(4, (quarter) =>
    put(
      { x: 80, y: 74, turn: quarter * 90 },
      wash("M0 0Q-10-14 0-27.5A27.5 27.5 0 0 1 19.4-19.4Q4-16 0 0Z", "#1f6f78"),
    ),
  ),
  repeat(12, (rivet) => put({ x: 80, y: 74, turn: rivet * 30 }, dot(0, -30, 1, IVORY))),
  shadow("M52 74A28 28 0 0 0 100 94Q60 96 60 54Q52 62 52 74Z"),
  disc(80, 74, 8, STEEL) + shine("M80 69Q85 70 85 74"),
  rod("M96 62L113 50", "#e3c592", 0.9) + shape("M108 53L110 47L116 44L114 49L119 51L113 55Z", "#d33a35"),
];

const warBand = () => [
  sky("#7c2d2a", "#eb9a4a"),
  dot(60, 52, 40, "#ffd58a", 0.35),
  put({ x: 38, y: 52, turn: -4 }, spear(50)) + put({ x: 76, y: 42, turn: 8 }, axe),
  put({ x: -22, y: 20, scale: 0.8 }, torso("#4d6a48")),
  put(
    { x: 25, y: 50, scale: 0.92, flip: true },
    face({ skin: SKIN.dark, mouth: "grin", brows: "stern" }),
    shape("M-12-7C-12-23 13-23 13-7Z", STEEL) + rod("M-16-7.5H17", IRON, 2),
  ),
  put({ x: 47, y: 20, scale: 0.8 }, torso("#45567c")),
  put(
    { x: 95, y: 50, scale: 0.92 },
    face({ skin: SKIN.pale, mouth: "roar", brows: "stern" }),
    wash("M-10 1H1V3.5H-9.5ZM6 1H12V3.5H6.5Z", "#2e62a8"),
    shape("M-5-11L-10-23L-3-19L0-28L4-20L10-25L7-11Z", "#e2b04c"),
  ),
  put({ y: 12 }, torso(LEATHER, 25)),
  shape(
    "M32 86L31 76L37 74L38 68L46 68L60 72L74 68L82 68L83 74L89 76L88 86L81 83L77 89L71 84H49L43 89L39 83Z",
    "#b9ab94",
  ),
  put(
    { x: 59, y: 51, scale: 1.12 },
    face({ skin: SKIN.fair, mouth: "none", brows: "stern", hair: "#8f3414", jaw: 2 }),
    beard("#c4552a", 32),
    shape("M-2 9H7.5Q7.5 16 2.7 16T-2 9Z", "#5a1018") + wash("M-1.2 9.6H6.8V11.4H-1Z", "#fff"),
    shape("M-10-10Q-25-12-21-29Q-18-18-8-17ZM11-10Q26-12 22-29Q19-18 9-17Z", IVORY),
    shape("M-12-7C-12-25 13.5-25 13.5-7Z", IRON) + shine("M5-18Q9-16 10-12"),
    rod("M-12-8H13.5", "#c99a3c", 2.2),
    shadow("M-11-6H12V-4H-11Z"),
  ),
];

export const SOLDIERS = {
  single_mercenary: singleMercenary,
  twin_blades: twinBlades,
  pikeman,
  scout,
  archer,
  shield_bearer: shieldBearer,
  war_band: warBand,
};
