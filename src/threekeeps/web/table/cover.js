/** A shared screen changing hands. The next seat's secrets are not fetched until that player lifts the cover. */

import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { clearNotices, complain } from "../shell/notices.js";
import { go } from "../shell/paths.js";

/** @import {Table} from "../shell/contract.js" */

/**
 * Resolves once the player has lifted it.
 * @param {string} name
 */
async function showCover(name) {
  // A browser closes any dialog on Escape, so it is opened again until the button is pressed.
  for (let lifted = ""; !lifted; ) {
    const dialog = openDialog({
      title: `Pass the screen to ${name}`,
      body: [icon("keeps"), h("p", { class: "muted" }, "Everyone else, look away.")],
      buttons: [
        { label: `I am ${name}`, value: "lifted", primary: true },
        { label: "Home", onclick: () => go("/") },
      ],
      class: "cover",
      unasked: 1.5,
    });
    lifted = await dialog.closed;
  }
}

export class Cover {
  /** @type {Map<number, Table>} What each seat last saw. */
  #lastSeen = new Map();

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {import("./stage.js").Stage} stage
   * @param {object} listener
   * @param {() => void} listener.covered Takes down whatever else shows the last player's view.
   * @param {() => void} listener.lifted
   */
  constructor(connection, stage, listener) {
    this.connection = connection;
    this.stage = stage;
    this.listener = listener;
  }

  /**
   * Hides the table until the player of `seat` is there, then shows them what they missed.
   * @param {number} seat
   */
  async passTo(seat) {
    const { stage, connection } = this;
    if (connection.seat !== null) this.#lastSeen.set(connection.seat, stage.shown);
    stage.covered = true;
    for (const open of document.querySelectorAll("dialog")) open.close();
    clearNotices();
    this.listener.covered();
    const before = this.#lastSeen.get(seat);
    let table;
    while (!table) {
      await showCover(connection.latest.seats[seat].name);
      table = await connection.sitAt(seat, before?.version).catch(complain);
    }
    const events = table.events.filter((event) => before && event.version > before.version);
    if (before && events.length > 0) await stage.push({ ...before, events: [] }, false);
    const played = stage.push({ ...table, events }, events.length > 0);
    stage.covered = false;
    this.listener.lifted();
    stage.settle();
    stage.root.focus({ preventScroll: true });
    await played;
  }
}
