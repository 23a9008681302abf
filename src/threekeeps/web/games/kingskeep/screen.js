/** King's Keep at the table: joins the fortress, the cards and the prompt, and keeps them drawn. */

import { h, keepFocus } from "../../shell/dom.js";
import { advance } from "./advance.js";
import { Board } from "./board.js";
import { keyOf, myPhase } from "./buttons.js";
import { Effects } from "./effects.js";
import { ending } from "./ending.js";
import { perform, sumUp } from "./playback.js";
import { plaques } from "./players.js";
import { prompt } from "./prompt.js";
import { redraw } from "./redraw.js";
import { lowerRow, nearSeat, upperRow } from "./rows.js";

/** @import {Screen} from "../../shell/types.js" */
/** @import {Action, GameEvent, Host, Scene, Table} from "./types.js" */

const PLACING = ["return", "lift", "place"];
/** Events that are seen well enough, and would crowd the deeds out of the news. */
const ROUTINE = [
  "round",
  "turn",
  "challenge",
  "mine",
  "refill",
  "discard",
  "shuffle",
  "draw",
  "lift",
  "guard_card",
];

const HOPELESS = {
  title: "Attack anyway?",
  text: "This army cannot win a single battle, wherever it enters and whatever you roll. It will have to retreat.",
  yes: "Attack anyway",
};

class KeepScreen {
  #version = -1;
  #watched = "";
  /** @type {Action | null} */
  #suggested = null;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.root = root;
    this.scene = /** @type {Scene} */ ({
      host,
      act: (action) => void this.#act(action),
      pick: (space) => this.#pick(space),
      light: (step) => this.board.light(step),
    });
    this.board = new Board(this.scene);
    this.effects = new Effects(root, this.board, host);
    this.players = h("section", { class: "plaques", "aria-label": "Players" });
    this.upper = h("section", { class: "card-row upper" });
    this.prompt = h("section", { class: "prompt", tabindex: -1, "aria-labelledby": "keep-prompt" });
    this.lower = h("section", { class: "card-row lower" });
    const parts = [this.players, this.board.element, this.upper, this.prompt, this.lower, this.effects.layer];
    this.element = h("div", { class: "tabletop" }, parts);
    root.append(this.element);
  }

  /** @param {Table} table */
  show(table) {
    const { scene } = this;
    if (table.version !== this.#version) {
      scene.news = [];
      for (const event of table.events) this.#report(event);
    }
    this.#version = table.version;
    this.#suggested = null;
    Object.assign(scene, { view: table.view, legal: table.legal_actions, previews: table.previews });
    scene.picked = PLACING.includes(myPhase(scene)) ? scene.legal[0].at : null;
    this.#draw();
    // The shell says when a turn begins, but not what is asked in the middle of one.
    if (!["", "turn"].includes(myPhase(scene)))
      scene.host.announce(`${this.prompt.querySelector("h2")?.textContent}.`);
  }

  /** @type {(events: GameEvent[], table: Table) => Promise<void>} */
  async play(events, table) {
    const { scene, effects: fx } = this;
    const { host } = scene;
    if (!scene.view) return;
    const view = structuredClone(scene.view);
    Object.assign(scene, { view, legal: [], previews: null, picked: null });
    this.#version = table.version;
    this.#suggested = null;
    if (host.still) sumUp(events, host);
    else this.#draw();
    for (const event of events) {
      if (host.still) {
        this.#report(event);
        continue;
      }
      // The words come with the change, or they would tell a roll before the die has landed.
      const apply = () => {
        this.#report(event);
        advance(view, event);
        this.#draw();
        fx.wealth(event.seat, (event.wealth ?? 0) - (event.cost ?? 0));
      };
      await perform({ event, view, host, fx, apply });
    }
  }

  /** @param {Action | null} action */
  suggest(action) {
    this.#suggested = action;
    if (!action) return this.#markSuggestion();
    if (action.at && PLACING.includes(this.scene.view.phase)) this.scene.picked = action.at;
    this.#draw();
    const marked = [...this.root.querySelectorAll(".suggested")].at(-1);
    if (marked?.matches(".deed")) marked.scrollIntoView({ block: "nearest" });
    this.scene.host.announce(
      `Suggested: ${(marked?.querySelector(".visually-hidden") ?? marked)?.textContent}`,
    );
  }

  /** @param {Table} table */
  ending(table) {
    return ending(table, this.scene.host.catalogue);
  }

  /** @param {GameEvent} event */
  #report({ type, text }) {
    const { scene } = this;
    if (text && !ROUTINE.includes(type)) scene.news = [...scene.news.slice(-3), scene.host.words(text)];
  }

  /** @param {Action} action */
  async #act(action) {
    const { host, previews } = this.scene;
    const hopeless = action.type === "attack" && previews?.army?.has_a_chance === false;
    if (!hopeless || (await host.confirm(HOPELESS))) await host.act(action);
  }

  /** @param {string} space */
  #pick(space) {
    this.scene.picked = space;
    this.scene.host.sound("tap");
    this.#draw();
  }

  #draw() {
    const { scene, element } = this;
    const { view, legal, previews, picked, news, host } = scene;
    const names = view.players.map((_, seat) => host.name(seat));
    const whose = [view.seat, view.to_act, names];
    const choosing = [myPhase(scene), legal, view.throne.ruler, view.result];
    const near = view.players[nearSeat(view)];
    element.dataset.players = String(names.length);
    element.classList.toggle("mine", legal.length > 0);
    element.classList.toggle("leading", !!view.attack && view.to_act === view.seat);
    element.classList.toggle("on-board", !!view.attack || PLACING.includes(myPhase(scene)));
    const parts = () => {
      this.board.draw();
      redraw(this.players, [whose, view.players, view.token, view.throne.ruler], () => plaques(scene));
      redraw(this.upper, [whose, choosing, view.group, view.pile.count, near.wealth, view.attack?.army], () =>
        upperRow(scene),
      );
      redraw(this.lower, [whose, choosing, near, view.played, view.attack?.army], () => lowerRow(scene));
      redraw(this.prompt, [view, names, legal, previews, picked, news], () => prompt(scene));
    };
    keepFocus(this.root, parts, ".prompt");
    this.#markSuggestion();
    this.#follow();
  }

  #markSuggestion() {
    const key = this.#suggested && keyOf(this.#suggested);
    for (const each of this.root.querySelectorAll("[data-action]")) {
      const marked = each.getAttribute("data-action") === key;
      each.classList.toggle("suggested", marked);
      if (marked) each.setAttribute("aria-description", "Suggested");
      else each.removeAttribute("aria-description");
    }
  }

  /** Where the table is taller than the screen, scrolls to the board or the cards, as play moves between them. */
  #follow() {
    const { root, scene } = this;
    const choosing = myPhase(scene);
    const onBoard = this.element.classList.contains("on-board") && choosing !== "retreat";
    const watched = onBoard
      ? `board ${!!scene.view.attack}`
      : choosing
        ? `cards ${this.#version}`
        : this.#watched;
    if (watched === this.#watched) return;
    this.#watched = watched;
    root.scrollTo({
      top: onBoard ? 0 : this.upper.offsetTop || root.scrollHeight,
      behavior: scene.host.still ? "instant" : "smooth",
    });
  }
}

/** @type {(root: HTMLElement, host: Host) => Screen} */
export const mount = (root, host) => new KeepScreen(root, host);
