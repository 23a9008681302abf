/** The picture for a week that is won: the sun comes up behind the keep, and its banners fly. */

import { s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { artUrl } from "./figures.js";
import { gradient, shape } from "./paint.js";
import { scatter } from "./scenery.js";

/**
 * A row of merlons.
 * @param {number} x
 * @param {number} y
 * @param {number} count
 */
const battlements = (x, y, count) => times(count, (n) => `M${x + n * 10} ${y - 6}h6v7h-6z`).join("");

/**
 * @param {number} x
 * @param {number} y The foot of its pole.
 */
const banner = (x, y) =>
  s(
    "g",
    { transform: `translate(${x} ${y})` },
    shape("#241a3e", "M-.7 0v-21h1.400V0z"),
    shape("#ee4256", "M.7-21q6-2 10 1t11 1l-6 4 5 5q-6 1-10-1t-10-1z", { class: "banner" }),
  );

function keep() {
  const towers = "M138 190v-66h26v66zM236 190v-66h26v66zM134 125l17-30 17 30zM232 125l17-30 17 30z";
  const hall = `M160 190v-44h80v44zM182 150v-40h36v40z${battlements(182, 110, 4)}${battlements(162, 146, 8)}`;
  const walls = `M92 200v-36h50v36zM258 200v-36h50v36z${battlements(92, 164, 5)}${battlements(262, 164, 5)}`;
  const windows = "M148 144v-8a3 3 0 0 1 6 0v8zM246 144v-8a3 3 0 0 1 6 0v8zM196 134v-10a4 4 0 0 1 8 0v10z";
  return [
    banner(151, 97),
    banner(249, 97),
    shape("#45305e", walls),
    shape("#352650", hall),
    shape("#2b1f46", towers),
    shape("#ffd98a", `${windows}M190 190v-17a10 10 0 0 1 20 0v17z`),
    s("image", { class: "beacon", href: artUrl("heart"), x: 174, y: 64, width: 52, height: 52 }),
  ];
}

/**
 * @param {number} seed
 * @param {number} tall
 * @param {number} level Of the ground at the picture's edges.
 */
function woods(seed, tall, level) {
  const next = scatter(seed);
  const pine = (/** @type {number} */ n) => {
    const x = n * 8 + next() * 6 - 6;
    const height = tall * (0.5 + next() / 2) * (0.15 + (Math.abs(x - 200) / 200) ** 2);
    return `M${x - height / 4} ${level + 1}L${x} ${level - height}L${x + height / 4} ${level + 1}z`;
  };
  return `M0 ${level}h400V220H0z${times(52, pine).join("")}`;
}

export function sunrise() {
  const rays = times(14, (n) =>
    shape("url(#dawn-ray)", "M0 0l-26-270h52z", { transform: `rotate(${(n * 360) / 14})` }),
  );
  const birds = ["70 62", "88 50", "102 68", "306 44", "326 56"].map((at) => `M${at}q4-5 7 0 3-5 7 0`);
  return s(
    "svg",
    { class: "daybreak", viewBox: "0 0 400 210", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    gradient("linearGradient", "morning", ["#4d5fae", "#c98aa8", "#ffbf86", "#ffe9ae"]),
    gradient("linearGradient", "ray", ["#fff3d600", "#fff3d688"]),
    gradient("radialGradient", "sun", ["#fffbe8", "#fff1b8ee", "#ffd27a55", "#ffd27a00"]),
    shape("url(#dawn-morning)", "M0 0h400v210H0z"),
    s(
      "g",
      { class: "rising" },
      s(
        "g",
        { transform: "translate(200 104)" },
        s("g", { class: "rays" }, rays),
        s("circle", { r: 130, fill: "url(#dawn-sun)" }),
        s("circle", { r: 58, fill: "#fffbe8" }),
      ),
    ),
    shape("none", birds.join(""), { class: "birds", stroke: "#45305e", "stroke-width": 1.3 }),
    shape("#c4829a", "M0 150q50-26 110-4t120 6 170-16v74H0z"),
    shape("#7d5382", woods(5, 62, 180)),
    keep(),
    shape("#1d1636", `${woods(9, 84, 198)}M50 200q150-26 300 0z`),
    shape("#0a0e2c", "M0 0h400v210H0z", { class: "darkness" }),
  );
}
