/** The cover on a shared screen. The next seat's secrets are not fetched until that player lifts it. */

import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { gate } from "../shell/gate.js";
import { icon } from "../shell/icons.js";
import { hush } from "../shell/notices.js";

/** Puts away whatever the last player left open, which may hold their secrets. */
export function clearDesk() {
  for (const open of document.querySelectorAll("dialog")) open.close();
  hush();
}

/**
 * Resolves once the player has lifted it.
 * @param {string} name
 */
export async function cover(name) {
  for (let lifted = ""; !lifted; ) {
    const dialog = openDialog({
      title: `Pass the screen to ${name}`,
      body: [icon("keeps"), h("p", { class: "muted" }, "Everyone else, look away.")],
      buttons: [{ label: `I am ${name}`, value: "lifted", primary: true }],
      class: "cover",
    });
    // The last player's finger may still be moving, so the button is dead at first and never has the focus unasked.
    const lift = /** @type {HTMLButtonElement} */ (dialog.element.querySelector(".primary"));
    dialog.element.tabIndex = -1;
    dialog.element.focus();
    lift.disabled = true;
    await gate.settle(1.5);
    lift.disabled = false;
    dialog.element.append(h("a", { href: "/" }, "Home"));
    lifted = await dialog.closed;
  }
}
