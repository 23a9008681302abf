/** One table's line to the server. Answers and socket frames race; each version is passed on once, in order. */

import { get, post } from "../shell/api.js";

/** @typedef {import("../shell/types.js").Table} Table */

const LONGEST_RETRY_MS = 5000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #retry = 0;
  #failures = 0;
  /** @type {number | null} The seat looked through, on a shared screen. */
  seat = null;

  /**
   * @param {Table} table
   * @param {object} listener
   * @param {(table: Table) => void} listener.moved A later version, with only the events not yet seen.
   * @param {(table: Table) => void} listener.changed The same version: someone came, went or asked for a rematch.
   * @param {(online: boolean) => void} listener.line
   */
  constructor(table, listener) {
    this.latest = table;
    this.listener = listener;
    // A phone that has slept may hold a dead socket that still looks open.
    const wake = () => this.#socket && !document.hidden && this.listen();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  /**
   * @param {string} route
   * @param {number} [since]
   */
  path(route, since) {
    const query = new URLSearchParams({ previews: "true" });
    if (this.seat !== null) query.set("seat", String(this.seat));
    if (since !== undefined) query.set("since", String(since));
    return `/api/tables/${this.latest.id}${route}?${query}`;
  }

  listen() {
    this.#hangUp();
    const socket = new WebSocket(
      location.origin.replace("http", "ws") + this.path("/live", this.latest.version),
    );
    socket.onmessage = (message) => {
      this.#failures = 0;
      this.listener.line(true);
      this.#receive(JSON.parse(message.data));
    };
    socket.onclose = () => {
      this.listener.line(false);
      const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++);
      this.#retry = setTimeout(() => this.listen(), wait * (0.5 + Math.random() / 2));
    };
    this.#socket = socket;
  }

  #hangUp() {
    const socket = this.#socket;
    clearTimeout(this.#retry);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing one that is still connecting would log an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
    this.#socket = undefined;
  }

  /**
   * Looks through another of this screen's seats.
   * @param {number} seat
   * @param {number} [since] The version which that seat last saw.
   * @returns {Promise<Table>}
   */
  async sitAt(seat, since) {
    const before = this.seat;
    this.#hangUp();
    this.seat = seat;
    try {
      this.latest = await get(this.path("", since));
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
    this.#receive(await post(this.path(route), { version: this.latest.version, ...body }));
  }

  /**
   * @param {import("../shell/types.js").Action} action
   * @returns {Promise<string | null>}
   */
  async why(action) {
    return (await post(`/api/tables/${this.latest.id}/why`, { action })).reason;
  }

  async refresh() {
    this.#receive(await get(this.path("", this.latest.version)));
  }

  /** @param {Table} table */
  #receive(table) {
    const seen = this.latest.version;
    if (table.version < seen) return;
    this.latest = { ...table, events: table.events.filter((event) => event.version > seen) };
    this.listener[table.version > seen ? "moved" : "changed"](this.latest);
  }
}
