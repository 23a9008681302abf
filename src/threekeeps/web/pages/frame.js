/** The header and body of every page that is not a table. */

import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { currentPath, link } from "../shell/paths.js";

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
