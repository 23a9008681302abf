/** Short messages: a toast to see, and a live region to hear. */

import { h } from "./dom.js";

// With reduced motion five bots' turns arrive at once, and a line that is removed may never be read out.
const LINES_KEPT = 200;

const spoken = h("div", { class: "visually-hidden", role: "log", "aria-live": "polite", id: "announcer" });
const shown = h("div", { class: "toast", popover: "manual", id: "toast" });
let timer = 0;
document.body.append(spoken, shown);

/** @param {string} text */
export function announce(text) {
  // A modal dialog makes all else inert, so the live region follows it.
  const home = document.querySelector("dialog:modal") ?? document.body;
  if (spoken.parentNode !== home) home.append(spoken);
  spoken.append(h("p", null, text));
  while (spoken.childElementCount > LINES_KEPT) spoken.firstElementChild?.remove();
}

/**
 * @param {string} text
 * @param {"plain" | "refusal"} [tone]
 */
export function toast(text, tone = "plain") {
  shown.textContent = text;
  shown.dataset.tone = tone;
  // It lies over the bar, but must not hide a lesson's instruction.
  shown.style.setProperty(
    "--top",
    `${document.querySelector(".coach")?.getBoundingClientRect().bottom ?? 0}px`,
  );
  // Showing it afresh lifts it above any dialog opened since.
  shown.togglePopover(false);
  shown.togglePopover(true);
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(hideToast, 2500 + 45 * text.length);
}

export const hideToast = () => shown.togglePopover(false);

// It may lie over the control that the player wants next.
addEventListener("pointerdown", hideToast);

/** Takes back all that has been said, before someone else has the screen. */
export function clearNotices() {
  hideToast();
  shown.replaceChildren();
  spoken.replaceChildren();
}

/** @param {unknown} error */
export function complain(error) {
  toast(error instanceof Error ? error.message : String(error), "refusal");
}
