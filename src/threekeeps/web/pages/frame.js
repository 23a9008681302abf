/** The header and body of every page that is not a table. */

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { currentPath, hasServer, link } from "../shell/paths.js";
import { setting } from "../shell/settings.js";

const USUAL_START_MS = 1500;

/**
 * Lays out the page and returns its empty `main`.
 * @param {string} title
 * @param {"narrow" | "broad" | "full"} width
 * @param {...import("../shell/dom.js").Children} tools
 */
export function framePage(title, width, ...tools) {
  document.title = title ? `${title} · Three Keeps` : "Three Keeps";
  const main = h("main", { class: ["page", width] });
  const record = h(
    "a",
    { class: "button quiet", href: link("/record") },
    icon("chart"),
    h("span", null, "Your record"),
  );
  document.body.className = "framed";
  document.body.prepend(
    h(
      "header",
      { class: "masthead" },
      h("a", { class: "brand", href: link("/") }, icon("keeps"), "Three Keeps"),
      h("nav", { "aria-label": "Site" }, currentPath() !== "/record" && record, ...tools),
    ),
    main,
  );
  return main;
}

/**
 * Runs `refresh` every so often, and whenever the page is looked at again. While it fails, the page stays as it is.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export function keepFresh(refresh, everyMs) {
  const quietly = () => refresh().catch(() => {});
  setInterval(quietly, everyMs);
  document.addEventListener("visibilitychange", quietly);
}

/**
 * Waits for a part of the page that needs the tables. The static site may have yet to download them, so there the page
 * waits only as long as they take to start, or on a first visit not at all, and the part fills itself in later.
 * @template T
 * @param {Promise<T>} part
 * @returns {Promise<T | void>}
 */
export function briefly(part) {
  if (hasServer) return part;
  const patience = setting("runtime_started", false) ? USUAL_START_MS : 0;
  return Promise.race([part.catch(complain), new Promise((done) => setTimeout(done, patience))]);
}
