/** Tables wait here for the screen. Each is animated and then drawn, in order. */

/** @import {Table} from "../shell/contract.js" */

/** @param {Table} table */
const withoutMoves = (table) => ({ ...table, legal_actions: [], previews: null });

export class TableQueue {
  /** @type {{table: Table, animated: boolean}[]} */
  #waiting = [];
  /** @type {Promise<void> | null} Resolves once the last table is drawn. */
  playing = null;

  /**
   * @param {object} listener
   * @param {(table: Table) => Promise<void>} listener.play
   * @param {(table: Table) => void} listener.show
   * @param {() => void} listener.idle
   * @param {(error: unknown) => void} listener.fault
   */
  constructor(listener) {
    this.listener = listener;
  }

  /**
   * @param {Table} table
   * @param {boolean} animated
   */
  push(table, animated) {
    this.#waiting.push({ table, animated });
    // Starting a moment later lets `playing` be set before the work that clears it.
    this.playing ??= Promise.resolve().then(() => this.#drain());
    return this.playing;
  }

  async #drain() {
    const { play, show, idle, fault } = this.listener;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      const { table, animated } = next;
      const current = () => (this.#waiting.length > 0 ? withoutMoves(table) : table);
      // A fault in an animation must not keep the true position off the screen.
      if (animated) await play(current()).catch(fault);
      try {
        show(current());
      } catch (error) {
        fault(error);
      }
    }
    this.playing = null;
    idle();
  }
}
