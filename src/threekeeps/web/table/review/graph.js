/** The graph of each seat's chances. A slider lies over it, unseen, to take pointer and keys. */

import { fill, h, s } from "../../shell/dom.js";

/** @import {ChancesAt} from "../../shell/core-wire.d.ts" */

const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"];
const MOST_TICKS = 6;
/** Pins that are nearer than so many hundredths of the width go on different rows. */
const CROWDED = 6;

/**
 * A seat's line, whose dashes tell it apart as well as its colour does.
 * @param {string} points
 * @param {number} seat
 * @param {string} colour
 */
const line = (points, seat, colour) =>
  s("polyline", { points, stroke: colour, "stroke-dasharray": DASHES[seat] });

/**
 * @param {number} seat
 * @param {string} colour
 */
export const swatch = (seat, colour) =>
  s("svg", { class: "swatch", viewBox: "0 0 20 6", "aria-hidden": true }, line("0,3 20,3", seat, colour));

/**
 * Some of the points at which a numbered round opens.
 * @param {ChancesAt[]} chances
 */
export function ticks(chances) {
  const rounds = chances
    .filter(({ label }, n) => label !== chances[n - 1]?.label)
    .map(({ step, label }) => ({ step, number: Number(/\d+$/.exec(label)?.[0]) }))
    .filter(({ number }) => number > 0);
  const every = [1, 2, 5, 10].find((gap) => rounds.length <= gap * MOST_TICKS) ?? 20;
  return rounds.filter(({ number }) => number % every === 0);
}

/**
 * Where a step lies along the graph, in turns. Every turn is as wide as the next, however many steps it took.
 * @param {ChancesAt[]} chances
 * @param {number} step
 */
export function turnAt(chances, step) {
  const turn = chances.findLastIndex((at) => at.step <= step);
  const [from, to] = [chances[turn], chances[turn + 1]];
  return to ? turn + (step - from.step) / (to.step - from.step) : turn;
}

export class Graph {
  /** @type {ChancesAt[]} */
  #chances = [];
  #lines = s("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  #ticks = h("div");
  #pins = h("div");
  #cursor = h("i", { class: "cursor" });
  #slider = h("input", { type: "range", min: 0, max: 0, "aria-label": "Turn" });

  /**
   * @param {string[]} colours
   * @param {(step: number) => void} jump
   */
  constructor(colours, jump) {
    this.colours = colours;
    this.#slider.addEventListener("input", () => jump(this.#chances[this.#slider.valueAsNumber].step));
    const picture = h("div", { "aria-hidden": true }, this.#ticks, this.#lines, this.#cursor, this.#pins);
    this.element = h("div", { class: "graph" }, picture, this.#slider);
  }

  /**
   * In hundredths of the width.
   * @param {number} step
   */
  #x(step) {
    return (100 * turnAt(this.#chances, step)) / Math.max(this.#chances.length - 1, 1);
  }

  /**
   * @param {ChancesAt[]} chances
   * @param {{step: number, sign: string}[]} pins
   */
  draw(chances, pins) {
    this.#chances = chances;
    this.#slider.max = String(chances.length - 1);
    const points = (/** @type {number} */ seat) =>
      chances.map((at) => `${this.#x(at.step)},${97 - 94 * at.chances[seat]}`).join(" ");
    const left = (/** @type {number} */ step) => ({ left: `${this.#x(step)}%` });
    fill(
      this.#lines,
      chances[0].chances.map((_, seat) => line(points(seat), seat, this.colours[seat])),
    );
    fill(
      this.#ticks,
      ticks(chances).map(({ step, number }) => h("span", { class: "tick", style: left(step) }, number)),
    );
    const inOrder = pins.toSorted((a, b) => a.step - b.step);
    let row = 0;
    const placed = inOrder.map(({ step, sign }, n) => {
      row = n > 0 && this.#x(step) - this.#x(inOrder[n - 1].step) < CROWDED ? (row + 1) % 3 : 0;
      return h("b", { class: "pin", style: { ...left(step), "--row": row } }, sign);
    });
    fill(this.#pins, placed);
  }

  /**
   * @param {number} step
   * @param {string} spoken
   */
  moveTo(step, spoken) {
    if (this.#chances.length === 0) return;
    this.#cursor.style.left = `${this.#x(step)}%`;
    this.#slider.value = String(Math.floor(turnAt(this.#chances, step)));
    this.#slider.setAttribute("aria-valuetext", spoken);
  }
}
