/** Backdrops for the cards, 120 by 100. */

import { dot, glow, line, put, repeat, sky, sparkle, wash } from "./pen.js";

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
export const tower = (x, y, scale, colour) =>
  put(
    { x, y, scale },
    wash("M-6 40V6L-8 3V-3H-5V0H-1.5V-3H1.5V0H5V-3H8V3L6 6V40Z", colour),
    wash("M-1.2 15V10Q0 8 1.2 10V15Z", "#ffe9a8"),
  );

/** @type {(x: number, y: number, scale?: number) => string} */
export const cloud = (x, y, scale = 1) =>
  put({ x, y, scale }, wash("M-14 0Q-14-5-8-5Q-6-11 1-9Q6-10 8-5Q15-5 15 0Z", "#fff", 0.7));

/** @type {(far: string, near: string) => string} */
export const hills = (far, near) =>
  wash("M0 62Q20 50 45 62T120 56V100H0Z", far) + wash("M0 80Q30 68 60 78T120 72V100H0Z", near);

/** @type {(colour: string, opacity?: number) => string} */
export const rays = (colour, opacity = 0.16) =>
  repeat(12, (index) =>
    put({ x: 60, y: 48, turn: index * 30 + 15 }, wash("M0 0L-12-90H12Z", colour, opacity)),
  );

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const pine = (x, y, scale, colour) =>
  put({ x, y, scale }, wash("M0 0L8 15H4L12 30H6L15 46H2V70H-2V46H-15L-6 30H-12L-4 15H-8Z", colour));

export const forest =
  sky("#d9e8a6", "#7fae62") +
  repeat(7, (index) => pine(index * 20, 22 + (index % 3) * 7, 0.9, "#6c9f5e")) +
  pine(8, 22, 1.25, "#3f7549") +
  pine(112, 30, 1.2, "#3f7549") +
  wash("M0 84Q60 72 120 84V100H0Z", "#3f7549");

export const peaks =
  sky("#79b7dc", "#e3f0ea") +
  wash("M0 62L20 34L40 60L70 48L98 40L120 62V100H0Z", "#8aa5c4") +
  wash("M20 34L29 46L23 44L19 49L16 43L11 46Z", "#fff") +
  wash("M0 82Q30 62 62 78T120 68V100H0Z", "#5f8f78") +
  tower(104, 55, 0.55, "#47596e") +
  cloud(34, 18, 0.8);

/** @type {(top: string, bottom: string, rock: string) => string} */
export const cave = (top, bottom, rock) =>
  sky(top, bottom) +
  glow(60, 40, 54, "#ffc766") +
  wash(
    "M0 0H120V100H112L115 70L107 52L109 30L98 20L94 8L88 15L82 4H40L33 14L28 7L21 22L11 30L13 54L5 70L9 100H0Z",
    rock,
  );

/** @type {(top: string, bottom: string, moon: string, roofs: string) => string} */
export const night = (top, bottom, moon, roofs) =>
  sky(top, bottom) +
  glow(60, 38, 52, moon) +
  dot(60, 38, 33, moon) +
  sparkle(14, 40, 2) +
  sparkle(104, 36, 2.4) +
  wash("M0 66L10 54L20 66V58H25V72L40 64H84L96 72V62L104 46L112 62V70H120V100H0Z", roofs) +
  wash("M8 70h4v6H8ZM102 66h4v6h-4Z", "#ffd77a");

/** @type {(top: string, bottom: string) => string} */
export const masonry = (top, bottom) =>
  sky(top, bottom) +
  repeat(8, (row) =>
    line(
      `M0 ${row * 13 + 6}H120${repeat(6, (brick) => `M${brick * 24 + (row % 2) * 12} ${row * 13 + 6}v13`)}`,
      "#00000022",
      1,
    ),
  );

/** A King's niche: an arch in a patterned hanging. @type {(light: string, dark: string) => string} */
export const hall = (light, dark) =>
  sky(dark, dark) +
  repeat(42, (index) =>
    sparkle(
      (index % 6) * 24 + (Math.floor(index / 6) % 2) * 12 - 6,
      Math.floor(index / 6) * 15 + 6,
      3.4,
      "#ffffff22",
    ),
  ) +
  wash("M20 100V44Q20 8 60-4Q100 8 100 44V100Z", light) +
  line("M20 100V44Q20 8 60-4Q100 8 100 44V100", "#f0bf45", 1.6) +
  glow(60, 44, 38, "#fff3c9");
