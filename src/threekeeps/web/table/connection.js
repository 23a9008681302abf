/** One table's line to the server. Answers and socket frames race; each version is passed on once, in order. */

import { ApiError, follow, get, post, unreachable } from "../shell/api.js";

/** @import {Action, Table} from "../shell/contract.js" */

/**
 * @typedef {{state: "live" | "reconnecting" | "polling"} | {state: "refused", reason: string}} Line
 *   "polling": sockets keep failing but requests work, so the table is a few seconds behind at worst.
 */

const LONGEST_RETRY_MS = 5000;
/** The server sends a heartbeat every 5 seconds. */
const LONGEST_SILENCE_MS = 13_000;
/** How long the socket has to bring a move that the server has answered. */
const FRAME_WAIT_MS = 1000;
const FAILURES_BEFORE_POLLING = 4;
/** Statuses that trying again will not change. They may come from a proxy, and so have no code. */
const LASTING = [403, 404, 410];

export class Connection {
  /** @type {(() => void) | null} */
  #hangUp = null;
  /** The next retry, or the end of the longest silence. */
  #timer = 0;
  #failures = 0;
  #listening = false;
  /** The present socket has brought something. */
  #heard = false;
  /** @type {(() => void) | null} */
  #onTable = null;
  /** @type {((error: Error) => void) | null} Gives up on the request that the player is waiting for. */
  #abandon = null;
  /** @type {Line} */
  line = { state: "live" };
  /** @type {number | null} The seat looked through, on a shared screen. */
  seat = null;

  /**
   * @param {Table} table
   * @param {object} listener
   * @param {(table: Table) => void} listener.moved A later version, with only the events not yet seen.
   * @param {(table: Table) => void} listener.changed The same version: someone came, went or asked for a rematch.
   * @param {(line: Line) => void} listener.line
   * @param {(latest: number) => void} [listener.chat] Someone has written.
   */
  constructor(table, listener) {
    this.latest = table;
    this.listener = listener;
  }

  listen() {
    this.#stop();
    this.#listening = true;
    this.#hangUp = follow(`${this.#path("/live", this.latest.version)}&heartbeat=true&chat=true`, {
      message: (frame) => {
        this.#failures = 0;
        this.#heard = true;
        this.#expectMore();
        this.#setLine({ state: "live" });
        if ("chat" in frame) this.listener.chat?.(frame.chat);
        else if (!frame.heartbeat) this.#receive(frame);
      },
      closed: () => this.#lost(),
    });
    this.#expectMore();
  }

  /** A device that has slept may hold a dead socket that still looks open. */
  wake() {
    if (this.#listening) this.listen();
  }

  /**
   * Looks through another of this screen's seats.
   * @param {number} seat
   * @param {number} [since] The version which that seat last saw.
   * @returns {Promise<Table>}
   */
  async sitAt(seat, since) {
    const before = this.seat;
    this.#stop();
    this.seat = seat;
    try {
      this.#expectMore();
      this.latest = await this.#unlessStalled(get(this.#path("", since)));
      return this.latest;
    } catch (error) {
      this.seat = before;
      throw error;
    } finally {
      this.listen();
    }
  }

  /**
   * Sends a move or an undo at the latest version.
   * @param {string} route
   * @param {object} [body]
   */
  async send(route, body) {
    await this.#unlessStalled(this.#move(route, { version: this.latest.version, ...body }));
  }

  /**
   * @param {Action} action
   * @returns {Promise<string | null>}
   */
  async why(action) {
    const { id, version } = this.latest;
    return (await post(`/api/tables/${id}/why`, { action, version })).reason;
  }

  /**
   * The latest page of the log, or the one before a version.
   * @param {number} [before]
   * @returns {Promise<import("../shell/wire.d.ts").LogPage>}
   */
  logPage(before) {
    return get(this.#path("/log") + (before === undefined ? "" : `&before=${before}`));
  }

  /** Gives up the seat that is looked through. */
  async resign() {
    const { seat } = this;
    await this.#take(post(this.#path("/resign"), seat === null ? {} : { seat }));
  }

  refresh() {
    return this.#take(get(this.#path("", this.latest.version)));
  }

  /**
   * A working socket brings the new table, so the answer need not.
   * @param {string} route
   * @param {object} body
   */
  async #move(route, body) {
    const { seat } = this;
    const answer = await post(this.#path(route) + (this.#heard ? "&brief=true" : ""), body);
    if (seat !== this.seat) return;
    if (answer.events) this.#receive(answer);
    else if (!(await this.#arrives(answer.version))) await this.refresh();
  }

  /**
   * @param {number} version
   * @returns {Promise<boolean>} False if the socket does not bring it soon.
   */
  #arrives(version) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(false), FRAME_WAIT_MS);
      this.#onTable = () => {
        if (this.latest.version < version) return;
        clearTimeout(timer);
        resolve(true);
      };
      this.#onTable();
    });
  }

  /**
   * @param {string} route
   * @param {number} [since]
   */
  #path(route, since) {
    const query = new URLSearchParams({ previews: "true" });
    if (this.seat !== null) query.set("seat", String(this.seat));
    if (since !== undefined) query.set("since", String(since));
    return `/api/tables/${this.latest.id}${route}?${query}`;
  }

  /**
   * @template T
   * @param {Promise<T>} answer
   * @returns {Promise<T>}
   */
  #unlessStalled(answer) {
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      answer.then(resolve, reject);
    });
  }

  #stop() {
    this.#listening = this.#heard = false;
    clearTimeout(this.#timer);
    this.#hangUp?.();
    this.#hangUp = null;
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#abandon?.(unreachable());
      this.#lost();
    }, LONGEST_SILENCE_MS);
  }

  #lost() {
    this.#stop();
    this.#listening = true;
    if (this.line.state !== "polling") this.#setLine({ state: "reconnecting" });
    const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.listen(), wait * (0.5 + Math.random() / 2));
    // A browser hides why a socket was refused, so a plain request asks.
    if (this.#failures > 1) this.#check();
  }

  async #check() {
    const { seat } = this;
    try {
      await this.refresh();
      if (this.#failures >= FAILURES_BEFORE_POLLING) this.#setLine({ state: "polling" });
    } catch (error) {
      if (this.#failures === 0 || seat !== this.seat) return;
      if (error instanceof ApiError && LASTING.includes(error.status ?? 0)) {
        this.#stop();
        this.#setLine({ state: "refused", reason: error.message });
      } else this.#setLine({ state: "reconnecting" });
    }
  }

  /** @param {Line} line */
  #setLine(line) {
    if (line.state === this.line.state) return;
    this.line = line;
    this.listener.line(line);
  }

  /**
   * An answer that was asked for from another seat holds that seat's secrets, and is dropped.
   * @param {Promise<Table>} answer
   */
  async #take(answer) {
    const { seat } = this;
    const table = await answer;
    if (seat === this.seat) this.#receive(table);
  }

  /** @param {Table} table */
  #receive(table) {
    const seen = this.latest.version;
    if (table.version < seen) return;
    this.latest = { ...table, events: table.events.filter((event) => event.version > seen) };
    this.listener[table.version > seen ? "moved" : "changed"](this.latest);
    this.#onTable?.();
  }
}
