/** What the served app does on every page: it can be installed, and says when the server is out of reach. */

import { h } from "./dom.js";
import { asset } from "./paths.js";
import { reach, transport } from "./transport.js";

const RETRY_MS = 4000;

const notice = h("p", { id: "no-connection", role: "status" });
let timer = 0;

const probe = () => transport.request("GET", "/api/me").catch(() => {});

/** @param {boolean} reached */
function show(reached) {
  clearTimeout(timer);
  // A table says so in its bar, and tries again for itself.
  if (reached || !document.body.classList.contains("framed")) return notice.remove();
  if (!notice.isConnected) document.querySelector(".masthead")?.after(notice);
  notice.textContent ||= "No connection. Your games are safe, and this page will carry on when it is back.";
  timer = setTimeout(probe, RETRY_MS);
}

export function startServed() {
  reach.report = show;
  // These are only hints: a server on this machine needs no network.
  for (const hint of ["offline", "online"]) addEventListener(hint, probe);
  // Plain http has no service workers, and some browsers refuse them. The app works all the same.
  navigator.serviceWorker?.register(asset("../service-worker.js")).catch(() => {});
}
