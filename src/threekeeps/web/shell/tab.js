/** The browser's tab, which is all that shows of a page in the background. */

import { asset } from "./paths.js";

/**
 * @param {string} title
 * @param {boolean} yourTurn
 */
export function showInTab(title, yourTurn) {
  document.title = title;
  const icon = document.querySelector("link[rel=icon]");
  const wanted = asset(yourTurn ? "icon-turn.svg" : "icon.svg");
  if (icon?.getAttribute("href") !== wanted) icon?.setAttribute("href", wanted);
}
