/** The acting player's time. The server's clock decides; this only counts down from what it last said. */

import { h } from "../shell/dom.js";
import { timeLeft } from "../shell/durations.js";
import { announce } from "../shell/notices.js";
import { sound } from "../shell/sound.js";

/** @import {Table} from "../shell/contract.js" */

const SHORT_SECONDS = 15;
const DRAW_MS = 250;

export class Clock {
  element = h("span", { id: "clock", role: "timer", hidden: true });
  #timer = 0;
  #wasShort = false;

  /** @param {Table} table One that has just come. */
  update(table) {
    const { clock, turn_seconds, seats, you } = table;
    clearInterval(this.#timer);
    this.element.hidden = !clock;
    if (!clock || !turn_seconds) return;
    const ends = performance.now() + 1000 * clock.seconds_left;
    this.element.title = `Time left for ${seats[clock.seat].name}`;
    const draw = () => {
      // It stands still during the allowance for animations.
      const seconds = Math.min((ends - performance.now()) / 1000, turn_seconds);
      const short = seconds <= Math.min(SHORT_SECONDS, turn_seconds / 2);
      const text = timeLeft(seconds);
      if (this.element.textContent !== text) this.element.textContent = text;
      this.element.classList.toggle("short", short);
      if (short && !this.#wasShort && you.includes(clock.seat)) {
        announce("Your time is nearly up.");
        sound("tap");
      }
      this.#wasShort = short;
    };
    draw();
    this.#timer = setInterval(draw, DRAW_MS);
  }
}
