/** Where a game's screen lives: it is given its tables and its host, and the input gate is told what is on show. */

import { get } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { h, loadStyles } from "../shell/dom.js";
import { gate } from "../shell/gate.js";
import { announce, complain, toast } from "../shell/notices.js";
import { startTable } from "../shell/player.js";
import { sound } from "../shell/sound.js";
import { showEnding } from "./ending.js";
import { Motion } from "./motion.js";
import { TableQueue } from "./queue.js";
import { withNames, withSeatNumbers } from "./status.js";

/** @import {Game, Host, Screen, Table} from "../shell/contract.js" */

/** @typedef {{mount: (root: HTMLElement, host: Host) => Screen, catalogue: unknown}} LoadedScreen */

/**
 * @param {Table} table
 * @returns {Promise<LoadedScreen>}
 */
export async function loadScreen({ game, edition }) {
  const [{ mount }, catalogue] = await Promise.all([
    import(`../games/${game}/screen.js`),
    get(`/api/games/${game}/catalogue?edition=${edition}`),
    loadStyles(`games/${game}/screen.css`),
  ]);
  return { mount, catalogue };
}

export class Stage {
  motion = new Motion();
  /** @type {Promise<unknown>} */
  endingHeld = Promise.resolve();
  /** @type {Screen | undefined} */
  screen;
  #queue = new TableQueue({
    play: (table) => this.#play(table),
    show: (table) => this.#show(table),
    idle: () => {
      gate.hold("playing", false);
      this.listener.idle();
    },
    fault: (error) => reportError(error),
  });

  /**
   * @param {Game} game
   * @param {Table} table
   * @param {object} listener
   * @param {(table: Table) => void} listener.shown
   * @param {() => void} listener.idle
   */
  constructor(game, table, listener) {
    this.game = game;
    this.shown = withSeatNumbers(table);
    this.listener = listener;
    this.root = h("div", { class: ["stage", table.game], tabindex: -1 });
  }

  get playing() {
    return this.#queue.playing !== null;
  }

  /** Whether it is hidden, while a shared screen changes hands. */
  get covered() {
    return this.root.classList.contains("covered");
  }

  set covered(covered) {
    this.root.classList.toggle("covered", covered);
  }

  /**
   * @param {LoadedScreen} loaded
   * @param {Pick<Host, "act" | "why" | "resign">} moves
   * @param {Host["outbox"]} [outbox]
   */
  mount({ mount, catalogue }, { act, why, resign }, outbox) {
    const { motion } = this;
    this.screen = mount(this.root, {
      act,
      why,
      resign,
      outbox,
      catalogue,
      get touch() {
        return gate.press.input.device === "touch";
      },
      name: (seat) => this.shown.seats[seat].name,
      isYou: (seat) => this.shown.you.includes(seat) && this.shown.view.seat === seat,
      words: (text) => withNames(text, this.shown),
      refuse: (text) => this.covered || toast(text, "refusal"),
      announce: (text) => this.covered || announce(text),
      confirm: async (question) => {
        const { version } = this.shown;
        return (await confirm(question)) && version === this.shown.version;
      },
      sound: (name) => motion.skipping || sound(name),
      animate: motion.animate,
      pause: motion.pause,
      get skipping() {
        return motion.skipping;
      },
      get still() {
        return motion.still;
      },
      holdEnding: (until) => {
        this.endingHeld = until;
      },
      showEnding: () => this.showEnding(),
      start: startTable,
    });
  }

  /**
   * Resolves once this table, and any that follow it meanwhile, are drawn.
   * @param {Table} table
   * @param {boolean} animated
   */
  push(table, animated) {
    gate.hold("playing", true);
    return this.#queue.push(withSeatNumbers(table), animated);
  }

  showEnding() {
    return showEnding(this.game, this.shown, this.screen).catch(complain);
  }

  /** Takes no move until the player has had a moment to see that it is their turn. */
  async settle() {
    this.root.classList.add("settling");
    await gate.settle(0.6);
    this.root.classList.remove("settling");
  }

  /** @param {Table} table */
  async #play(table) {
    for (const event of table.events) if (event.text) announce(withNames(event.text, table));
    if (!table.events.some((event) => event.type === "undo")) await this.screen?.play(table.events, table);
  }

  /** @param {Table} table */
  #show(table) {
    const focused = this.root.contains(document.activeElement);
    this.shown = table;
    gate.moveOn();
    this.screen?.show(table);
    this.screen?.suggest(table.legal_actions.length > 0 ? (table.lesson?.action ?? null) : null);
    if (focused && document.activeElement === document.body) this.root.focus({ preventScroll: true });
    this.listener.shown(table);
  }
}
