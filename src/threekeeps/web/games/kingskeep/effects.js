/** The kinds of movement on the table: things fly, slide, tumble and are held up to be seen. */

import { h } from "../../shell/dom.js";
import { SIZE } from "./art/fortress.js";
import { badge, sign } from "./pictures.js";

/** @import {Board} from "./board.js" */
/** @import {Point} from "./spaces.js" */
/** @import {Host} from "./scene.js" */

const EASE = "cubic-bezier(.3, 0, .2, 1)";

export class Effects {
  layer = h("div", { class: "flights", "aria-hidden": true });
  /** The place over the fortress where things are held up. */
  showcase = h("div", { class: "showcase", "aria-hidden": true });

  /** Multiplies every duration. */
  tempo = 1;

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {Host} host
   */
  constructor(root, board, host) {
    this.root = root;
    this.board = board;
    this.host = host;
  }

  /** @param {string} name */
  spot(name) {
    return this.root.querySelector(`[data-spot="${name}"]`);
  }

  /** @param {string} space */
  guard(space) {
    return this.board.spaces.get(space)?.querySelector(".guard");
  }

  /** Where the draw pile is shown, which depends on the layout. */
  pile() {
    return this.box("pile") ?? this.box("prompt pile") ?? this.box("ledger");
  }

  /** Where something is now. Ask before a redraw removes it. @param {Element | string | null | undefined} thing */
  box(thing) {
    const element = typeof thing === "string" ? this.spot(thing) : thing;
    const box = (element?.matches(".amount") ? element.firstElementChild : element)?.getBoundingClientRect();
    return box?.width ? box : undefined;
  }

  /** @type {(element: Element | null | undefined, frames: Keyframe[] | PropertyIndexedKeyframes, duration: number, more?: KeyframeAnimationOptions) => Promise<void>} */
  async move(element, frames, duration, more) {
    const options = { duration: duration * this.tempo, easing: EASE, ...more };
    if (element) await this.host.animate(element, frames, options);
  }

  /** @param {number} ms */
  pause(ms) {
    return this.host.pause(ms * this.tempo);
  }

  /** The transform that lays an element over a box. @type {(own: DOMRect, box: DOMRect) => string} */
  #over(own, box) {
    const x = box.x + box.width / 2 - own.x - own.width / 2;
    const y = box.y + box.height / 2 - own.y - own.height / 2;
    return `translate(${x}px, ${y}px) scale(${Math.min(box.width / own.width, (1.4 * box.height) / own.height)})`;
  }

  /** Flies a copy of something through some boxes. It rests at a box that is given twice. @type {(ghost: HTMLElement, boxes: (DOMRect | undefined)[], duration: number, delay?: number) => Promise<void>} */
  async fly(ghost, boxes, duration, delay = 0) {
    const stops = boxes.filter((box) => !!box);
    if (stops.length < 2) return;
    this.layer.append(ghost);
    const own = ghost.getBoundingClientRect();
    const frames = stops.map((box) => ({ transform: this.#over(own, box), easing: "ease-in-out" }));
    await this.move(ghost, frames, duration, { delay, easing: "linear", fill: "both" });
    ghost.remove();
  }

  /** Brings an element that is already drawn in from elsewhere. @type {(element: Element | null | undefined, from: DOMRect | undefined, duration: number, delay?: number) => Promise<void>} */
  async arrive(element, from, duration, delay = 0) {
    const own = this.box(element);
    if (own && from)
      await this.move(element, { transform: [this.#over(own, from), "none"] }, duration, {
        delay,
        fill: "backwards",
      });
  }

  /** @type {(piece: Element | null | undefined, from: Point, to: Point, duration: number) => Promise<void>} */
  slide(piece, from, to, duration) {
    const unit = this.board.camera.offsetWidth / SIZE;
    const start = `translate(${(from[0] - to[0]) * unit}px, ${(from[1] - to[1]) * unit}px)`;
    return this.move(piece, { transform: [start, "none"] }, duration);
  }

  /** @type {(element: Element | null | undefined, duration?: number) => Promise<void>} */
  pulse(element, duration = 320) {
    return this.move(element, { transform: ["none", "scale(1.3)", "none"] }, duration);
  }

  /** A gain or loss floats from a player's wealth. Nothing waits for it. @type {(seat: number, change: number) => void} */
  wealth(seat, change) {
    const box = this.box(`wealth ${seat}`);
    if (!box || !change) return;
    this.host.sound("coin");
    const note = h(
      "b",
      { class: ["change", change > 0 ? "gain" : "loss"] },
      change > 0 ? `+${change}` : `−${-change}`,
    );
    this.layer.append(note);
    const own = note.getBoundingClientRect();
    const at = (/** @type {number} */ drop) =>
      `translate(${box.x - own.x}px, ${box.bottom - own.y + drop}px)`;
    this.move(note, { transform: [at(-8), at(6), at(10)], opacity: [0, 1, 1, 1, 0] }, 1100, {
      easing: "ease-out",
    }).then(() => note.remove());
  }

  /** Holds something up over the throne while `during` runs. @type {(thing: HTMLElement, during: () => Promise<unknown>, from?: DOMRect) => Promise<void>} */
  async holdUp(thing, during, from) {
    this.showcase.append(thing);
    await (from
      ? this.arrive(thing, from, 220)
      : this.move(thing, { opacity: [0, 1], transform: ["scale(.7)", "none"] }, 90));
    await during();
    this.move(thing, { opacity: [1, 0] }, 160).then(() => thing.remove());
  }

  /** Tumbles a die, which lands on `roll`. @type {(die: HTMLElement, roll: number) => Promise<void>} */
  async tumble(die, roll) {
    this.host.sound("dice");
    const bounces = [
      "translate(-130%, -90%) rotate(-520deg)",
      "translate(-50%, 12%) rotate(-260deg)",
      "translate(-18%, -26%) rotate(-90deg)",
      "none",
    ];
    const rolling = this.move(die, { transform: bounces }, 340, { easing: "ease-out" });
    for (const ahead of [3, 7, 2, 9, 0]) {
      die.lastElementChild?.replaceChildren(String((roll + ahead) % 10));
      await this.pause(60);
    }
    await rolling;
  }

  /** @param {number} roll */
  roll(roll) {
    const die = badge("die", "");
    return this.holdUp(die, () => this.tumble(die, roll).then(() => this.pause(320)));
  }

  /**
   * Sets two strengths against each other, after the roll if there is one.
   * @param {{roll: number | null, strength: number, total: number, won: boolean}} fight
   * @param {Node} attacker
   * @param {Node} defender
   * @param {() => Promise<unknown>} blow
   * @param {Node} [details] Shown once the roll is known.
   */
  clash({ roll, strength, total, won }, attacker, defender, blow, details) {
    const die = roll === null ? sign("swords") : badge("die", "");
    const sum = h("b", null, roll === null ? total : "?");
    const verdict = h("strong", null, roll === null ? "Battle" : "Rolling");
    const plate = h(
      "div",
      { class: "clash" },
      h("span", null, attacker, h("b", null, strength)),
      die,
      h("span", null, defender, sum),
      verdict,
    );
    return this.holdUp(plate, async () => {
      if (roll !== null) await this.tumble(die, roll);
      sum.textContent = String(total);
      if (details) verdict.before(details);
      this.host.sound(won ? "hit" : "break");
      await blow();
      verdict.textContent = won ? "Won" : "Beaten";
      plate.classList.add(won ? "win" : "lose");
      await this.pause(won ? 300 : 650);
    });
  }
}
