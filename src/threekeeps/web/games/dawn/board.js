/** What the game and the workshop share: the sky, the yard, the creatures' cards, and places for a panel. */

import { fill, h, keepFocus } from "../../shell/dom.js";
import { Roster } from "./roster.js";
import { dial, sky } from "./scenery.js";
import { SUNRISE } from "./tiles.js";
import { isInYard } from "./words.js";
import { Yard } from "./yard.js";

/** @import {Actor, Scene} from "./scene.js" */
/** @import {Card} from "./wire.d.ts" */

/**
 * The controls that go with the yard. Each part has its own place, which depends on the screen's shape.
 * @typedef {object} Panel
 * @property {"planner" | "review" | "bench"} name
 * @property {HTMLElement} words
 * @property {HTMLElement} tools
 * @property {HTMLElement} actions
 * @property {HTMLElement} [status] A line under the title.
 */

export class Board {
  yard = new Yard();
  roster = new Roster();
  /** @type {string[]} The letters of the creatures picked out. */
  lit = [];
  /** @type {Actor[]} */
  #actors = [];
  /** @type {Panel | undefined} */
  #panel;
  #root;
  #title = h("h2");
  #progress = h("div", { class: "progress" });
  #subtitle = h("p", { class: "subtitle" });
  #status = h("div", { class: "status" });
  #words = h("div", { class: "words", tabindex: 0, role: "group", "aria-label": "Notes" });
  #tools = h("div", { class: "tools" });
  #actions = h("div", { class: "foot" });
  #pane = h("div", { class: "pane", "data-anytime": true }, this.roster.reader, this.#words);
  #scene = h(
    "div",
    { class: "scene" },
    h(
      "div",
      { class: "heading-block", "data-anytime": true },
      dial(),
      this.#title,
      this.#progress,
      this.#subtitle,
      this.#status,
    ),
    [this.yard.element, this.roster.element, this.#pane, this.#tools, this.#actions],
  );

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    fill(root, sky(), this.#scene);
    this.roster.onlook = (letters) => this.#lookAt(letters);
    this.yard.grid.onlook = (tile) => this.#lookAt(this.lettersOn(tile));
    this.roster.reader.addEventListener("click", () => this.#lookAt([]));
    // A finger cannot hover away from a creature, so a touch elsewhere deselects it.
    root.addEventListener(
      "touchstart",
      ({ target }) => /** @type {Element} */ (target).closest(".grid, .cards, .pane") || this.#lookAt([]),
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
   * @param {import("../../shell/dom.js").Children} [progress]
   */
  name(title, subtitle, progress) {
    this.#title.textContent = title;
    if (this.#subtitle.firstChild !== subtitle) fill(this.#subtitle, subtitle);
    keepFocus(this.#progress, () => fill(this.#progress, progress), "button");
  }

  /**
   * @param {Panel} panel
   * @param {{focus: (options: FocusOptions) => void}} successor Takes the focus if the old panel had it.
   */
  use(panel, successor) {
    if (panel === this.#panel) return;
    const focused = document.activeElement?.closest(".words, .tools, .foot");
    this.#panel = panel;
    this.#scene.dataset.panel = panel.name;
    // In review, a press on the yard only looks at a creature.
    this.yard.element.toggleAttribute("data-anytime", panel.name === "review");
    fill(this.#status, panel.status);
    fill(this.#words, panel.words);
    fill(this.#tools, panel.tools);
    fill(this.#actions, panel.actions);
    // Only very large text makes the scene scroll.
    this.#scene.scrollTop = 0;
    if (focused) successor.focus({ preventScroll: true });
  }

  /**
   * A small screen may have room for a creature's card or the panel's words, but not for both.
   * @param {"card" | "words"} part Which to show, except while the player looks at a creature.
   */
  prefer(part) {
    this.#pane.dataset.prefer = part;
    if (part === "words") this.#pane.classList.remove("looking");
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

  /** @param {boolean} on While this is on, the shell's bar does not give away how the night ends. */
  suspend(on) {
    this.#root.toggleAttribute("data-suspense", on);
  }

  /** @param {string[]} letters */
  light(letters) {
    this.lit = letters;
    this.roster.light(letters);
    this.yard.element.dataset.lit = ["none", "one"][letters.length] ?? "many";
    if (letters.length === 0) this.#pane.classList.remove("looking");
    for (const part of this.yard.element.querySelectorAll("[data-letter]")) {
      part.classList.toggle("lit", letters.includes(part.getAttribute("data-letter") ?? ""));
    }
  }

  /** @param {string[]} letters */
  #lookAt(letters) {
    this.#pane.classList.toggle("looking", letters.length > 0);
    this.light(letters);
  }
}
