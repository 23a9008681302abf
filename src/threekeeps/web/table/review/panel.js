/** A review under its replay: the graph, the moments worth a look, and what is said of each. */

import { get } from "../../shell/api.js";
import { fill, h, keepFocus, plural } from "../../shell/dom.js";
import { announce } from "../../shell/notices.js";
import { Graph, swatch } from "./graph.js";

/** @import {BetterTurn, Review, StrokeOfLuck, TurningPoint} from "../../shell/core-wire.d.ts" */

/**
 * What the board should show. With `instead`, that turn is played out from the step.
 * @typedef {{step: number, seat: string, marks?: object, instead?: BetterTurn}} Scene
 */

/** @typedef {{sign: string, kind: string, step: number, point: TurningPoint | StrokeOfLuck}} Moment */

const POLL_MS = 700;
const COLOURS = ["#f0bf62", "#9fdcff", "#8fd9b6", "#ff9d8a", "#d3b2ff", "#f1ebdd"];
/** A cost below this is no more than the noise in judging it. */
const SLIGHT = 0.03;

/** The one button that leads through a turning point, by what it shows next. */
const NEXT = /** @type {const} */ ({
  played: ["plan", "Expert’s turn"],
  plan: ["outcome", "Play it out"],
  outcome: ["played", "As played"],
});

const percent = (/** @type {number} */ share) => Math.round(100 * share);

/**
 * @param {Review} review
 * @param {number[]} yours The seats whose own costliest choices are wanted too.
 * @returns {Moment[]}
 */
export function momentsOf({ turning_points, other_points, luck }, yours) {
  const own = other_points.filter(({ seat }) => yours.includes(seat));
  return [
    ...turning_points.map((point, n) => ({ sign: `${n + 1}`, kind: `Turning point ${n + 1}`, point })),
    ...own.map((point) => ({ sign: "?", kind: "Costliest choice", point })),
    ...luck.map((point) => ({ sign: "✦", kind: "Luck", point })),
  ].map((moment) => ({ ...moment, step: moment.point.step }));
}

export class ReviewPanel {
  /** @type {Review | undefined} */
  #review;
  /** @type {Moment[]} */
  #moments = [];
  /** @type {Moment | undefined} */
  #chosen;
  /** @type {keyof typeof NEXT} */
  #showing = "played";
  #step = 0;
  #failure = "";
  #words = h("p", { class: "words", tabindex: 0 });
  #buttons = h("div", { class: "moments" });
  #progress = h("progress", { "aria-label": "Looking for turning points" });

  /**
   * @param {import("../../shell/contract.js").Game} game
   * @param {{id: string, names: string[], yours: number[]}} table
   * @param {object} replay
   * @param {(step: number) => void} replay.jump
   * @param {Node[]} replay.controls
   * @param {(scene: Scene) => void} replay.show
   * @param {() => void} replay.playOn
   */
  constructor(game, table, replay) {
    this.table = table;
    this.replay = replay;
    this.graph = new Graph(game.about.seatColours ?? COLOURS, replay.jump);
    const [back, ...onward] = replay.controls;
    const playOn = h(
      "button",
      { class: "button", "aria-label": "Play on from here", onclick: replay.playOn },
      h("span", null, "Play on", h("span", { class: "roomy" }, " from here")),
    );
    this.element = h(
      "section",
      { class: "review", "aria-label": "Review" },
      this.#words,
      h("div", { class: "actions" }, this.#buttons, playOn),
      h("div", { class: "timeline" }, back, this.graph.element, onward),
    );
  }

  /** Asks again and again, until the review is whole. */
  async load() {
    this.#failure = "";
    this.#draw();
    try {
      while (!this.#review?.done) {
        if (this.#review) await new Promise((done) => setTimeout(done, POLL_MS));
        this.#arrived(await get(`/api/tables/${this.table.id}/review`));
      }
      announce(`The review is ready, with ${plural(this.#review.turning_points.length, "turning point")}.`);
    } catch (error) {
      this.#failure = error instanceof Error ? error.message : String(error);
      announce(this.#failure);
      this.#draw();
    }
  }

  /** @param {Review} review */
  #arrived(review) {
    const changed = !this.#review || review.done;
    this.#review = review;
    this.#progress.value = review.progress;
    // Buttons that came one by one would shift under a finger.
    if (review.done) this.#moments = momentsOf(review, this.table.yours);
    if (!changed) return;
    this.graph.draw(review.chances, this.#moments);
    this.#draw();
  }

  /**
   * A turning point stays chosen while its turn is stepped through.
   * @param {Scene} scene
   */
  shown({ step, marks, instead }) {
    const point = this.#chosen?.point;
    if (point && (step < point.step || step > ("end" in point ? point.end : point.step)))
      this.#chosen = undefined;
    if (!marks && !instead) this.#showing = "played";
    this.#step = step;
    this.#draw();
  }

  /**
   * @param {Moment} moment
   * @param {keyof typeof NEXT} showing
   */
  #choose(moment, showing) {
    const { point } = moment;
    [this.#chosen, this.#showing] = [moment, showing];
    const scenes = "better" in point && {
      played: { marks: point.marks },
      plan: { marks: point.better.marks },
      outcome: { instead: point.better },
    };
    this.replay.show({ step: point.step, seat: `${point.seat}`, ...(scenes ? scenes[showing] : {}) });
    this.#draw();
    announce(this.#words.textContent ?? "");
  }

  #draw() {
    const chosen = this.#chosen;
    const chances = this.#chances();
    fill(this.#words, this.#failure || (chosen ? this.#sentence(chosen) : chances));
    this.graph.moveTo(this.#step, chances.map((part) => part.textContent).join(""));
    keepFocus(this.#buttons, () => fill(this.#buttons, this.#choices()), "button");
  }

  #choices() {
    const chosen = this.#chosen;
    if (this.#failure) return h("button", { class: "button", onclick: () => this.load() }, "Try again");
    if (!this.#review?.done) return [this.#progress, h("small", { class: "muted" }, "Reviewing…")];
    if (this.#moments.length === 0) return h("small", { class: "muted" }, "No turning point was found.");
    const [next, label] = NEXT[this.#showing];
    const first = this.#moments[0];
    // The strokes of luck share one button, which goes from each to the next.
    const luck = this.#moments.filter(({ point }) => !("better" in point));
    const stroke = luck.find((moment) => moment === chosen);
    const nextStroke = luck[stroke ? (luck.indexOf(stroke) + 1) % luck.length : 0];
    const lead =
      chosen && "better" in chosen.point
        ? { label, onclick: () => this.#choose(chosen, next) }
        : "better" in first.point && { label: "Show me", onclick: () => this.#choose(first, "played") };
    return [
      h(
        "div",
        { class: "signs" },
        this.#moments.map(
          (moment, n) => !luck.includes(moment) && this.#button(moment, n, moment === chosen),
        ),
        nextStroke && this.#button(nextStroke, -1, Boolean(stroke)),
      ),
      lead && h("button", { class: "button primary", "data-key": "lead", onclick: lead.onclick }, lead.label),
    ];
  }

  /**
   * @param {Moment} moment
   * @param {number} number
   * @param {boolean} pressed
   */
  #button(moment, number, pressed) {
    const label = `${moment.kind}: ${this.table.names[moment.point.seat]}, move ${moment.step}`;
    const props = { class: "button sign", "aria-label": label, title: label, "data-key": `moment${number}` };
    const onclick = () => this.#choose(moment, "played");
    return h("button", { ...props, "aria-pressed": pressed, onclick }, moment.sign);
  }

  #chances() {
    const at = this.#review?.chances.findLast(({ step }) => step <= this.#step);
    if (!at) return [];
    const seats = at.chances.map((chance, seat) =>
      h("span", { class: "chance" }, this.#name(seat), ` ${percent(chance)}% `),
    );
    return [h("span", null, `${at.label}. Chances: `), ...seats];
  }

  /** @param {Moment} moment */
  #sentence({ point }) {
    const name = this.#name(point.seat);
    if (!("better" in point)) return [h("strong", null, "Luck for "), name, ` · ${point.text}`];
    if (this.#showing !== "played") return [h("strong", null, "Expert"), ` · ${point.better.text}`];
    const cost = point.cost < SLIGHT ? "It cost little." : `Chances: −${percent(point.cost)} points.`;
    return [name, ` · ${point.text} `, h("span", { class: "muted" }, cost)];
  }

  /** @param {number} seat */
  #name(seat) {
    return h("strong", null, swatch(seat, this.graph.colours[seat]), h("bdi", null, this.table.names[seat]));
  }
}
