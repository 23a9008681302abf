/** The figures on the cards that do not fight. */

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
  rod,
  shadow,
  shape,
  shine,
  sky,
  sparkle,
  WOOD,
  wash,
} from "./pen.js";
import { beard, coin, face, fist, HEAD, moustache, pickaxe, SKIN, torso } from "./people.js";
import { cave, night, rays } from "./scenery.js";

const miner = () => [
  cave("#5b4636", "#33261f", "#2a1e1b"),
  line("M17 100V20M103 100V20M10 22H110", "#6d4a2c", 6),
  put({ x: 82, y: 76, turn: 14 }, pickaxe),
  rod("M41 68L31 88L36 102", "#b9a98a", 10),
  torso("#cbbd9d", 21),
  shape("M46 102V76H74V102Z", "#56657a"),
  rod("M48 77L46 61M72 77L73 61", "#56657a", 3),
  disc(49, 79, 1.5, GOLD) + disc(71, 79, 1.5, GOLD),
  rod("M79 68L92 90", "#cbbd9d", 10) + rod("M92 91L82 81", SKIN.fair, 7.5),
  fist(81, 79, SKIN.fair, 14),
  put(
    HEAD,
    face({ skin: SKIN.fair, mouth: "smile", brows: "high", hair: "#5a3620" }),
    wash("M-8 3L-2 5L-3 7L-8 6ZM7 4L11 2.5V5.5Z", INK, 0.35),
    shape("M-12-7L-13 0L-9-3L-7-8Z", "#5a3620"),
    shape("M-13-8C-14-22 13-22 13.5-9L19-7Q2-10-13-5Z", "#9a6a3c"),
    line("M-12.5-10Q1-14 13-11", LEATHER, 1.6),
    glow(4, -25, 10, "#ffe08a"),
    shape("M1.5-12V-21H6.5V-12Z", IVORY),
    wash("M4-30Q8.5-23 4-21.5Q-.5-23 4-30Z", "#ffb02e"),
  ),
  shape("M50 57Q60 66 69 57L68 63L60 72L51 63Z", "#b8402f"),
];

/** @type {(x: number, y: number, turn: number) => string} */
const crystals = (x, y, turn) =>
  put(
    { x, y, turn },
    shape("M-3 0L-11-12L-10-18L-4-15L1-2ZM2 0L7-15L12-17L13-11L6 1Z", "#4fb9c0"),
    shape("M-3 1L-4-20L0-26L4-20L4 1Z", "#9be6e0"),
    shine("M0-21V-5", 0.9),
  );

const masterMiner = () => [
  cave("#3c4a63", "#1f2538", "#191b2b"),
  crystals(13, 88, 14) + crystals(110, 96, -16),
  rod("M38 70L29 92L44 98", "#8d3d2a", 12),
  torso("#a3492f", 26),
  shape("M44 102L46 66H74L76 102Z", LEATHER),
  rod("M82 69L95 88L97 70", "#a3492f", 11),
  put(
    HEAD,
    face({ skin: SKIN.tan, mouth: "none", brows: "high", hair: IVORY, jaw: 2 }),
    beard("#e6e0d4", 38),
    shape("M-1 10Q3 15.5 7 10Z", "#6d1620"),
    moustache(IVORY),
    shape("M-1 29H6V33H-1Z", GOLD),
    disc(3.6, 4, 2.7, "#dc8660"),
    shape("M-13-9C-13-26 14-26 14-9Z", "#c98c3a"),
    shine("M-9-13Q-8-19-3-20"),
    rod("M-16-8.5Q1-11 17-8.5", "#a56d28", 2.2),
    glow(4, -16, 11, "#fff3b0"),
    disc(4, -16, 5, IRON) + disc(4, -16, 3.2, "#fff7c9"),
  ),
  glow(97, 52, 22, "#ffd75e"),
  shape("M86 55L88 45L97 40L106 45L109 55L102 63H91Z", GOLD),
  wash("M88 45L97 40L106 45L98 50Z", "#fdeca6") + wash("M98 50L109 55L102 63H95Z", "#c98c1e"),
  fist(97, 66, SKIN.tan, -90),
  sparkle(88, 42, 5) + sparkle(109, 47, 3),
];

const spy = () => [
  night("#1f2a55", "#4b4a85", "#cdd6f2", "#191b38"),
  shape("M22 102Q26 66 48 57H72Q94 66 98 102Z", "#4a3a78"),
  shape("M44 62L38 40L54 52H68L82 40L76 62Z", "#8c4f8f"),
  put(
    HEAD,
    face({ skin: SKIN.pale, mouth: "smirk", brows: "sly", look: -1.2 }),
    `<path fill-rule="evenodd" fill="${INK}" d="M-11-5H12.5V1Q8 5 3 1.5Q-4 5-11 1ZM-6.4-1Q-3 2.8 .4-.6Q-3-4.6-6.4-1ZM4.2-.6Q7.4 2.8 10.8-1Q7.4-4.6 4.2-.6Z"/>`,
    line("M2.6 7.4Q-2 6.6-4.5 8.5M4 7.4Q8 6 10 6.8", INK, 1),
    shape("M0 13H5L3 20Z", INK),
    shape("M-11-10L-8-24Q1-21 10-25L13-10Z", "#33294f"),
    wash("M-10.4-13.5L12-15L13-10H-11Z", "#c9a0d8"),
    shape("M-25-3Q-14-13 4-12T27-12Q20-4 2-5.5T-25-3Z", "#33294f"),
  ),
  shape("M24 102Q30 74 44 60Q62 62 76 58Q70 84 52 102Z", "#5d4a94"),
  line("M40 100Q54 84 62 68M32 96Q42 80 50 68", "#3a2c62", 1.1),
  rod("M88 98L92 82", "#4a3a78", 10),
  put(
    { x: 92, y: 70, turn: 12 },
    shape("M-11-13H12V3H-11Z", IVORY),
    line("M-11-13L.5-3L12-13"),
    disc(0.5, -3.5, 3, "#c0302c"),
  ),
  fist(91, 77, "#33294f", -80),
];

const chest = () => [
  sky("#1d5560", "#12303c"),
  rays("#ffe08a"),
  glow(60, 48, 46, "#ffd75e"),
  wash("M0 84Q60 74 120 84V100H0Z", "#0d222c"),
  shape("M29 52L25 28Q27 16 38 16H82Q93 16 95 28L91 52Z", WOOD),
  shape("M34 52L31 29H89L86 52Z", "#6b1f2a"),
  rod("M26 28H94M40 17V27M80 17V27", GOLD, 2.6),
  glow(60, 48, 24, "#ffe9a0"),
  shape("M29 57Q38 43 48 45Q60 34 72 44Q84 43 91 57Z", GOLD),
  coin(42, 50) + coin(52, 46) + coin(77, 50) + coin(68, 46) + coin(48, 54) + coin(71, 54) + coin(84, 54),
  shape("M55 47L58 42H64L67 47L61 55Z", "#e0405a") + shine("M58 47L60 44", 1),
  shape("M27 56H93L90 90H30Z", WOOD),
  line("M29 68H91M30 79H90", "#4d2e18") + shadow("M28 58H92V63H28ZM28 58H35L37 90H30Z"),
  rod("M27 57H93M30 89H90M40 58V88M80 58V88", GOLD, 3),
  shape("M53 58H67V69L60 75L53 69Z", GOLD) + dot(60, 64, 2) + line("M60 64V69", INK, 1.6),
  coin(20, 89) + coin(26, 93) + coin(98, 91) + coin(105, 87, 3),
  sparkle(42, 39, 5) + sparkle(80, 38, 4) + sparkle(104, 60, 3) + sparkle(16, 58, 3),
];

export const TOWNSFOLK = { miner, master_miner: masterMiner, spy, treasure_chest: chest };
