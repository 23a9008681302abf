/** The creatures' cards. Where they cannot all show their rules, a larger card shows the rule of one. */

import { fill, h } from "../../shell/dom.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { creatureFigure, letterBadge } from "./figures.js";
import { indexOf } from "./tiles.js";
import { fateOf, isInYard } from "./words.js";

/** @import {Actor} from "./scene.js" */
/** @import {Card} from "./wire.d.ts" */

/** The most cards shown at each density, even where there is room for more. */
const DENSITIES = { full: 8, brief: 9, rows: 14, slim: 14, dense: Infinity };

/** @param {Actor} actor */
const whereabouts = (actor) =>
  [actor.at, fateOf(actor) ?? (actor.heading && `facing ${actor.heading}`)].filter(Boolean).join(" · ");

/**
 * @param {Card} card
 * @param {Actor} actor
 */
const face = (card, actor) => [
  h("span", { class: "portrait" }, creatureFigure(actor), letterBadge(card.letter)),
  h("span", { class: "title" }, h("b", null, card.title), " ", h("small", null, whereabouts(actor))),
  " ",
  h(
    "span",
    { class: "rule" },
    `${card.kind} `,
    actor.pace === "normal" ? h("span", { class: "usual" }, card.pace) : h("em", null, card.pace),
    card.quirk && [" ", h("em", null, card.quirk)],
  ),
];

export class Roster {
  /** @type {(letters: string[]) => void} */
  onlook = () => {};
  /** @type {(letter: string) => void} */
  onpick = () => {};
  /** @type {Card[]} */
  #cards = [];
  /** @type {Actor[]} */
  #actors = [];
  /** @type {HTMLElement[]} */
  #options = [];
  /** @type {string[]} */
  #drawn = [];
  /** @type {string[]} */
  #new = [];
  /** @type {Set<number>} The cards that have been turned up since they were dealt. */
  #turnedUp = new Set();
  #reading = 0;
  #count = h("span");
  #list = h("div", { class: "cards", role: "listbox", "aria-label": "Creatures, in the order they act" });
  reader = h("div", {
    class: "reader card",
    tabindex: 0,
    role: "group",
    "aria-label": "The creature’s rule",
  });
  element = h(
    "section",
    { class: "roster", "data-anytime": true },
    h("h2", null, "At the walls", this.#count),
    this.#list,
  );

  constructor() {
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(document.documentElement);
  }

  /**
   * @param {Card[]} cards
   * @param {Actor[]} actors
   */
  draw(cards, actors) {
    const changed = JSON.stringify(cards) !== JSON.stringify(this.#cards);
    this.#cards = cards;
    this.#actors = actors;
    if (changed) {
      this.#options = cards.map(({ letter }, index) => this.#option(letter, index));
      this.#drawn = [];
      this.#new = [];
      this.#turnedUp.clear();
      this.#reading = 0;
      this.#count.textContent = cards.length > 1 ? `${cards.length}, acting in letter order` : "";
      this.element.hidden = cards.length === 0;
      fill(this.#list, this.#options);
    }
    for (const [index, actor] of actors.entries()) this.#refresh(index, actor);
    this.#read();
    if (changed) this.#fit();
  }

  /**
   * Whether a creature's rule has been on screen. With no card turned up, the list shows every rule.
   * @param {number} index
   */
  hasShown(index) {
    return this.reader.offsetParent === null || this.#turnedUp.has(index);
  }

  /** @param {string[]} letters Creatures that the player has not met. The first one's card is turned up. */
  markNew(letters) {
    if (String(letters) === String(this.#new)) return;
    this.#new = letters;
    if (letters.length > 0) {
      this.#turnedUp.delete(this.#reading);
      this.#reading = indexOf(letters[0]);
    }
    this.#read();
  }

  /** @param {string[]} letters */
  light(letters) {
    const lit = this.#cards.map(({ letter }) => letters.includes(letter));
    for (const [index, option] of this.#options.entries()) option.ariaSelected = String(lit[index]);
    const turned = lit.includes(true) && lit.indexOf(true) !== this.#reading;
    if (turned) this.#reading = lit.indexOf(true);
    this.#read();
    // A crowded night's strip scrolls sideways.
    if (turned) this.#options[this.#reading].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * @param {number} index
   * @param {Actor} actor
   */
  #refresh(index, actor) {
    const state = `${whereabouts(actor)} ${actor.heading}`;
    if (this.#drawn[index] === state) return;
    this.#drawn[index] = state;
    fill(this.#options[index], face(this.#cards[index], actor));
    this.#options[index].classList.toggle("gone", !isInYard(actor));
    this.#options[index].classList.toggle("culprit", actor.last?.did === "reach");
  }

  #read() {
    const card = this.#options[this.#reading];
    this.#turnedUp.add(this.#reading);
    fill(
      this.reader,
      [...(card?.childNodes ?? [])].map((part) => part.cloneNode(true)),
    );
    for (const [index, option] of this.#options.entries()) {
      option.classList.toggle("reading", option === card);
      option.classList.toggle("new", this.#new.includes(this.#cards[index].letter));
    }
    this.reader.classList.toggle("new", card?.classList.contains("new") === true);
    this.reader.hidden = this.#actors.length === 0;
  }

  #fit() {
    for (const [density, most] of Object.entries(DENSITIES)) {
      if (this.#cards.length > most) continue;
      this.element.dataset.density = density;
      if (this.#list.scrollHeight <= this.#list.clientHeight + 1) return;
    }
  }

  /**
   * @param {string} letter
   * @param {number} index
   */
  #option(letter, index) {
    const mouse = (/** @type {string[]} */ letters) => (/** @type {PointerEvent} */ event) =>
      event.pointerType !== "touch" && this.onlook(letters);
    return h("div", {
      class: "card",
      role: "option",
      "aria-selected": false,
      tabindex: index ? -1 : 0,
      onpointerenter: mouse([letter]),
      onpointerleave: mouse([]),
      onclick: () => {
        this.onlook([letter]);
        this.onpick(letter);
      },
      onblur: (/** @type {FocusEvent} */ { relatedTarget }) =>
        this.reader.contains(/** @type {Node | null} */ (relatedTarget)) || this.onlook([]),
      onfocus: () => {
        for (const [other, option] of this.#options.entries()) option.tabIndex = other === index ? 0 : -1;
        this.onlook([letter]);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const step = arrowStep(event);
        if (step) this.#options[index + step[0] + step[1]]?.focus();
        else if (event.key === "Enter") this.onpick(letter);
        else return;
        event.preventDefault();
      },
    });
  }
}
