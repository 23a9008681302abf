/** What lies on the map and in the hand, as SVG: tiles, buildings, soldiers and the fog. */

import { s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { figure } from "./figures.js";
import { bounds, middle } from "./lens.js";
import { CELL, outline } from "./outline.js";

/** @import {Spot} from "./lens.js" */
/** @import {Loose} from "./wire.js" */

/** One side's land is meadow and the other's is ploughed, so that they differ by more than colour. */
const GROWTH = [
  ["m24 40l-4-9m9 9v-12m5 12l4-9", "m60 76l-4-9m9 9v-12m5 12l4-9"],
  ["m18 44l26-26", "m18 66l48-48", "m24 82l58-58", "m46 82l36-36", "m68 82l14-14"],
];
const BASES = ["M-38 0a38 17 0 1 0 76 0a38 17 0 1 0-76 0z", "M-45 0l19-15h52l19 15-19 16h-52z"];
const HEART = "M0 17c-28-16-17-40 0-28c17-12 28 12 0 28z";
const CLOUD = "M-32 17a14 14 0 0 1-1-28a19 19 0 0 1 33-9a16 16 0 0 1 27 7a15 15 0 0 1 4 30z";

/**
 * A group about a point. It is placed by CSS, so that `scale` and `rotate` animate about that point.
 * @param {Spot} point
 * @param {import("../../shell/dom.js").Props} props
 * @param {...import("../../shell/dom.js").Children} children
 */
export function at([x, y], props, ...children) {
  return s("g", { ...props, style: { translate: `${x}px ${y}px` } }, ...children);
}

/** @param {Spot[]} spots */
function seams(spots) {
  const inside = new Set(spots.map(String));
  return spots.flatMap(([x, y]) => [
    inside.has(String([x - 1, y])) ? `M${x * CELL} ${y * CELL + 22}v56` : "",
    inside.has(String([x, y - 1])) ? `M${x * CELL + 22} ${y * CELL}h56` : "",
  ]);
}

/** @param {Spot} spot */
function slot(spot) {
  return at(
    middle([spot]),
    { class: "slot" },
    s("rect", { x: -29, y: -29, width: 58, height: 58, rx: 9 }),
    s("path", { d: "M-19-8v-11h11M8-19h11v11M19 8v11h-11M-8 19h-11v-11" }),
  );
}

/** A trace of the fog that hides a cell from the other side. @param {Spot} spot */
function wisp([x, y]) {
  const place = `translate(${x * CELL + 70} ${y * CELL + 78}) scale(.42)`;
  return s("path", { class: "wisp", d: CLOUD, transform: place });
}

/**
 * @param {Spot[]} spots
 * @param {number | null} seat Null for a bare shape.
 * @param {{slots?: Spot[], castle?: boolean, unseen?: boolean}} [options] An unseen tile is one that the other
 *   side has not reached.
 */
export function tile(spots, seat, { slots = [], castle = false, unseen = false } = {}) {
  const d = outline(spots, { inset: 4.5, notch: 7 });
  const growth = spots.flatMap(([x, y]) =>
    GROWTH[seat ?? 0].map((mark) => `M${x * CELL} ${y * CELL}${mark}`),
  );
  return s(
    "g",
    { class: ["tile", `seat-${seat ?? "none"}`, castle && "castle-tile"] },
    s("path", { class: "edge", d, transform: "translate(0 4)" }),
    s("path", { class: "face", d, transform: "translate(0 -3)" }),
    (castle ? ["merlons", "wall"] : ["rim"]).map((name) =>
      s("path", { class: name, d: outline(spots, { inset: 14, round: 8 }), transform: "translate(0 -3)" }),
    ),
    seat !== null && s("path", { class: "growth", d: growth.join("") }),
    s("path", { class: "seam", d: seams(spots).join("") }),
    slots.map(slot),
    unseen && spots.map(wisp),
  );
}

/** @param {Spot} point @param {string} kind @param {number} seat */
export function building(point, kind, seat) {
  return at(point, { class: ["building", kind] }, s("g", { class: "body" }, figure(kind, seat)));
}

/** A building's health and, on the map, its turns until the next muster. */
export function gauges(
  /** @type {Spot} */ point,
  /** @type {{health: number, due?: number, soldier?: string | null}} */ { health, due, soldier },
) {
  const spread = 9 * (String(due).length - 1);
  return at(
    point,
    { class: "gauges" },
    at([-33, -36], { class: "health" }, s("path", { d: HEART }), s("text", { y: 0 }, health)),
    due !== undefined &&
      s(
        "g",
        { class: ["due", due <= 1 && !soldier && "soon"] },
        s("rect", { x: -21 - spread, y: -14, width: 40 + 2 * spread, height: 28, rx: 9 }),
        s("path", { d: `M${-16 - spread}-8h12l-12 16h12z` }),
        s("text", { x: 8 }, due),
      ),
  );
}

/**
 * @param {Spot} point
 * @param {string} kind
 * @param {number} seat
 * @param {{left: number, of: number}} [steps] Given in its owner's turn.
 */
export function soldier(point, kind, seat, steps) {
  const count = steps?.of ?? 0;
  const pips = times(count, (i) =>
    s("path", {
      class: ["pip", i < (steps?.left ?? 0) && "left"],
      d: `M${(i - count / 2) * 17 - 3} 29h12l8 9-8 9h-12l7-9z`,
    }),
  );
  return at(
    point,
    { class: ["soldier", kind, `seat-${seat}`, steps?.left === 0 && "spent"] },
    s(
      "g",
      { class: "body" },
      s("path", { class: "base", d: BASES[seat], transform: "translate(0 25)" }),
      s("g", { class: "man", transform: "translate(0 -4) scale(.9)" }, figure(kind, seat)),
      pips,
    ),
  );
}

/** What a Claimer leaves behind. @param {Spot} point @param {number} seat */
export function flag(point, seat) {
  return at(
    point,
    { class: ["flag", `seat-${seat}`] },
    s("path", { d: "M-6-62q16-7 30 0t32-1l-12 16 13 15q-17 8-33 1t-30 0z" }),
    s("path", { class: "pole", d: "M-11 26v-92h7v92z" }),
  );
}

/** A loose cloud, for fog that grows or lifts. @param {Spot} point */
export function puff(point) {
  return at(point, { class: "puff" }, s("path", { d: CLOUD }));
}

/** Hidden land. It is drawn from the outline alone, so it can give nothing away. @param {Spot[]} spots */
export function fog(spots) {
  const d = outline(spots, { inset: 3, round: 20 });
  const inside = new Set(spots.map(String));
  const clouds = spots.map(([x, y]) => {
    const wide = inside.has(String([x + 1, y]));
    const point = /** @type {Spot} */ ([
      (x + (wide ? 0.95 : 0.5)) * CELL,
      (y + (x % 2 ? 0.36 : 0.62)) * CELL,
    ]);
    const transform = `scale(${(wide ? 1.5 : 0.8) * ((x + y) % 2 ? 1 : -1)} ${wide ? 1 : 0.7})`;
    return at(point, { class: "cloud" }, s("path", { d: CLOUD, transform }));
  });
  return s(
    "g",
    { class: "fog" },
    [22, 44, 70].map((width) => s("path", { class: "haze", d, "stroke-width": width })),
    s("path", { class: "edge", d, transform: "translate(0 4)" }),
    s("path", { class: "face", d, transform: "translate(0 -3)" }),
    clouds,
  );
}

/**
 * A tile that is off the map, with its slots and buildings.
 * @type {(loose: Loose, spots: Spot[], seat: number) => SVGGElement}
 */
export function looseTile(loose, spots, seat) {
  const castle = loose.buildings.some(({ kind }) => kind === "castle");
  return s(
    "g",
    null,
    tile(spots, seat, { slots: loose.slots.map((index) => spots[index]), castle }),
    loose.buildings.map(({ kind, on, health }) => [
      building(middle([spots[on]]), kind, seat),
      !castle && gauges(middle([spots[on]]), { health }),
    ]),
  );
}

/** The pin in the cell that hangs on the cursor. @param {Spot} spot */
export function pin(spot) {
  return at(middle([spot]), { class: "pin" }, s("circle", { r: 13 }), s("circle", { r: 3 }));
}

/**
 * A small picture of some cells, for outside the map. Its style sheet sets `--unit`, the size of a cell.
 * @param {Spot[]} spots
 * @param {...import("../../shell/dom.js").Children} children
 */
export function picture(spots, ...children) {
  const { left, top, width, height } = bounds(spots);
  const viewBox = [left, top, width, height].map((cells) => cells * CELL).join(" ");
  const style = { "--across": width, "--down": height };
  return s("svg", { class: "picture", viewBox, style, "aria-hidden": true }, ...children);
}

/** One figure as a small picture. @param {string} kind @param {number} seat */
export function portrait(kind, seat) {
  return s("svg", { class: "portrait", viewBox: "-52 -58 104 104", "aria-hidden": true }, figure(kind, seat));
}
