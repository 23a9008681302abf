/** The pictures on treasures. */

import {
  disc,
  dot,
  GOLD,
  glow,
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
} from "./pen.js";
import { coin } from "./people.js";
import { PIECES } from "./pieces.js";
import { rays } from "./scenery.js";

/** @type {(...parts: string[]) => () => string[]} */
const treasure =
  (...parts) =>
  () => [
    sky("#1d5560", "#12303c"),
    rays("#ffe08a"),
    glow(60, 50, 44, "#ffd75e"),
    ...parts,
    sparkle(24, 28, 5),
    sparkle(98, 36, 4),
  ];

export const TREASURES = {
  purse: treasure(
    shape("M52 38L44 20Q52 25 57 19Q64 26 76 20L68 38Q90 54 86 74Q82 86 60 86T34 74Q30 54 52 38Z", "#9a6a3c"),
    shadow("M52 39Q32 54 35 74Q39 85 56 85Q38 70 52 39Z"),
    rod("M51 38H69M66 39Q76 44 74 54", "#c0302c", 2.4),
    disc(84, 83, 7, STEEL) + disc(95, 86, 6, STEEL) + disc(32, 85, 6, STEEL) + shine("M82 79Q87 78 88 83"),
  ),
  hoard: treasure(
    repeat(5, (row) => repeat(row + 2, (n) => coin(60 + (n - (row + 1) / 2) * 13, 36 + row * 11, 8))),
    put({ x: 60, y: 23, scale: 0.9, turn: -8 }, PIECES.crown),
  ),
  writ: treasure(
    shape("M38 20H84V78H38Z", IVORY),
    rod("M35 20H87M35 79H87", "#d9c79c", 7),
    line("M46 33H76M46 41H76M46 49H68", "#7a6a4c", 1.6),
    shape("M66 66L62 92L69 87L74 92L74 66Z", "#8f1f2b") +
      disc(70, 65, 8, "#c0302c") +
      dot(70, 65, 4.5, "#8f1f2b"),
  ),
  horn: treasure(
    line("M34 56Q52 104 84 54", LEATHER, 2.4),
    shape("M18 42Q44 70 76 24L102 46Q56 92 15 47Z", IVORY),
    shadow("M16 47Q56 78 96 42L101 46Q56 91 16 47Z"),
    rod("M76 23L103 46M57 46L71 67M34 53L31 61M19 41L14 47", GOLD, 3.4),
  ),
  banner: treasure(
    rod("M60 100V12", WOOD, 3),
    shape("M36 20H84V82L60 68L36 82Z", "#b82834"),
    line("M40 22V75L60 63L80 75V22", GOLD, 1.4),
    rod("M32 20H88", GOLD, 3) + put({ x: 60, y: 43, scale: 0.8 }, PIECES.swords),
  ),
  poison: treasure(
    dot(54, 20, 5, "#8fe06a", 0.8) + dot(67, 13, 3.4, "#8fe06a", 0.8),
    shape("M38 32H82Q82 58 64 63V78Q76 80 77 87H43Q44 80 56 78V63Q38 58 38 32Z", GOLD),
    shape("M38 32Q60 22 82 32Q76 35 75 42Q71 46 70 36Q50 39 38 32Z", "#6fd45a"),
    put({ x: 59, y: 49, scale: 0.5 }, PIECES.skull),
  ),
};
