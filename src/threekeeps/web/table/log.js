/** The log in plain words. It is fetched when first opened, since a long game's is large. */

import { fill, h } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { tool } from "./bar.js";
import { withNames } from "./status.js";

/** @typedef {import("../shell/contract.js").Table} Table */

export class Log {
  /** @type {import("../shell/contract.js").GameEvent[] | null} */
  #events = null;
  #fetched = -1;
  #list = h("ol", { tabindex: 0, "aria-label": "What has happened" });
  button = tool("log", "Log", "Log (L)", () => this.toggle());
  element = h(
    "aside",
    { class: "log", hidden: true, "aria-label": "Log" },
    h(
      "div",
      null,
      h("h2", null, "Log"),
      iconButton("close", "Close the log", () => this.toggle()),
    ),
    this.#list,
  );

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./stage.js").Stage} stage
   */
  constructor(connection, stage) {
    this.connection = connection;
    this.stage = stage;
    this.button.setAttribute("aria-expanded", "false");
    this.button.classList.add("log-tool");
  }

  async toggle() {
    const open = !!this.element.hidden;
    if (!open && this.element.contains(document.activeElement)) this.button.focus();
    this.element.hidden = !open;
    this.button.setAttribute("aria-expanded", String(open));
    if (open) await this.#fetch().catch(complain);
  }

  /** Closes and empties the log, before another seat takes the screen. */
  forget() {
    if (!this.element.hidden) this.toggle();
    this.#events = null;
    fill(this.#list);
  }

  /** @param {Table} table */
  add(table) {
    if (!this.#events) return;
    this.#events.push(...table.events.filter((event) => event.version > this.#fetched));
    this.#fetched = Math.max(this.#fetched, table.version);
    if (!this.element.hidden) this.#draw();
  }

  async #fetch() {
    // Moves that were shown while the request was away would be missing from its answer.
    while (!this.#events || this.#fetched < this.stage.shown.version) {
      const { seat } = this.connection;
      const { events, version } = await this.connection.history();
      if (this.element.hidden || seat !== this.connection.seat) return;
      [this.#events, this.#fetched] = [events, version];
    }
    this.#draw();
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #draw() {
    const { shown } = this.stage;
    const events = (this.#events ?? []).filter((event) => event.text && event.version <= shown.version);
    const undone = new Set(events.map((event) => event.undone));
    const lines = events
      .filter((event) => event.type !== "undo" && !undone.has(event.version))
      .map((event) => h("li", { "data-type": event.type }, withNames(event.text, shown)));
    const list = this.#list;
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    fill(list, lines.length > 0 ? lines : h("li", { class: "muted" }, "Nothing has happened yet."));
    if (following) list.scrollTop = list.scrollHeight;
  }
}
