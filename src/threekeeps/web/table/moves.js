/** Sends what one press asked for, and only into the position that the player saw. No press is queued. */

import { ApiError } from "../shell/api.js";
import { remember, setting } from "../shell/settings.js";

/** @import {Host} from "../shell/contract.js" */
/** @import {Press} from "../shell/presses.js" */
/** @import {Action} from "../shell/contract.js" */

const NOTHING_TO_UNDO = "There is nothing to undo: Undo stops at a new turn or anything revealed.";

const KEPT_TABLES = 20;
/** What a proxy answers for a server that is down. */
const GATEWAY_FAULTS = [502, 504];

/** @returns {{id: string, version: number, steps: number[]}[]} */
const keptSteps = () => setting("undo", []);

/** @param {Action} action */
const keyOf = (action) => JSON.stringify(Object.entries(action).sort());

export class Moves {
  sending = false;
  /** The last press's move got no answer. */
  unanswered = false;
  /** @type {{press: Press, version: number} | null} A press that was refused halfway, and where it stopped. */
  #halfway = null;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {{shown: import("../shell/contract.js").Table}} stage
   * @param {Pick<typeof import("../shell/gate.js").gate, "press" | "counts" | "hold">} gate
   * @param {object} listener
   * @param {() => void} listener.changed `sending` has changed.
   * @param {(reason: unknown) => void} listener.refuse
   */
  constructor(connection, stage, gate, listener) {
    this.connection = connection;
    this.stage = stage;
    this.gate = gate;
    this.listener = listener;
  }

  /** @type {Host["act"]} */
  act = async (...actions) => {
    const { press } = this.gate;
    const { version } = this.connection.latest;
    // Such a press may go on, to put back what it has picked up.
    const goesOn = this.#halfway?.press === press && this.#halfway.version === version;
    this.#halfway = null;
    this.unanswered = false;
    const fresh = this.gate.counts(press) && this.stage.shown.version === version;
    if (!fresh && !goesOn) return false;
    return this.#alone(async () => {
      for (const [n, action] of actions.entries()) {
        // Someone else's move has come between two of these.
        if (this.connection.latest.version !== version + n) return false;
        if (await this.#send(action, goesOn || n > 0)) continue;
        if (n > 0) this.#halfway = { press, version: version + n };
        return false;
      }
      return true;
    });
  };

  /**
   * Sends moves that the player made earlier, with no line.
   * @param {(table: import("../shell/contract.js").Table) => Action | null} next
   */
  sendEach(next) {
    return this.#alone(async () => {
      const { connection } = this;
      for (let action = next(connection.latest); action; action = next(connection.latest))
        if (!(await this.#send(action, false))) return false;
      return true;
    });
  }

  /** @type {Host["why"]} */
  why = async (action) => {
    const { to_act, you, result, seats, lesson, version, view_seat } = this.connection.latest;
    if (result || to_act === null) return "The game is over.";
    if (you.length === 0) return "You are watching this game.";
    // On a shared screen the server would answer for the seat to move, and so give away its secrets.
    if (to_act !== view_seat) return `It is not your turn: ${seats[to_act].name} is to move.`;
    if (lesson?.done) return "This lesson is over.";
    const reason = await this.connection.why(action).catch((error) => error.message);
    return version === this.connection.latest.version ? reason : "The game has moved on.";
  };

  /** @type {Host["resign"]} */
  resign = () =>
    this.#alone(async () => {
      await this.connection.resign();
      return true;
    });

  get canUndo() {
    return this.connection.latest.can_undo && this.#steps.at(-1) !== 0;
  }

  /** Takes back all that the last press did. */
  async undo() {
    const { press } = this.gate;
    // Undo may be pressed again and again, but only on the position that is on screen.
    if (!this.gate.counts({ ...press, stray: false })) return false;
    if (!this.canUndo) {
      this.listener.refuse(NOTHING_TO_UNDO);
      return false;
    }
    return this.#alone(async () => {
      const steps = this.#steps;
      for (let left = steps.pop() ?? 1; left > 0 && this.connection.latest.can_undo; left--) {
        await this.connection.send("/undo");
        this.#steps = left > 1 ? [...steps, left - 1] : steps;
      }
      return true;
    });
  }

  /**
   * How many actions each of this turn's presses made, oldest first. A press that revealed something has 0, since
   * only part of it could be taken back. The list outlasts a reload, but not a move made elsewhere.
   * @returns {number[]}
   */
  get #steps() {
    const { id, version } = this.connection.latest;
    return [...(keptSteps().find((kept) => kept.id === id && kept.version === version)?.steps ?? [])];
  }

  set #steps(steps) {
    const { id, version } = this.connection.latest;
    const others = keptSteps().filter((kept) => kept.id !== id);
    remember("undo", [{ id, version, steps }, ...others].slice(0, KEPT_TABLES));
  }

  /**
   * @param {Action} action
   * @param {boolean} samePress It follows another action of the same press.
   */
  async #send(action, samePress) {
    const key = keyOf(action);
    if (!this.connection.latest.legal_actions.some((legal) => keyOf(legal) === key)) {
      this.listener.refuse((await this.why(action)) ?? "That cannot be done now.");
      return false;
    }
    const steps = this.#steps;
    const before = samePress ? (steps.pop() ?? 1) : null;
    await this.connection.send("/actions", { action });
    const whole = this.connection.latest.can_undo && before !== 0;
    this.#steps = whole ? [...steps, (before ?? 0) + 1] : [0];
    return true;
  }

  /** @param {() => Promise<boolean>} work */
  async #alone(work) {
    if (this.sending) return false;
    this.#setSending(true);
    try {
      return await work();
    } catch (error) {
      this.unanswered =
        error instanceof ApiError &&
        (error.code === "unreachable" || GATEWAY_FAULTS.includes(error.status ?? 0));
      this.listener.refuse(error);
      if (error instanceof ApiError && error.code === "stale_version")
        await this.connection.refresh().catch(this.listener.refuse);
      return false;
    } finally {
      this.#setSending(false);
    }
  }

  /** @param {boolean} sending */
  #setSending(sending) {
    this.sending = sending;
    this.gate.hold("sending", sending);
    this.listener.changed();
  }
}
