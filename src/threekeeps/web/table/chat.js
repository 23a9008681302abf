/** Talk among the seated players: a panel beside the board, and a count of what is unread. */

import { get, post } from "../shell/api.js";
import { fill, h, keepFocus, refill } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { announce, complain, toast } from "../shell/notices.js";
import { remember, setting } from "../shell/settings.js";
import { tool } from "./bar.js";
import { otherPeople } from "./status.js";

/** @import {Message} from "../shell/wire.d.ts" */
/**
 * @typedef {object} Memory What this device keeps of a table's chat.
 * @property {string} id
 * @property {number} read The number of the last message read.
 * @property {number[]} muted
 * @property {number} seats How many there were. Removing one renumbers the rest, so the mutes then lapse.
 */

const PHRASES = ["Good luck", "Nice move", "One moment", "Well played"];
const MOST_CHARACTERS = 500;
const TOAST_CHARACTERS = 60;
const TABLES_REMEMBERED = 50;

const memories = () => setting("chats", /** @type {Memory[]} */ ([]));

/** @param {string} text */
function shortened(text) {
  const letters = [...text];
  return letters.length > TOAST_CHARACTERS ? `${letters.slice(0, TOAST_CHARACTERS).join("")}…` : text;
}

export class Chat {
  /** @type {Message[]} */
  #messages = [];
  #memory;
  #list = h("ol", { tabindex: 0, "aria-label": "Messages" });
  #mutes = h("div", { class: "chips", hidden: true });
  #muting = iconButton("muted", "Mute someone", () => this.#toggleMutes(), { "aria-expanded": false });
  #unread = h("b", { class: "unread", "aria-hidden": true });
  #field = h("input", {
    type: "text",
    maxlength: MOST_CHARACTERS,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": "Message",
  });
  button = tool("chat", "Chat", "Talk with the other players", () => this.toggle());

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {() => void} opened
   */
  constructor(connection, opened) {
    this.connection = connection;
    this.opened = opened;
    const { id, seats } = connection.latest;
    const kept = memories().find((memory) => memory.id === id);
    const muted = kept?.seats === seats.length ? kept.muted : [];
    this.#memory = { id, read: kept?.read ?? 0, muted, seats: seats.length };
    this.button.append(this.#unread);
    this.button.classList.add("chat-tool");
    this.button.setAttribute("aria-expanded", "false");
    const phrase = (/** @type {string} */ text) =>
      h("button", { class: "button", onclick: () => this.#say(text) }, text);
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Escape" && !event.isComposing && this.toggle();
    this.element = h(
      "aside",
      { class: "chat", hidden: true, "aria-label": "Chat", onkeydown },
      h(
        "header",
        null,
        h("h2", null, "Chat"),
        this.#muting,
        iconButton("close", "Close the chat", () => this.toggle()),
      ),
      this.#mutes,
      this.#list,
      h("div", { class: "chips" }, PHRASES.map(phrase)),
      h(
        "form",
        { onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
        this.#field,
        h("button", { class: "button primary" }, "Send"),
      ),
    );
  }

  toggle() {
    const open = !!this.element.hidden;
    if (!open && this.element.contains(document.activeElement)) this.button.focus();
    this.element.hidden = !open;
    this.button.setAttribute("aria-expanded", String(open));
    if (!open) return;
    this.opened();
    this.#draw();
    this.#list.scrollTop = this.#list.scrollHeight;
    // A phone's keyboard would cover the messages.
    if (matchMedia("(pointer: fine)").matches) this.#field.focus();
  }

  /** Someone may have come, gone or changed their name. */
  update() {
    const table = this.connection.latest;
    this.button.hidden = table.you.length === 0 || otherPeople(table).length === 0;
    if (this.button.hidden) this.element.hidden = true;
    else if (this.connection.line.state === "polling") this.fetch();
    this.#draw();
  }

  /** Gets what is new. After a failure, the next message brings the missed ones too. */
  async fetch() {
    const last = () => this.#messages.at(-1)?.number ?? 0;
    const answer = await get(`/api/tables/${this.#memory.id}/chat?after=${last()}`).catch(() => null);
    /** @type {Message[]} */
    const fresh = answer?.messages.filter((/** @type {Message} */ it) => it.number > last()) ?? [];
    this.#messages.push(...fresh);
    const latest = fresh.findLast((message) => this.#isUnread(message));
    if (latest) {
      const { seats, you, clock } = this.connection.latest;
      const { name } = seats[latest.seat];
      // On a phone a toast covers the clock, which a rival must not be able to do during your turn.
      const timed = clock && you.includes(clock.seat);
      if (this.element.hidden && !timed) toast(`${name}: “${shortened(latest.text)}”`);
      else announce(`${name}: ${latest.text}`);
    }
    this.#draw();
  }

  /** @param {Message} message */
  #isUnread({ number, seat }) {
    const { read, muted } = this.#memory;
    return number > read && !muted.includes(seat) && !this.connection.latest.you.includes(seat);
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const text = this.#field.value.trim();
    if (!text) return;
    this.#field.value = "";
    if (!(await this.#say(text))) this.#field.value ||= text;
  }

  /** @param {string} text */
  async #say(text) {
    try {
      await post(`/api/tables/${this.#memory.id}/chat`, { text });
    } catch (error) {
      complain(error);
      return false;
    }
    await this.fetch();
    this.#list.scrollTop = this.#list.scrollHeight;
    return true;
  }

  #toggleMutes() {
    this.#mutes.hidden = !this.#mutes.hidden;
    this.#muting.setAttribute("aria-expanded", String(!this.#mutes.hidden));
  }

  /** @param {Partial<Memory>} changes */
  #remember(changes) {
    this.#memory = { ...this.#memory, ...changes };
    const others = memories().filter(({ id }) => id !== this.#memory.id);
    remember("chats", [this.#memory, ...others].slice(0, TABLES_REMEMBERED));
  }

  /** @param {number} seat */
  #muteButton(seat) {
    const isMuted = this.#memory.muted.includes(seat);
    const onclick = () => {
      const { muted } = this.#memory;
      this.#remember({ muted: isMuted ? muted.filter((other) => other !== seat) : [...muted, seat] });
      this.#draw();
    };
    const label = `${isMuted ? "Unmute" : "Mute"} ${this.connection.latest.seats[seat].name}`;
    return h("button", { class: "button", "data-key": `mute${seat}`, onclick }, label);
  }

  #draw() {
    const last = this.#messages.at(-1)?.number ?? 0;
    if (!this.element.hidden && last > this.#memory.read) this.#remember({ read: last });
    const unread = this.#messages.filter((message) => this.#isUnread(message)).length;
    this.#unread.textContent = unread > 9 ? "9+" : unread ? String(unread) : "";
    this.button.setAttribute("aria-label", unread ? `Chat, ${unread} unread` : "Chat");
    if (this.element.hidden) return;
    const table = this.connection.latest;
    const mutes = otherPeople(table).map((seat) => this.#muteButton(seat));
    keepFocus(this.#mutes, () => refill(this.#mutes, mutes));
    this.#drawMessages();
  }

  #drawMessages() {
    const { seats, you } = this.connection.latest;
    const { muted } = this.#memory;
    const lines = this.#messages
      .filter(({ seat }) => !muted.includes(seat))
      .map(({ seat, text }) =>
        h(
          "li",
          { class: [you.includes(seat) && "own"] },
          h("bdi", null, seats[seat].name),
          h("p", null, text),
        ),
      );
    const hushed = muted.length > 0 && `Muted: ${muted.map((seat) => seats[seat]?.name).join(", ")}.`;
    const note = hushed || (lines.length === 0 && "Only the players at this table can read this.");
    const list = this.#list;
    const fresh = h("ol", null, lines, note && h("li", { class: "muted" }, note));
    // Redrawing at every move would drop a selection.
    if (fresh.textContent === list.textContent) return;
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    fill(list, [...fresh.children]);
    if (following) list.scrollTop = list.scrollHeight;
  }
}
