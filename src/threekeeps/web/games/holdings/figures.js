/** The buildings and soldiers. Each is drawn about the middle of a 100-unit cell, facing east. */

import { s } from "../../shell/dom.js";

/** @typedef {[paint: string, path: string][]} Drawing */

/** @type {Record<string, string>} */
const PAINTS = {
  ink: "#2b2118",
  stone: "#f4ecd8",
  shade: "#cbbd9f",
  steel: "#dfe6ec",
  wood: "#a9743f",
  gold: "#f5c542",
  skin: "#f6cfa5",
  line: "none",
};
const SIDES = ["#2158b8", "#d9481c"];

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @type {Record<string, Drawing>} */
const DRAWINGS = {
  blade: [
    ["side", "M2-33c0-14-18-18-28-5c9-2 14 2 16 10z"],
    ["steel", "M23 2v-40l6-11 6 11v40z"],
    ["side", "M-14 32l2-38h24l15 14-4 10-9-5 3 19z"],
    ["gold", `M17 0h24v7h-24z${disc(29, 13, 6)}`],
    ["steel", "M-15-5v-16c0-19 30-19 30 0v16q-15 7-30 0z"],
    ["ink", "M-3-20h17v2h-7v8h-1v-8h-9z"],
    ["stone", "M-33 0q15-7 30 0v12q0 15-15 22q-15-7-15-22z"],
    ["side", "M-18-3.5q8 0 15 3.5v12q0 15-15 22z"],
  ],
  ram: [
    ["wood", "M-29-12h7v34h-7zM-1-12h7v34h-7z"],
    ["wood", "M-38-2h60v14h-60a7 7 0 0 1 0-14z"],
    ["side", "M-41-7l11-25h32l11 25z"],
    ["line", "M-19-32l-4 25M-8-32l3 25"],
    ["side", disc(-25, 23, 11) + disc(3, 23, 11)],
    ["steel", "M17-12q17-6 22 4l8 12q2 10-9 10h-21z"],
    ["gold", disc(19, -7, 12)],
    ["line", "M29 0q-1-13-10-13c-7 1-6 11 1 8"],
    ["ink", disc(-25, 23, 1.5) + disc(3, 23, 1.5) + disc(36, -1, 0.8)],
  ],
  claimer: [
    ["side", "M-22-47q13-5 26 0t28-1l-10 12 11 11q-15 6-29 1t-26 0z"],
    ["wood", "M-26-49h6v82h-6z"],
    ["side", "M-13 32q2-22 9-29h18q8 8 11 29z"],
    ["side", "M-3 5l-18 3 1 9 15 1z"],
    ["skin", disc(5, -3, 11) + disc(-23, 12, 5.5)],
    ["gold", "M-14-5q4-4 9-5q1-10 10-10t10 10q5 1 9 5z"],
    ["line", "M-8 21h29M5-1v2M11-1v2"],
  ],
  castle: [
    ["side", "M0-58h21l-5 6 5 6h-21v12z"],
    ["stone", "M-19 30v-68h9v7h5v-7h10v7h5v-7h9v68z"],
    ["shade", "M-24 36v-38h8v6h7v-6h18v6h7v-6h8v38z"],
    ["stone", "M-42 38l2-46h18v46zM42 38l-2-46h-18v46z"],
    ["side", "M-45-7l14-29 14 29zM45-7l-14-29-14 29z"],
    ["ink", "M-8 36v-12a8 8 0 0 1 16 0v12zM-1-22h2v9h-2zM-32 5h2v9h-2zM30 5h2v9h-2z"],
  ],
  ruin: [
    ["shade", "M-22 30v-22l9 5 6-9 9 12 10-5 10 9v10z"],
    ["stone", "M-42 34l2-44 7 6 5-9 6 15v32zM42 34l-1-22-7-7-5 8-7-3v24z"],
    ["stone", "M-16 37l3-11 12-1 4 12zM7 37l4-8 8 2 1 6z"],
    ["line", "M-33 8l4 7-4 7"],
  ],
  barracks: [
    ["steel", "M3-20l-17-17-3-10 10 3 15 19zM-3-20l17-17 3-10-10 3-15 19z"],
    ["stone", "M-41 34l9-32h64l9 32z"],
    ["side", "M0-29q14 20 37 29q-2 11-13 7q-6 7-16 2q-8 6-16 0q-10 5-16-2q-11 4-13-7q23-9 37-29z"],
    ["line", "M0-29l-8 38M0-29l8 38M-24 10l-3 24M24 10l3 24"],
    ["ink", "M-10 34q8-7 10-17q2 10 10 17z"],
  ],
  workshop: [
    ["shade", "M-31-10v-28h-2v-6h18v6h-2v28z"],
    ["stone", "M-35 34v-46h58v46z"],
    ["side", "M-41-6l4-21 62 12 6 19z"],
    ["ink", "M-25 34v-20h14v20z"],
    ["wood", disc(22, 17, 19)],
    ["line", "M22-2v38M3 17h38M9 4l26 26M35 4l-26 26"],
    ["gold", disc(22, 17, 5)],
  ],
  lodge: [
    ["gold", "M0-49l19 6-19 7v8z"],
    ["wood", "M-29 34v-34h58v34z"],
    ["line", "M-29 15h58M-29 25h58"],
    ["side", "M-38 6c2-48 74-48 76 0q-38 7-76 0z"],
    ["gold", disc(0, -10, 7)],
    ["ink", "M-7 34v-11a7 7 0 0 1 14 0v11z"],
  ],
};

/**
 * A building or a soldier in a seat's colours. The second seat's figures face west.
 * @param {string} kind
 * @param {number} seat
 */
export function figure(kind, seat) {
  const drawing = DRAWINGS[kind];
  const outline = { stroke: PAINTS.ink, "stroke-width": 3, "stroke-linejoin": "round" };
  return s(
    "g",
    { ...outline, transform: `scale(${seat ? -1 : 1} 1)` },
    s("path", { d: drawing.map(([, d]) => d).join(""), fill: "none", class: "halo" }),
    ...drawing.map(([paint, d]) => s("path", { d, fill: PAINTS[paint] ?? SIDES[seat] })),
  );
}
