/** The home page: the games, and the tables you have going. */

import { openDialog } from "../shell/dialog.js";
import { fill, h, keepFocus } from "../shell/dom.js";
import { editionPicker } from "../shell/editions.js";
import { allGames } from "../shell/games.js";
import { hasServer, link } from "../shell/paths.js";
import { startTable } from "../shell/player.js";
import { belongings } from "./belongings.js";
import { briefly, framePage, keepFresh } from "./frame.js";
import { tablesInProgress } from "./progress.js";
import { setUpAgainstBots, setUpMatch } from "./setup.js";

/** @typedef {import("../shell/contract.js").Game} Game */

/** @param {Game} newest */
function learn(newest) {
  let game = newest;
  const begin = (lesson = game.lessons[0].name) =>
    startTable({ game: game.id, edition: game.edition, mode: "tutorial", lesson });
  if (game.lessons.length === 1 && game.editions.length === 1) return begin();
  const list = h("ol", { class: "lessons" });
  const show = (/** @type {Game} */ chosen) => {
    game = chosen;
    const rows = game.lessons.map(({ name, title }) =>
      h("li", null, h("button", { class: "button quiet", onclick: () => begin(name) }, title)),
    );
    fill(list, rows);
  };
  show(game);
  return openDialog({
    title: `Learn ${game.title}`,
    body: [list, editionPicker(game, show)],
    buttons: [{ label: "Start at the beginning", primary: true, onclick: () => begin() }],
  });
}

/** @param {Game} game */
function matchStarts(game) {
  return [
    h("button", { class: "button primary", onclick: () => setUpAgainstBots(game) }, "Play a bot"),
    hasServer
      ? h("button", { class: "button", onclick: () => setUpMatch(game, "open") }, "Play friends")
      : h("button", { class: "button", onclick: () => setUpMatch(game, "me") }, "Share a screen"),
  ];
}

/**
 * They are kept up to date, since what a game offers may depend on the day.
 * @param {Game} game
 */
async function startButtons(game) {
  const starts = game.about.starts ?? matchStarts;
  const row = h("div", { class: "starts" }, await starts(game, !hasServer));
  const refresh = async () => {
    const fresh = h("div", { class: "starts" }, await starts(game));
    if (!fresh.isEqualNode(row)) keepFocus(row, () => fill(row, [...fresh.childNodes]), "button");
  };
  if (!hasServer) await briefly(refresh());
  keepFresh(refresh, 60_000);
  return row;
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
    await startButtons(game),
    h(
      "div",
      { class: "game-links" },
      game.lessons.length > 0 && h("button", { onclick: () => learn(game) }, "Learn to play"),
      h("a", { href: link(`/rules/${game.id}`) }, "Rules"),
      extras.map(([name, title]) => h("a", { href: link(`/${game.id}/${name}`) }, title)),
    ),
  );
}

export async function homePage() {
  const main = framePage("", "broad");
  const games = await allGames();
  const [going, { clubs, offer }, ...cards] = await Promise.all([
    tablesInProgress(),
    belongings(),
    ...games.map(gameCard),
  ]);
  fill(
    main,
    h(
      "h1",
      { class: "motto" },
      games.map(({ about }) => h("span", null, `${about.motto} `)),
    ),
    going,
    clubs,
    h("section", { class: "game-cards", "aria-label": "Games" }, cards),
    offer,
    !hasServer && (await import("../standalone/note.js")).siteNote(),
  );
  cards.find(({ dataset }) => location.hash === `#${dataset.game}`)?.scrollIntoView({ block: "center" });
  for (const game of games) game.about.welcome?.(game);
}
