/** The bar that shows the runtime's progress, and what went wrong if it does not start. */

import { fill, h } from "../shell/dom.js";

/** A start from the device's own copy is over before this, and shows nothing. */
const UNNOTICED_MS = 900;
const AFTER_A_PRESS_MS = 300;

const bar = h("progress", { "aria-labelledby": "runtime-words" });
const words = h("span", { id: "runtime-words", role: "status" });
const panel = h("div", { id: "runtime", popover: "manual" });
let timer = 0;
let active = false;

function reveal() {
  // Showing it afresh lifts it above any dialog opened since.
  panel.togglePopover(false);
  panel.togglePopover(true);
}

// A press may have opened a dialog over it, or asked for a game that now waits for it.
addEventListener("click", () => setTimeout(() => active && reveal(), AFTER_A_PRESS_MS));

export const loading = {
  begin() {
    active = true;
    words.textContent = "Getting the games ready…";
    bar.value = 0;
    fill(panel, words, bar);
    document.body.append(panel);
    timer = setTimeout(reveal, UNNOTICED_MS);
  },

  /** @param {number} share How much is downloaded. Starting it then takes an unknown time. */
  show(share) {
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  },

  end() {
    active = false;
    clearTimeout(timer);
    panel.remove();
  },

  /** @param {unknown} error */
  fail(error) {
    active = false;
    clearTimeout(timer);
    words.textContent = `The games could not be loaded. ${error instanceof Error ? error.message : error}`;
    fill(panel, words, h("button", { class: "button", onclick: () => location.reload() }, "Try again"));
    reveal();
  },
};
