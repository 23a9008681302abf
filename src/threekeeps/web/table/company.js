/** The parts of a table's page that only a game with other people, or with a clock, has. */

import { post } from "../shell/api.js";
import { toast } from "../shell/notices.js";
import { renewPush } from "../shell/push.js";
import { Chat } from "./chat.js";
import { Clock } from "./clock.js";
import { Prompt } from "./prompt.js";
import { keepsWaiting, withNames } from "./status.js";

/** @import {Table} from "../shell/contract.js" */

export class Company {
  clock = new Clock();
  prompt = new Prompt();
  /** @type {Table | undefined} */
  #table;
  #sawEnd = false;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./log.js").Log} log
   */
  constructor(connection, log) {
    this.connection = connection;
    this.chat = new Chat(connection, () => log.element.hidden || log.toggle());
    document.addEventListener("visibilitychange", () => this.#seeEnd());
    if (keepsWaiting(connection.latest)) renewPush();
  }

  update() {
    const [before, table] = [this.#table, this.connection.latest];
    if (table === before) return;
    this.#table = table;
    this.clock.update(table);
    this.prompt.update(table);
    this.chat.update();
    this.#seeEnd();
    if (!before) return this.#arrive(table);
    // A phone's bar has no room for the latest event.
    const timeout = table.version > before.version && table.events.findLast(({ type }) => type === "timeout");
    if (timeout) toast(withNames(timeout.text, table));
    const proposed = before.call_off?.agreed.some((seat) => table.you.includes(seat));
    if (proposed && !table.call_off && !table.result) toast("The game goes on.");
  }

  /**
   * Opening the page shows that the player is there, which a socket that reconnects by itself does not.
   * @param {Table} table
   */
  #arrive({ id, you, seats, nudge, events, result }) {
    // The page has reloaded itself for the new deal.
    const removed = events.find(({ type }) => type === "removed");
    if (removed) toast(removed.text);
    const missed = you.some((seat) => seats[seat].lent || nudge?.seat === seat);
    // If it fails, the prompt still offers the same.
    if (missed && !result && !document.hidden) post(`/api/tables/${id}/join`).catch(() => {});
  }

  /** Tells the server that the ending was seen, so that the home page stops listing it as missed. */
  #seeEnd() {
    const table = this.connection.latest;
    if (this.#sawEnd || !table.result || document.hidden || !keepsWaiting(table)) return;
    this.#sawEnd = true;
    post(`/api/tables/${table.id}/seen`).catch(() => {});
  }
}
