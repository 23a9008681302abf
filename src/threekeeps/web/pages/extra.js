/** A page that belongs to one game, such as a workshop. */

import { loadStyles } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { framePage } from "./frame.js";

/**
 * @param {string} id
 * @param {string} name
 */
export async function extraPage(id, name) {
  const game = await gameInfo(id);
  const { extras = {} } = game.about;
  if (!Object.hasOwn(extras, name)) throw new Error("There is no such page.");
  const [{ pages }] = await Promise.all([
    import(`../games/${id}/pages.js`),
    loadStyles(`games/${id}/screen.css`),
  ]);
  const root = framePage(`${game.title}: ${extras[name]}`, "full");
  root.classList.add(id);
  await pages[name](root);
}
