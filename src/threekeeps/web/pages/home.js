/** The home page: the games, and the tables you have going. */

import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { allGames } from "../shell/games.js";
import { startTable } from "../shell/player.js";
import { framePage } from "./frame.js";
import { tablesInProgress } from "./progress.js";
import { setUpMatch } from "./setup.js";

/** @typedef {import("../shell/types.js").Game} Game */

const MOTTO = ["Hold the night.", "Take the throne.", "Cut the land."];

/** @param {Game} game */
function learn(game) {
  const begin = (/** @type {string} */ lesson) =>
    startTable({ game: game.id, edition: game.edition, mode: "tutorial", lesson });
  if (game.lessons.length === 1) return begin(game.lessons[0].name);
  const rows = game.lessons.map(({ name, title }) =>
    h("li", null, h("button", { class: "button quiet", onclick: () => begin(name) }, title)),
  );
  return openDialog({
    title: `Learn ${game.title}`,
    body: h("ol", { class: "lessons" }, rows),
    buttons: [{ label: "Start at the beginning", primary: true, onclick: () => begin(game.lessons[0].name) }],
  });
}

/** @param {Game} game */
function matchStarts(game) {
  return [
    h("button", { class: "button primary", onclick: () => setUpMatch(game, "bot:normal") }, "Play a bot"),
    h("button", { class: "button", onclick: () => setUpMatch(game, "open") }, "Play friends"),
  ];
}

/** @param {Game} game */
async function gameCard(game) {
  const { about } = game;
  const { poster } = await import(`../games/${game.id}/poster.js`);
  const extras = Object.entries(about.extras ?? {});
  return h(
    "article",
    { class: "game-card panel", "data-game": game.id },
    h("div", { class: "poster", "aria-hidden": true }, poster()),
    h("div", { class: "game-name" }, h("h2", null, game.title), h("p", null, about.kind)),
    h("p", { class: "blurb" }, about.blurb),
    h("div", { class: "starts" }, await (about.starts ?? matchStarts)(game)),
    h(
      "div",
      { class: "game-links" },
      game.lessons.length > 0 && h("button", { onclick: () => learn(game) }, "Learn to play"),
      h("a", { href: `/rules/${game.id}` }, "Rules"),
      extras.map(([name, title]) => h("a", { href: `/${game.id}/${name}` }, title)),
    ),
  );
}

export async function homePage() {
  const main = framePage("", "broad");
  const games = await allGames();
  const [going, ...cards] = await Promise.all([tablesInProgress(), ...games.map(gameCard)]);
  fill(
    main,
    h(
      "h1",
      { class: "motto" },
      MOTTO.map((part) => h("span", null, `${part} `)),
    ),
    going,
    h("section", { class: "game-cards", "aria-label": "Games" }, cards),
  );
  for (const game of games) game.about.welcome?.(game);
}
