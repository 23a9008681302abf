/** Where a game's screen lives. Tables queue here, and each is animated and then drawn, in order. */

import { get } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { h, loadStyles } from "../shell/dom.js";
import { gate } from "../shell/gate.js";
import { announce, complain, toast } from "../shell/notices.js";
import { startTable } from "../shell/player.js";
import { sound } from "../shell/sound.js";
import { showEnding } from "./ending.js";
import { Motion } from "./motion.js";

/** @typedef {import("../shell/types.js").Table} Table */

/**
 * @param {string} text
 * @param {Table} table
 */
export const words = (text, table) =>
  text.replace(/\{(\d)\}/g, (whole, seat) => table.seats[seat]?.name ?? whole);

/** @param {Table} table */
const withoutMoves = (table) => ({ ...table, legal_actions: [], previews: null });

/** @param {Table} table */
export async function loadScreen({ game, view }) {
  const [{ mount }, catalogue] = await Promise.all([
    import(`../games/${game}/screen.js`),
    get(`/api/games/${game}/catalogue?edition=${view.edition}`),
    loadStyles(`/static/games/${game}/screen.css`),
  ]);
  return { mount, catalogue };
}

export class Stage {
  motion = new Motion();
  /** @type {{table: Table, animated: boolean}[]} */
  #queue = [];
  /** @type {Promise<void> | null} */
  playing = null;
  /** @type {Promise<unknown>} */
  endingHeld = Promise.resolve();

  /**
   * @param {import("../shell/types.js").Game} game
   * @param {Table} table
   * @param {object} listener
   * @param {(table: Table) => void} listener.shown
   * @param {() => void} listener.idle
   */
  constructor(game, table, listener) {
    this.game = game;
    this.shown = table;
    this.listener = listener;
    this.root = h("div", { class: ["stage", table.game], tabindex: -1 });
    /** @type {import("../shell/types.js").Screen | undefined} */
    this.screen = undefined;
  }

  /**
   * @param {Awaited<ReturnType<typeof loadScreen>>} loaded
   * @param {Pick<import("../shell/types.js").Host, "act" | "why">} moves
   */
  mount({ mount, catalogue }, moves) {
    const { motion } = this;
    /** @type {import("../shell/types.js").Host} */
    const host = {
      ...moves,
      catalogue,
      name: (seat) => this.shown.seats[seat].name,
      words: (text) => words(text, this.shown),
      get touch() {
        return gate.press.input.device === "touch";
      },
      refuse: (text) => this.root.classList.contains("covered") || toast(text, "refusal"),
      announce,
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
      showEnding: () => showEnding(this.game, this.shown, this.screen).catch(complain),
      start: startTable,
    };
    this.screen = mount(this.root, host);
  }

  /**
   * @param {Table} table
   * @param {boolean} animated
   */
  push(table, animated) {
    this.#queue.push({ table, animated });
    gate.hold("playing", true);
    // Starting a moment later lets `playing` be set before the work that clears it.
    this.playing ??= Promise.resolve().then(() => this.#drain());
    return this.playing;
  }

  /** Takes no move until the player has had a moment to see that it is their turn. */
  async settle() {
    this.root.classList.add("settling");
    await gate.settle(0.6);
    this.root.classList.remove("settling");
  }

  async #drain() {
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const { table, animated } = next;
      const current = () => (this.#queue.length > 0 ? withoutMoves(table) : table);
      // A fault in an animation must not keep the true position off the screen.
      if (animated) await this.#play(current()).catch(reportError);
      try {
        this.#show(current());
      } catch (error) {
        reportError(error);
      }
    }
    this.playing = null;
    this.listener.idle();
    gate.hold("playing", this.playing !== null);
  }

  /** @param {Table} table */
  async #play(table) {
    for (const event of table.events) if (event.text) announce(words(event.text, table));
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
