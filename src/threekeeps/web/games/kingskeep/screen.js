/** King's Keep at the table: joins the fortress, the cards and the prompt, and keeps them drawn. */

import { h, keepFocus } from "../../shell/dom.js";
import { advance } from "./advance.js";
import { Board } from "./board.js";
import { Effects } from "./effects.js";
import { ending } from "./ending.js";
import { ledger } from "./ledger.js";
import { perform, playOneSound } from "./playback.js";
import { plaques } from "./players.js";
import { prompt } from "./prompt.js";
import { redraw } from "./redraw.js";
import { lowerRow, pickOfCard, showsRivalArmy, upperRow } from "./rows.js";
import { isLeading, keyOf, myPhase, nearSeat, PLACING } from "./scene.js";
import { previewedFight, sumsOf, verdictOf } from "./sums.js";

/** @import {Screen} from "../../shell/contract.js" */
/** @import {Action} from "../../shell/contract.js" */
/** @import {Host, Offer, Picked, Scene, Table} from "./scene.js" */
/** @import {Event, Marks} from "./wire.js" */

/** Events that are seen well enough, and would crowd the others out of the prompt. */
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
const RECENT_LINES = 4;

const HOPELESS = {
  title: "Attack anyway?",
  text: "This army cannot win a single battle, wherever it enters and whatever you roll. It will have to retreat.",
  yes: "Attack anyway",
};

class KeepScreen {
  #version = -1;
  /** @type {Action | null} */
  #suggested = null;
  /** @type {Marks | null} */
  #marks = null;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.root = root;
    this.scene = /** @type {Scene} */ ({
      host,
      act: (offer) => void this.#act(offer),
      pick: (picked) => this.#pick(picked),
      light: (offer) => this.board.light(offer),
    });
    this.board = new Board(this.scene);
    this.effects = new Effects(root, this.board, host);
    this.players = h("section", { class: "plaques", "aria-label": "Players" });
    this.upper = h("section", { class: "card-row upper" });
    this.ledger = h("section", { class: "ledger", "aria-label": "The King’s strength" });
    this.prompt = h("section", { class: "prompt", tabindex: -1, "aria-labelledby": "keep-prompt" });
    this.lower = h("section", { class: "card-row lower" });
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape" && this.scene.picked?.offers.length) this.#pick(null);
    };
    this.element = h("div", { class: "tabletop", onkeydown }, [
      h("div", { class: "board-side" }, this.players, this.board.element, this.effects.showcase, this.ledger),
      h("div", { class: "card-side" }, this.upper, this.prompt, this.lower),
      this.effects.layer,
    ]);
    root.append(this.element);
  }

  /** @param {Table} table */
  show(table) {
    const { scene } = this;
    if (table.version !== this.#version) {
      scene.recent = [];
      for (const event of table.events) this.#report(event);
    }
    this.#version = table.version;
    this.#suggested = null;
    this.#marks = null;
    scene.view = table.view;
    scene.legal = table.legal_actions;
    scene.previews = table.previews;
    scene.scripted = !!table.lesson?.action;
    scene.picked = this.#firstPick();
    scene.kingParts = previewedFight(scene)?.parts ?? (isLeading(scene.view) ? scene.kingParts : null);
    this.#draw();
    // The shell says when a turn begins, but not what is asked in the middle of one.
    if (!["", "turn"].includes(myPhase(scene)))
      scene.host.announce(`${this.prompt.querySelector("h2")?.textContent}.`);
  }

  /** @type {(events: Event[], table: Table) => Promise<void>} */
  async play(events, table) {
    const { scene, effects: fx } = this;
    const { host } = scene;
    if (!scene.view) return;
    const view = structuredClone(scene.view);
    Object.assign(scene, { view, legal: [], previews: null, picked: null });
    this.#version = table.version;
    this.#suggested = null;
    this.#marks = null;
    if (host.still) playOneSound(events, host);
    else this.#draw();
    for (const event of events) {
      if (host.still) {
        this.#report(event);
        continue;
      }
      // The words come with the change, or they would tell a roll before the die has landed.
      const apply = () => {
        this.#report(event);
        const gain = advance(view, event);
        if (!isLeading(view) || event.type === "reveal") scene.kingParts = null;
        this.#draw();
        if (gain) fx.wealth(Number(event.seat), gain);
      };
      await perform({ event, view, host, fx, apply });
    }
  }

  /** @param {Action | null} action */
  suggest(action) {
    const { scene } = this;
    this.#suggested = action;
    if (!action) return void this.#markSuggestion();
    scene.picked = this.#firstPick(action.at);
    this.#draw();
    // On a small screen a card's buttons appear only once it is picked.
    const card = !this.#visibleSuggestion() && this.root.querySelector("li:has(.suggested) > button");
    if (card instanceof HTMLElement) {
      scene.picked = pickOfCard(scene, action, card.dataset.key);
      this.#draw();
    }
    const marked = this.#visibleSuggestion();
    scene.host.announce(`Suggested: ${marked?.querySelector(".visually-hidden")?.textContent}`);
    return marked;
  }

  /** @param {Marks | null} marks */
  annotate(marks) {
    this.#marks = marks;
    this.#drawMarks();
  }

  #drawMarks() {
    this.board.mark(this.#marks);
    const spots = this.#marks?.slots.map((slot) => `slot ${slot}`) ?? [];
    for (const card of this.upper.querySelectorAll("[data-spot]"))
      card.classList.toggle("marked", spots.includes(card.getAttribute("data-spot") ?? ""));
  }

  /** @param {Table} table */
  ending(table) {
    return ending(table, this.scene.host.catalogue);
  }

  /** @param {{type: string, text: string}} event */
  #report({ type, text }) {
    const { scene } = this;
    if (text && !ROUTINE.includes(type))
      scene.recent = [...scene.recent, scene.host.words(text)].slice(-RECENT_LINES);
  }

  /** @param {Offer} offer */
  async #act({ actions }) {
    const { host, previews } = this.scene;
    const hopeless = actions[0].type === "attack" && previews?.army?.has_a_chance === false;
    if (!hopeless || (await host.confirm(HOPELESS))) await host.act(...actions);
  }

  /** While a guard is being moved, some space is always picked. @param {string} [space] */
  #firstPick(space) {
    const { scene } = this;
    return PLACING.includes(myPhase(scene)) ? { offers: [], space: space ?? scene.legal[0].at } : null;
  }

  /** @param {Picked | null} picked */
  #pick(picked) {
    const { scene } = this;
    const back = scene.picked?.from;
    scene.picked = picked ?? this.#firstPick();
    scene.host.sound("tap");
    this.#draw();
    // The focus goes to the buttons that a pick brings, and back again if it is put down.
    const next = picked
      ? picked.offers.length > 0 && this.prompt.querySelector(".sure")
      : back && this.root.querySelector(`[data-key="${back}"]`);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  #draw() {
    const { scene, element } = this;
    const { view, legal, previews, picked, recent, host } = scene;
    const names = view.players.map((_, seat) => host.name(seat));
    const whose = [view.seat, view.to_act, names];
    const choosing = [myPhase(scene), legal, picked?.from, view.throne.ruler, view.result, view.attack?.army];
    const near = view.players[nearSeat(view)];
    element.dataset.players = String(names.length);
    const focus = this.#focusOfPlay();
    element.dataset.focus = focus;
    this.upper.classList.toggle("listed", focus === "group");
    this.lower.classList.toggle("listed", focus === "hand");
    element.classList.toggle("mine", legal.length > 0);
    const parts = () => {
      this.board.draw();
      redraw(this.players, [whose, view.players, view.token, view.throne.ruler], () => plaques(scene));
      redraw(this.upper, [whose, choosing, view.group, view.pile.count, near.wealth, previews], () =>
        upperRow(scene),
      );
      redraw(this.ledger, [sumsOf(scene), verdictOf(scene)], () => ledger(scene));
      redraw(this.lower, [whose, choosing, near, view.played], () => lowerRow(scene));
      redraw(this.prompt, [view, names, legal, previews, picked, recent], () => prompt(scene));
    };
    keepFocus(this.root, parts, ".prompt");
    this.#markSuggestion();
    this.#drawMarks();
  }

  /** What matters now. The styles give it the room. */
  #focusOfPlay() {
    const { view } = this.scene;
    if (showsRivalArmy(view)) return "rival-army";
    if (view.attack) return !isLeading(view) || view.phase === "retreat" ? "hand" : "steps";
    if (PLACING.includes(view.phase) && view.to_act === view.seat) return "fortress";
    if (view.throne.ruler === null || view.phase === "gift") return "group";
    return view.players[nearSeat(view)].hand_count > 0 ? "hand" : "fortress";
  }

  #visibleSuggestion() {
    const buttons = [...this.root.querySelectorAll("button")];
    return buttons.findLast((each) => each.matches(".suggested") && each.offsetParent);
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
}

/** @type {(root: HTMLElement, host: Host) => Screen} */
export const mount = (root, host) => new KeepScreen(root, host);
