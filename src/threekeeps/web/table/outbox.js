/** Sends the moves that a screen has kept back, once the server can be reached again. */

/** @import {Action, Table} from "../shell/contract.js" */

const RETRY_MS = 2000;

export class Outbox {
  /** @type {((table: Table) => Action | null) | null} */
  #next = null;
  #timer = 0;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./moves.js").Moves} moves
   */
  constructor(connection, moves) {
    this.connection = connection;
    this.moves = moves;
  }

  /** Whether the line is known to be down. */
  get offline() {
    return this.connection.line.state === "reconnecting";
  }

  /** Whether the last move got no answer. It may have been played all the same. */
  get unanswered() {
    return this.moves.unanswered;
  }

  /**
   * Keeps trying until `next` gives null. It is given the server's latest table, and says what to send then.
   * @param {(table: Table) => Action | null} next
   */
  sendLater(next) {
    const idle = this.#next === null;
    this.#next = next;
    if (idle) this.retry();
  }

  async retry() {
    const next = this.#next;
    clearTimeout(this.#timer);
    if (!next || this.connection.line.state === "refused") return;
    // Set first, since a request on a dead line may hang for long.
    this.#timer = setTimeout(() => this.retry(), RETRY_MS);
    try {
      await this.connection.refresh();
    } catch {
      return;
    }
    await this.moves.sendEach((table) => {
      const action = next(table);
      if (!action) this.#next = null;
      return action;
    });
  }
}
