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
    if (!before) return;
    // A phone's bar has no room for the latest event.
    const timeout = table.version > before.version && table.events.findLast(({ type }) => type === "timeout");
    if (timeout) toast(withNames(timeout.text, table));
    const proposed = before.call_off?.agreed.some((seat) => table.you.includes(seat));
    if (proposed && !table.call_off && !table.result) toast("The game goes on.");
  }

  /** Until then, the home page lists the game as having ended while the player was away. */
  #seeEnd() {
    const table = this.connection.latest;
    if (this.#sawEnd || !table.result || document.hidden || !keepsWaiting(table)) return;
    this.#sawEnd = true;
    post(`/api/tables/${table.id}/seen`).catch(() => {});
  }
}
