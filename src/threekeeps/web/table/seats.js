/** Who is at a table: the list of seats, the invitation, and taking a seat. */

import { get, post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h, keepFocus, refill } from "../shell/dom.js";
import { turnLength } from "../shell/durations.js";
import { invitation } from "../shell/invitation.js";
import { complain } from "../shell/notices.js";
import { askName } from "../shell/player.js";
import { canPush, pushLabel, togglePush } from "../shell/push.js";
import { listed } from "../shell/words.js";
import { remedies } from "./remedies.js";
import { keepsWaiting, withSeatNumbers } from "./status.js";

/** @typedef {import("../shell/contract.js").Table} Table */
/** @typedef {import("../shell/wire.d.ts").Seat} Seat */
/** @typedef {import("./remedies.js").Remedy} Remedy */

/** @param {Table} table */
export const hasOpenSeat = (table) => !table.result && table.seats.some((seat) => seat.kind === "open");

/** @param {Seat} seat */
function presence(seat) {
  if (seat.kind === "open") return "waiting";
  if (seat.resigned) return "resigned";
  if (seat.kind === "bot") return "bot";
  if (seat.level) return "a bot stands in";
  if (seat.connected) return "here";
  return seat.invited ? "offered a rematch" : "away";
}

function pushButton() {
  const onclick = async () => {
    await togglePush().catch(complain);
    button.textContent = pushLabel();
  };
  const button = h("button", { class: "button", onclick }, pushLabel());
  return button;
}

export class Seats {
  #list = h("ul", { class: "seats" });
  /** @type {ReturnType<typeof openDialog> | undefined} */
  #dialog;
  #inviting = false;
  #timer = 0;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("../shell/contract.js").Game} game
   */
  constructor(connection, game) {
    this.connection = connection;
    this.game = game;
  }

  /** Offers a visitor an open seat. */
  async offer() {
    const { id, seats } = this.connection.latest;
    const people = seats.filter((seat) => seat.kind === "person").map((seat) => seat.name);
    const text = people.length > 0 ? `A seat is open at a table with ${listed(people)}.` : "A seat is open.";
    if (!(await askName({ title: `Join ${this.game.title}`, text, yes: "Sit down", no: "Just watch" })))
      return;
    await post(`/api/tables/${id}/join`);
    location.reload();
  }

  async open() {
    const { connection } = this;
    const [invite] = await Promise.all([
      get(`/api/tables/${connection.latest.id}/invite`),
      connection.refresh(),
    ]);
    const table = connection.latest;
    this.#inviting = hasOpenSeat(table);
    const text = `Whoever opens this link can ${this.#inviting ? "take a seat" : "watch"}.`;
    const pace = table.turn_seconds && ` Each turn has ${turnLength(table.turn_seconds)}.`;
    const waits = table.you.length > 0 && !table.result && (this.#inviting || keepsWaiting(table));
    this.#dialog = openDialog({
      title: this.#inviting ? "Invite your friends" : "At this table",
      body: [this.#list, h("p", null, text, pace), invitation(invite), canPush && waits && pushButton()],
      class: "players",
    });
    this.update();
  }

  update() {
    const table = withSeatNumbers(this.connection.latest);
    clearTimeout(this.#timer);
    if (!this.#dialog?.element.open) return;
    if (this.#inviting && !hasOpenSeat(table)) return this.#dialog.close();
    const rows = table.seats.map((seat, n) => this.#row(table, seat, n));
    keepFocus(this.#dialog.element, () => refill(this.#list, rows), ".button");
    // The server says when a nudge has run out, but only if it is asked.
    const grace = table.nudge?.seconds_left;
    if (grace) this.#timer = setTimeout(() => this.connection.refresh().catch(complain), 1000 * grace);
  }

  /**
   * @param {Table} table
   * @param {Seat} seat
   * @param {number} n
   */
  #row(table, seat, n) {
    const nudged = table.nudge?.seat === n && (table.nudge.seconds_left > 0 ? "nudged" : "no answer");
    const state = table.you.includes(n) && !seat.resigned ? "you" : nudged || presence(seat);
    const button = (/** @type {Remedy} */ { word, label, run }) =>
      h(
        "button",
        {
          class: "button",
          "aria-label": label,
          "data-key": `${word}${n}`,
          onclick: () => run().catch(complain),
        },
        word,
      );
    return h(
      "li",
      { "data-state": state },
      h("span", { class: "seat-number", "aria-hidden": true }, n + 1),
      h("strong", null, seat.kind === "open" ? "Open seat" : seat.name),
      h("span", { class: "presence" }, state),
      remedies(table, n, this.game.players[0]).map(button),
    );
  }
}
