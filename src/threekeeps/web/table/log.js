/** The log in plain words. It is fetched a page at a time, since a long game's is large. */

import { fill, h } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { tool } from "./bar.js";
import { withNames } from "./status.js";

/** @typedef {import("../shell/contract.js").Table} Table */

export class Log {
  /** @type {{type: string, text?: string, version: number, undone?: unknown}[] | null} */
  #events = null;
  #fetched = -1;
  /** @type {number | null} The version before which there is more to fetch. */
  #earlier = null;
  #more = h(
    "button",
    { class: "button earlier", hidden: true, onclick: () => this.#fetchEarlier().catch(complain) },
    "Show earlier",
  );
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
    this.#more,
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
    this.#more.hidden = true;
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
      const { lines, earlier, version } = await this.connection.logPage();
      if (this.element.hidden || seat !== this.connection.seat) return;
      [this.#events, this.#earlier, this.#fetched] = [lines, earlier, version];
    }
    this.#draw();
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  async #fetchEarlier() {
    const [events, before, list] = [this.#events, this.#earlier, this.#list];
    if (!events || before === null) return;
    const { lines, earlier } = await this.connection.logPage(before);
    // The seat has changed meanwhile, or a second press got there first.
    if (events !== this.#events || before !== this.#earlier) return;
    events.unshift(...lines);
    this.#earlier = earlier;
    const fromEnd = list.scrollHeight;
    if (earlier === null && document.activeElement === this.#more) list.focus();
    this.#draw();
    // The last of the new lines come into view, above those already read.
    list.scrollTop = list.scrollHeight - fromEnd - list.clientHeight / 2;
  }

  #draw() {
    const { shown } = this.stage;
    const events = (this.#events ?? []).filter((event) => event.text && event.version <= shown.version);
    const undone = new Set(events.map((event) => event.undone));
    const lines = events
      .filter((event) => event.type !== "undo" && !undone.has(event.version))
      .map((event) => h("li", { "data-type": event.type }, withNames(event.text ?? "", shown)));
    const list = this.#list;
    this.#more.hidden = this.#earlier === null;
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    fill(list, lines.length > 0 ? lines : h("li", { class: "muted" }, "Nothing has happened yet."));
    if (following) list.scrollTop = list.scrollHeight;
  }
}
