/** Which presses count. This is the input gate's reasoning, apart from the page so that it can be tested alone. */

/**
 * @typedef {"mouse" | "touch" | "keys"} Device
 *
 * @typedef {object} Input
 * @property {Device} device
 * @property {number} time
 * @property {[number, number]} [point] Where a pointer went down.
 * @property {string} [key]
 * @property {boolean} [held] The key is repeating by itself.
 * @property {unknown} [repeatable] Names the control, if it is one that is meant to be pressed again and again.
 *
 * @typedef {object} Press
 * @property {Input} input
 * @property {number} position Which position was on screen when it began.
 * @property {boolean} early It began before the table was ready for a move.
 * @property {boolean} stray It is a repeat, or the second half of a double press.
 */

/** How far apart, in CSS pixels, the two halves of a double press may land. */
const DRIFT = { mouse: 8, touch: 26, keys: 0 };

/** @type {(first: Input, second: Input) => boolean} */
function samePlace(first, second) {
  if (!first.point || !second.point) return first.key !== undefined && first.key === second.key;
  const distance = Math.hypot(first.point[0] - second.point[0], first.point[1] - second.point[1]);
  return distance <= DRIFT[second.device];
}

export class Presses {
  #position = 0;
  #readyAt = 0;
  /** @type {Set<string>} */
  #holds = new Set();
  /** @type {Input | null} */
  #last = null;

  /** @param {number} doubleMs A press this soon after another, in the same place, is its second half. */
  constructor(doubleMs) {
    this.doubleMs = doubleMs;
  }

  get held() {
    return this.#holds.size > 0;
  }

  /** The time from which any press will count, unless the table is held. */
  get calmAt() {
    return Math.max(this.#readyAt, this.#last ? this.#last.time + this.doubleMs : 0);
  }

  /**
   * Says whether something that keeps moves out, such as an animation, is going on.
   * @param {string} reason
   * @param {boolean} on
   * @param {number} now
   */
  hold(reason, on, now) {
    if (on) this.#holds.add(reason);
    else if (this.#holds.delete(reason)) this.waitUntil(now);
  }

  /** @param {number} time */
  waitUntil(time) {
    this.#readyAt = Math.max(this.#readyAt, time);
  }

  /** Another position, or another seat's view, is on screen. */
  moveOn() {
    this.#position++;
  }

  /**
   * @param {Input} input
   * @returns {Press}
   */
  begin(input) {
    const last = this.#last;
    const second = last !== null && input.time - last.time < this.doubleMs && samePlace(last, input);
    const meant = input.repeatable !== undefined && input.repeatable === last?.repeatable;
    // A press that is dropped is remembered too, so that drumming on one spot never gets through.
    this.#last = input;
    return {
      input,
      position: this.#position,
      early: this.held || input.time < this.#readyAt,
      stray: (second || !!input.held) && !meant,
    };
  }

  /**
   * The finger or key is lifted. After a drag, the next press is no second half.
   * @param {Input} input
   */
  end(input) {
    const last = this.#last;
    if (last && samePlace(last, input)) this.#last = { ...last, time: input.time };
    else if (input.point) this.forget();
  }

  /** The last press is no first half of anything. */
  forget() {
    this.#last = null;
  }

  /**
   * Whether a press was made on the position that is on screen now, with the table ready.
   * @param {Press} press
   */
  counts({ position, early, stray }) {
    return !early && !stray && !this.held && position === this.#position;
  }
}
