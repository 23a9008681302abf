/** The lines at the foot of the static site's home page. */

import { h } from "../shell/dom.js";
import { asset } from "../shell/paths.js";
import { keptOffline } from "./offline.js";

export function siteNote() {
  const offline = h("span", { id: "works-offline", hidden: true }, "This site now works offline. ");
  keptOffline().then(() => offline.removeAttribute("hidden"));
  const serve = h("code", null, "scripts/play serve --host 0.0.0.0");
  return h(
    "div",
    { class: "site-note muted" },
    h("p", null, "For friends by link, and clubs, run a server from Three Keeps’ source: ", serve),
    h(
      "p",
      null,
      "Your games are kept in this browser. ",
      offline,
      h("a", { href: asset("licences.txt") }, "Licences"),
    ),
  );
}
