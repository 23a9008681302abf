/** Time on a table: animations and pauses that can be hurried, skipped or turned off. */

import { setting } from "../shell/settings.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  #skipped = false;
  /** @type {Set<() => void>} */
  #running = new Set();

  constructor() {
    // A hidden tab's timers crawl, and nobody is watching.
    document.addEventListener("visibilitychange", () => document.hidden && this.#finish());
  }

  get skipping() {
    return this.#skipped || document.hidden;
  }

  get still() {
    return this.skipping || reduced.matches;
  }

  get #speed() {
    return setting("quick", false) ? 2 : 1;
  }

  skip() {
    this.#skipped = true;
    this.#finish();
  }

  resume() {
    this.#skipped = false;
  }

  #finish() {
    for (const finish of [...this.#running]) finish();
  }

  /** @type {import("../shell/contract.js").Host["animate"]} */
  animate = async (element, keyframes, options) => {
    // It is made even when nothing may move, so that a filled end state still applies.
    const animation = element.animate(keyframes, options);
    const endless = animation.effect?.getComputedTiming().endTime === Infinity;
    const finish = () => (endless ? animation.cancel() : animation.finish());
    if (this.still) return finish();
    animation.playbackRate = this.#speed;
    this.#running.add(finish);
    await animation.finished.catch(() => {});
    this.#running.delete(finish);
  };

  /** @type {import("../shell/contract.js").Host["pause"]} */
  pause = (ms) =>
    new Promise((resolve) => {
      if (this.still) return resolve();
      const finish = () => {
        clearTimeout(timer);
        this.#running.delete(finish);
        resolve();
      };
      const timer = setTimeout(finish, ms / this.#speed);
      this.#running.add(finish);
    });
}
