/** Who is at a table: inviting friends, taking a seat, and lending an absent player's seat to a bot. */

import { get, post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, keepFocus, s } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { askName } from "../shell/player.js";
import { copyText } from "../shell/share.js";
import { listed } from "../shell/words.js";

/** @typedef {import("../shell/contract.js").Table} Table */
/** @typedef {import("../shell/wire.d.ts").Seat} Seat */

/** @param {Table} table */
export const hasOpenSeat = (table) => !table.result && table.seats.some((seat) => seat.kind === "open");

/** @param {string[]} rows */
function qrCode(rows) {
  const marks = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 6;
  const props = {
    class: "qr",
    viewBox: `-3 -3 ${size} ${size}`,
    role: "img",
    "aria-label": "The link as a QR code",
  };
  return s("svg", props, s("path", { d: marks.join("") }));
}

/** @param {import("../shell/wire.d.ts").Invitation} invite */
function invitation({ url, qr, local_only }) {
  const field = h("input", { type: "text", readonly: true, value: url, "aria-label": "Link to this table" });
  field.addEventListener("focus", () => field.select());
  const copy = h(
    "button",
    { class: "button primary", autofocus: true, onclick: () => copyText(url, "Link copied.") },
    icon("link"),
    "Copy link",
  );
  return [
    h("div", { class: "invitation" }, qrCode(qr), h("div", null, field, copy)),
    local_only &&
      h(
        "p",
        { class: "muted" },
        "Only this computer can open the link. For friends on your network, start the server with ",
        h("code", null, "serve --host 0.0.0.0"),
        ". This table will still be here.",
      ),
  ];
}

/** @param {Seat} seat */
function presence(seat) {
  if (seat.kind === "open") return "waiting";
  if (seat.resigned) return "resigned";
  if (seat.kind === "bot") return "bot";
  if (seat.lent) return "a bot stands in";
  if (seat.connected) return "here";
  return seat.invited ? "offered a rematch" : "away";
}

export class Seats {
  #list = h("ul", { class: "seats" });
  /** @type {ReturnType<typeof openDialog> | undefined} */
  #dialog;
  #inviting = false;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {string} title The game's.
   */
  constructor(connection, title) {
    this.connection = connection;
    this.title = title;
  }

  /** Offers a visitor an open seat. */
  async offer() {
    const { id, seats } = this.connection.latest;
    const people = seats.filter((seat) => seat.kind === "person").map((seat) => seat.name);
    const text = people.length > 0 ? `A seat is open at a table with ${listed(people)}.` : "A seat is open.";
    if (!(await askName({ title: `Join ${this.title}`, text, yes: "Sit down", no: "Just watch" }))) return;
    await post(`/api/tables/${id}/join`);
    location.reload();
  }

  async open() {
    const table = this.connection.latest;
    const invite = await get(`/api/tables/${table.id}/invite`);
    this.#inviting = hasOpenSeat(this.connection.latest);
    const text = this.#inviting
      ? "Whoever opens this link can take a seat."
      : "Whoever opens this link can watch.";
    const title = this.#inviting ? "Invite your friends" : "At this table";
    this.#dialog = openDialog({
      title,
      body: [this.#list, h("p", null, text), invitation(invite)],
      class: "players",
    });
    this.update();
  }

  update() {
    const table = this.connection.latest;
    if (!this.#dialog?.element.open) return;
    if (this.#inviting && !hasOpenSeat(table)) return this.#dialog.close();
    keepFocus(
      this.#dialog.element,
      () =>
        fill(
          this.#list,
          table.seats.map((seat, n) => this.#row(table, seat, n)),
        ),
      ".button",
    );
  }

  /**
   * @param {Table} table
   * @param {Seat} seat
   * @param {number} n
   */
  #row(table, seat, n) {
    const mine = table.you.includes(n);
    const state = mine && !seat.resigned ? "you" : presence(seat);
    const lend = () => post(`/api/tables/${table.id}/lend`, { seat: n }).catch(complain);
    const lendable = ["away", "offered a rematch"].includes(state) && table.you.length > 0 && !table.result;
    return h(
      "li",
      { "data-state": state },
      h("span", { class: "seat-number", "aria-hidden": true }, n + 1),
      h("strong", null, seat.name),
      h("span", { class: "presence" }, state),
      lendable && h("button", { class: "button", "data-key": `lend${n}`, onclick: lend }, "Lend to a bot"),
    );
  }
}
