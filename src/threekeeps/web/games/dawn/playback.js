/** A night that has been played, with pause, step, back and speed. Each step says why it happened. */

import { fill, h } from "../../shell/dom.js";
import { icon, iconButton } from "../../shell/icons.js";
import { announce } from "../../shell/notices.js";
import { remember, setting } from "../../shell/settings.js";
import { sound } from "../../shell/sound.js";
import { letterBadge } from "./figures.js";
import { sceneAt } from "./scene.js";
import { TURNS } from "./tiles.js";
import { describeFates } from "./words.js";

/** @import {Board} from "./board.js" */
/** @import {Card, Step, Trace} from "./wire.d.ts" */
/** @typedef {{night: Trace, pieces: import("./scene.js").ShownPiece[], cards: Card[]}} Recording A night, with its pieces' ages and its cards. */

const SPEEDS = [1, 2, 4, 0.5];
const HOP_MS = 260;
/** However many creatures there are, their steps in one turn are spread over no longer than this. */
const TURN_MS = 420;
const EARLIER_LINES = 8;
const REPEATABLE = { "data-repeatable": true };

/** @type {Partial<Record<Step["did"], import("../../shell/contract.js").Sound>>} */
const SOUNDS = { smash: "break", spring: "hit", tear: "hit", reach: "break" };

/** @param {Step} step */
const line = ({ by, why }) => h("p", null, letterBadge(by), h("span", null, why));

export class Playback {
  /** Called when the last frame is drawn. */
  onend = () => {};
  /** Called when the playing stops, at the end or by the player's hand. */
  onstop = () => {};
  #board;
  #recording;
  #frame = 0;
  #timer = 0;
  #speed = setting("dawn.speed", setting("quick", false) ? 2 : 1);
  #when = h("h3");
  #lines = h("div", { class: "lines" });
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Moment of the night",
    oninput: () => this.seek(this.#slider.valueAsNumber),
  });
  #toggle = iconButton("play", "Play", () => (this.#timer ? this.stop() : this.play()), { class: "toggle" });
  #faster = h("button", { class: "icon-button speed", ...REPEATABLE, onclick: () => this.#nextSpeed() });
  caption = h("div", { class: "caption" }, this.#when, this.#lines);
  transport = h(
    "div",
    { class: "transport", role: "group", "aria-label": "The night's playback", "data-anytime": true },
    this.#slider,
    iconButton("back", "Step back", () => this.seek(this.#frame - 1), REPEATABLE),
    this.#toggle,
    iconButton("forward", "Step forward", () => this.seek(this.#frame + 1), REPEATABLE),
    this.#faster,
  );

  /**
   * @param {Board} board
   * @param {Recording} recording
   */
  constructor(board, recording) {
    this.#board = board;
    this.#recording = recording;
    this.#drawTransport();
  }

  get #last() {
    return this.#recording.night.steps.length + Number(this.#recording.night.held);
  }

  /** @param {Recording} recording Shown at dusk. */
  load(recording) {
    this.stop();
    this.#recording = recording;
    this.#board.prefer("words");
    this.#board.light([]);
    this.#draw(0, 0);
  }

  /** @param {number} [wait] */
  play(wait = HOP_MS) {
    this.#board.light([]);
    if (this.#frame === this.#last) this.#draw(0, 0);
    this.#schedule(wait);
    this.#drawTransport();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#drawTransport();
    this.onstop();
  }

  finish() {
    this.#board.light([]);
    this.#draw(this.#last, 0);
    this.stop();
  }

  /**
   * Goes to a frame by hand, and picks out the creature whose step it is.
   * @param {number} wanted
   */
  seek(wanted) {
    const frame = Math.max(0, Math.min(this.#last, wanted));
    const step = this.#recording.night.steps[frame - 1];
    this.stop();
    if (step && frame === this.#frame + 1) sound(SOUNDS[step.did] ?? "step");
    this.#draw(frame, Math.abs(frame - this.#frame) === 1 ? HOP_MS : 0);
    this.#board.prefer("words");
    this.#board.light(step ? [step.by] : []);
    if (step) this.caption.classList.remove("resting");
    this.#board.yard.flag({ ringed: [step?.goal], blocked: step?.blocked.map(({ at }) => at) });
    if (document.activeElement !== this.#slider) announce(this.#slider.ariaValueText ?? "");
  }

  /** @param {number} ms */
  #schedule(ms) {
    const due = performance.now() + ms / this.#speed;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#advance(performance.now() - due), ms / this.#speed);
  }

  /** @param {number} late A slow device catches up by taking several steps of a turn at once. */
  #advance(late) {
    const { steps } = this.#recording.night;
    const turn = steps.filter((step) => step.turn === steps[this.#frame]?.turn);
    const apart = Math.min(HOP_MS / 2, TURN_MS / turn.length);
    const left = turn.slice(turn.indexOf(steps[this.#frame]));
    const taken = left.slice(0, 1 + Math.max(0, (late * this.#speed) / apart));
    const noise = taken.map(({ did }) => SOUNDS[did]).find(Boolean);
    if (noise || taken.includes(turn[0])) sound(noise ?? "step");
    this.#draw(this.#frame + Math.max(1, taken.length), HOP_MS / this.#speed);
    if (this.#frame === this.#last) this.stop();
    else this.#schedule(taken.length < left.length ? apart : HOP_MS * 1.3);
  }

  /**
   * @param {number} frame
   * @param {number} pace
   */
  #draw(frame, pace) {
    const scene = sceneAt(this.#recording.night, this.#recording.pieces, frame);
    const step = this.#recording.night.steps[frame - 1];
    const when = step ? `Turn ${step.turn} of ${TURNS}` : frame ? "Dawn" : "Dusk";
    const plain = frame
      ? `The creatures leave. ${describeFates(scene.actors)}`
      : "The creatures are at the walls.";
    const turn = scene.steps.filter(({ turn }) => turn === step?.turn);
    this.#frame = frame;
    this.#board.draw(scene, this.#recording.cards, pace);
    this.#board.yard.flag({});
    this.caption.classList.toggle("resting", !step || frame === this.#last);
    this.#when.textContent = when;
    fill(this.#lines, step ? turn.reverse().slice(0, EARLIER_LINES).map(line) : h("p", null, plain));
    this.#slider.max = String(this.#last);
    this.#slider.value = String(frame);
    this.#slider.ariaValueText = `${when}. ${step ? `${step.by}, at ${step.to}. ${step.why}` : plain}`;
    if (frame === this.#last) this.onend();
  }

  #nextSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    remember("dawn.speed", this.#speed);
    this.#drawTransport();
  }

  #drawTransport() {
    const label = this.#timer ? "Pause" : "Play";
    Object.assign(this.#toggle, { ariaLabel: label, title: label });
    fill(this.#toggle, icon(this.#timer ? "pause" : "play"));
    this.#faster.textContent = `${this.#speed < 1 ? "½" : this.#speed}×`;
    this.#faster.ariaLabel = `Speed: ${this.#faster.textContent}`;
  }
}
