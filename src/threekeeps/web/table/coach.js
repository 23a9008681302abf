/** The strip that leads a learner through a lesson. */

import { fill, h } from "../shell/dom.js";
import { announce } from "../shell/notices.js";
import { link } from "../shell/paths.js";
import { startTable } from "../shell/player.js";

export class Coach {
  element = h("section", { class: "coach", "aria-label": "Tutorial" });
  #said = "";

  /** @param {import("../shell/contract.js").Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {import("../shell/contract.js").Table} table */
  update({ lesson, result, game }) {
    if (!lesson) return;
    const failed = result !== null && !lesson.done;
    const say = failed ? "Not this time. Look at what happened, then try again." : lesson.say;
    // The other side's scripted steps have no words of their own, so the last ones stay up.
    if (!say || say === this.#said) return;
    this.#said = say;
    const { lessons } = this.game;
    const place =
      lessons.length > 1 &&
      `${lessons.findIndex(({ name }) => name === lesson.name) + 1} of ${lessons.length}`;
    const go = (/** @type {string} */ label, /** @type {string} */ name) =>
      h(
        "button",
        {
          class: "button primary",
          onclick: () => startTable({ game, edition: this.game.edition, mode: "tutorial", lesson: name }),
        },
        label,
      );
    const onward = lesson.next
      ? go("Next lesson", lesson.next)
      : h("a", { class: "button primary", href: link(`/#${game}`) }, "Ready to play");
    const button = failed ? go("Try again", lesson.name) : lesson.done && onward;
    fill(
      this.element,
      h("h2", null, lesson.title, place && h("small", null, place)),
      h("p", null, say),
      button,
    );
    this.element.style.setProperty("--done", String(lesson.done ? 1 : lesson.step / (lesson.steps || 1)));
    announce(say);
    if (button) button.focus({ preventScroll: true });
  }
}
