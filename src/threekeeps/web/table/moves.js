/** Sending the player's moves: one at a time, and never into a position that they have not seen. */

import { ApiError, post } from "../shell/api.js";
import { complain, toast } from "../shell/notices.js";

/** @typedef {import("../shell/types.js").Action} Action */

/** @param {Action} action */
const keyOf = (action) => JSON.stringify(Object.entries(action).sort());

export class Moves {
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  /** @type {Set<string>} Moves whose outcome is not on screen yet. */
  #unseen = new Set();
  /** @type {Set<number>} Versions that this page made. */
  #mine = new Set();
  pending = 0;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./stage.js").Stage} stage
   * @param {() => void} changed Called when `pending` changes.
   */
  constructor(connection, stage, changed) {
    this.connection = connection;
    this.stage = stage;
    this.changed = changed;
  }

  /** @type {import("../shell/types.js").Host["act"]} */
  act = async (action) => {
    const key = keyOf(action);
    // The second half of a double click would otherwise land on the next turn.
    if (this.#unseen.has(key)) return false;
    this.#unseen.add(key);
    const seen = this.stage.shown.version;
    const done = await this.#inTurn(() => this.#send(action, seen));
    Promise.resolve(this.stage.playing).then(() => this.#unseen.delete(key));
    return done;
  };

  /** @type {import("../shell/types.js").Host["why"]} */
  why = async (action) => {
    const { id, to_act, you, result, seats, lesson } = this.connection.latest;
    if (result || to_act === null) return "The game is over.";
    if (you.length === 0) return "You are watching this game.";
    if (!you.includes(to_act)) return `It is not your turn: ${seats[to_act].name} is to move.`;
    if (lesson?.done) return "This lesson is over.";
    return (await post(`/api/tables/${id}/why`, { action })).reason;
  };

  undo() {
    return this.#inTurn(async () => {
      const { can_undo, version } = this.connection.latest;
      if (!can_undo) {
        toast(
          "There is nothing to undo. Undo goes back, within your turn, to the last thing revealed.",
          "refusal",
        );
        return false;
      }
      this.#mine.add(version + 1);
      await this.connection.send("/undo");
      return true;
    });
  }

  /**
   * @param {Action} action
   * @param {number} seen The version on screen when the player chose it.
   */
  async #send(action, seen) {
    const { version, legal_actions } = this.connection.latest;
    for (let since = seen + 1; since <= version; since++) if (!this.#mine.has(since)) return false;
    const key = keyOf(action);
    if (!legal_actions.some((legal) => keyOf(legal) === key)) {
      toast((await this.why(action)) ?? "That cannot be done now.", "refusal");
      return false;
    }
    await this.connection.send("/actions", { action });
    this.#mine.add(version + 1);
    return true;
  }

  /** @param {() => Promise<boolean>} work */
  #inTurn(work) {
    this.pending++;
    this.changed();
    const done = this.#line
      .then(work)
      .catch(async (error) => {
        complain(error);
        if (error instanceof ApiError && error.status === 409)
          await this.connection.refresh().catch(complain);
        return false;
      })
      .finally(() => {
        this.pending--;
        this.changed();
      });
    this.#line = done;
    return done;
  }
}
