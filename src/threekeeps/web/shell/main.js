/** Picks the page for the address. Each page, and each game, loads only when it is visited. */

import { framePage } from "../pages/frame.js";
import { fill, h } from "./dom.js";
import { currentPath, hasServer, link } from "./paths.js";
import { startServed } from "./served.js";
import "./gate.js";

/** @type {[RegExp, (...parts: string[]) => Promise<unknown>][]} */
const ROUTES = [
  [/^\/$/, async () => (await import("../pages/home.js")).homePage()],
  [/^\/t\/([\w-]+)$/, async (id) => (await import("../table/page.js")).tablePage(id)],
  [/^\/replay\/([\w-]+)$/, async (id) => (await import("../table/replay.js")).replayPage(id)],
  [/^\/rules\/(\w+)$/, async (game) => (await import("../pages/rules.js")).rulesPage(game)],
  [/^\/record$/, async () => (await import("../pages/record.js")).recordPage()],
  [/^\/club\/(\w+)$/, async (id) => (await import("../pages/club/page.js")).clubPage(id)],
  [/^\/(\w+)\/(\w+)$/, async (game, page) => (await import("../pages/extra.js")).extraPage(game, page)],
];

async function route() {
  if (hasServer) startServed();
  else await (await import("../standalone/start.js")).startStandalone();
  for (const [pattern, open] of ROUTES) {
    const match = pattern.exec(currentPath());
    if (match) return open(...match.slice(1));
  }
  throw new Error("There is no such page.");
}

// A page brought back from the history cache would show a game as it no longer is.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {unknown} error */
function showFailure(error) {
  for (const part of document.querySelectorAll("body > :is(header, main, aside, section)")) part.remove();
  fill(
    framePage("Not available", "narrow"),
    h("h1", null, "This page cannot be opened"),
    h("p", null, error instanceof Error ? error.message : String(error)),
    h("p", null, h("a", { class: "button primary", href: link("/") }, "Back to the games")),
  );
}

if (!document.body.classList.contains("unsupported")) {
  await route().catch(showFailure);
  document.getElementById("splash")?.remove();
}
document.body.dataset.ready = "";
