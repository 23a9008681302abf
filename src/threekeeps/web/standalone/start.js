/** What the static site does before any page is drawn. */

import { currentPath } from "../shell/paths.js";
import { transport } from "../shell/transport.js";
import { takeUpdate } from "./offline.js";
import { inBrowser } from "./transport.js";

export async function startStandalone() {
  // The home page is between games.
  if (currentPath() === "/") await takeUpdate();
  Object.assign(transport, inBrowser);
  // The runtime loads behind the page, whether or not this page needs it.
  transport.request("GET", "/api/me");
}
