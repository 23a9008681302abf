/** What the game and the workshop share: the sky, a panel, the yard and the cards, which light up together. */

import { fill, h } from "../../shell/dom.js";
import { Roster } from "./roster.js";
import { dial, sky } from "./scenery.js";
import { letterOf, SUNRISE } from "./tiles.js";
import { isInYard } from "./words.js";
import { Yard } from "./yard.js";

/** @import {Actor, Card, Creature, Scene} from "./types.js" */

/**
 * @param {Creature[]} creatures
 * @returns {Actor[]}
 */
export const actorsOf = (creatures) =>
  creatures.map((creature, index) => ({ ...creature, letter: letterOf(index) }));

export class Stage {
  yard = new Yard();
  roster = new Roster();
  /** @type {string[]} The letters of the creatures picked out. */
  lit = [];
  /** @type {Actor[]} */
  #actors = [];
  #root;
  #title = h("h2");
  #subtitle = h("p");
  #panel = h("div", { class: "side" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    const heading = h("div", { class: "heading-block" }, dial(), this.#title, this.#subtitle);
    const { yard, roster } = this;
    fill(
      root,
      sky(),
      h("div", { class: "scene" }, heading, yard.element, this.#panel, roster.element, roster.reader),
    );
    roster.onlook = (letters) => this.light(letters);
    yard.grid.onlook = (tile) => this.light(this.lettersOn(tile));
    // A finger never leaves a creature as a mouse does, so a touch elsewhere puts its card away.
    root.addEventListener(
      "touchstart",
      ({ target }) => /** @type {Element} */ (target).closest(".grid, .cards") || this.light([]),
      { passive: true },
    );
  }

  /** @param {string | null} tile */
  lettersOn(tile) {
    return this.#actors.filter((actor) => actor.at === tile && isInYard(actor)).map(({ letter }) => letter);
  }

  /**
   * @param {string} title
   * @param {string | Node} subtitle
   */
  name(title, subtitle) {
    this.#title.textContent = title;
    if (this.#subtitle.firstChild !== subtitle) fill(this.#subtitle, subtitle);
  }

  /**
   * Swaps the controls beside the yard.
   * @param {HTMLElement} panel
   * @param {{focus: (options: FocusOptions) => void}} heir Takes the focus if the old controls had it.
   */
  use(panel, heir) {
    if (panel.parentNode === this.#panel) return;
    const focused = this.#panel.contains(document.activeElement);
    fill(this.#panel, panel);
    if (focused) heir.focus({ preventScroll: true });
  }

  /**
   * @param {Scene} scene
   * @param {Card[]} cards
   * @param {number} [pace] See `Yard.draw`.
   */
  draw(scene, cards, pace) {
    this.#actors = scene.actors;
    this.#root.style.setProperty("--turn", String(scene.turn));
    this.#root.classList.toggle("sunlit", scene.turn === SUNRISE);
    this.yard.draw(scene, pace);
    this.roster.draw(cards, scene.actors);
    this.light(this.lit);
  }

  /** @param {boolean} on The shell keeps quiet about a night's end while this is on. */
  suspend(on) {
    this.#root.toggleAttribute("data-suspense", on);
  }

  /** @param {string[]} letters */
  light(letters) {
    this.lit = letters;
    this.roster.light(letters);
    this.yard.element.dataset.lit = ["none", "one"][letters.length] ?? "many";
    for (const part of this.yard.element.querySelectorAll("[data-letter]")) {
      part.classList.toggle("lit", letters.includes(part.getAttribute("data-letter") ?? ""));
    }
  }
}
