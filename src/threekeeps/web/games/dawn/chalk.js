/** Scratch marks: crosses, rings and counted lines. They stay on this device, and mean nothing to the rules. */

import { fill, s } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { remember, setting } from "../../shell/settings.js";
import { drag } from "./drag.js";
import { tileUnder } from "./grid.js";
import { beside, centre, gap } from "./tiles.js";

/** @typedef {{night: string, marks: Record<string, string>, lines: string[][]}} Slate */

const KEPT_NIGHTS = 8;

/** @type {Record<string, string>} */
const SHAPES = {
  cross: "m-21-22q22 19 43 44m-1-45q-24 22-41 46",
  ring: "m6-25c-38-4-42 48-7 50 33 1 36-44 0-46",
};

/** @returns {Slate[]} */
const saved = () => setting("dawn.chalk", []);

/**
 * A line, with the count of steps along it.
 * @param {string[]} tiles
 * @param {number} index
 */
function drawLine(tiles, index) {
  const lane = [0, 10, -10][index % 3];
  const points = tiles.map((tile) => centre(tile).map((middle) => middle + lane));
  const counts = points.slice(1).map(([x, y], step) => s("text", { x: x + 20, y: y - 20 }, step + 1));
  return [s("path", { class: "line", d: `M${points.join("L")}` }), ...counts];
}

export class Chalk {
  /** @type {Slate} */
  #slate = { night: "", marks: {}, lines: [] };
  #layer;
  #onchange;

  /**
   * @param {Element} layer
   * @param {() => void} onchange
   */
  constructor(layer, onchange) {
    this.#layer = layer;
    this.#onchange = onchange;
  }

  get blank() {
    return this.#slate.lines.length + Object.keys(this.#slate.marks).length === 0;
  }

  /** @param {string} night Names one night of one table. */
  turnTo(night) {
    if (night === this.#slate.night) return;
    this.#slate = saved().find((slate) => slate.night === night) ?? { night, marks: {}, lines: [] };
    this.#draw();
  }

  /**
   * Changes a tile's mark to the next: a cross, a ring, then none.
   * @param {string} tile
   */
  mark(tile) {
    const { marks } = this.#slate;
    if (marks[tile] === "ring") delete marks[tile];
    else marks[tile] = marks[tile] ? "ring" : "cross";
    announce(`${tile}: ${marks[tile] ? `chalk ${marks[tile]}` : "chalk wiped"}.`);
    this.#save();
  }

  /**
   * Draws on from the end of a line, or starts a new one. Going back along a line rubs it out.
   * @param {string} from
   * @param {string} to A neighbour.
   */
  stroke(from, to) {
    const slate = this.#slate;
    const line = slate.lines.findLast((tiles) => tiles.at(-1) === from) ?? [from];
    if (line.at(-2) === to) line.pop();
    else line.push(to);
    slate.lines = [...new Set([...slate.lines, line])].filter((tiles) => tiles.length > 1);
    this.#save();
  }

  /**
   * @param {string} tile
   * @param {PointerEvent} start
   */
  follow(tile, start) {
    let at = tile;
    drag(start, (event) => {
      const target = tileUnder(event) ?? at;
      // A fast drag can skip tiles, so the line is drawn through those between.
      while (at !== target) {
        const [columns, rows] = gap(at, target).map(Math.sign);
        const next = beside(at, columns ? [columns, 0] : [0, rows]) ?? target;
        this.stroke(at, next);
        at = next;
      }
    });
  }

  wipe() {
    this.#slate = { night: this.#slate.night, marks: {}, lines: [] };
    announce("Chalk wiped.");
    this.#save();
  }

  /** @param {string} tile */
  describe(tile) {
    const { marks, lines } = this.#slate;
    const steps = lines.map((tiles) => tiles.lastIndexOf(tile)).filter((step) => step > 0);
    const notes = [marks[tile], ...steps.map((step) => `step ${step}`)].filter(Boolean);
    return notes.length ? `chalk ${notes.join(", ")}` : null;
  }

  #save() {
    const others = saved().filter(({ night }) => night !== this.#slate.night);
    remember("dawn.chalk", [this.#slate, ...others].slice(0, KEPT_NIGHTS));
    this.#draw();
    this.#onchange();
  }

  #draw() {
    const { marks, lines } = this.#slate;
    const shapes = Object.entries(marks).map(([tile, shape]) =>
      s("path", { class: shape, d: `M${centre(tile)}${SHAPES[shape]}` }),
    );
    fill(this.#layer, shapes, lines.map(drawLine));
  }
}
