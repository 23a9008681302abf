/** Links that are meant for other people. */

import { get } from "./api.js";
import { openDialog } from "./dialog.js";
import { h, s } from "./dom.js";
import { icon } from "./icons.js";
import { copyText } from "./share.js";

/** @import {Invitation} from "./wire.d.ts" */

/** @param {string[]} rows */
function qrCode(rows) {
  const marks = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 6;
  const props = {
    class: "qr",
    viewBox: `-3 -3 ${size} ${size}`,
    role: "img",
    "aria-label": "The link as a QR code",
  };
  return s("svg", props, s("path", { d: marks.join("") }));
}

/** @param {string} what */
const localWarning = (what) =>
  h(
    "p",
    { class: "muted" },
    "Only this computer can open the link. For friends on your network, start the server with ",
    h("code", null, "serve --host 0.0.0.0"),
    `. This ${what} will still be here.`,
  );

/**
 * @param {Invitation} invite
 * @param {string} [what] What the link leads to.
 */
export function invitation({ url, qr, local_only }, what = "table") {
  const field = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": `Link to this ${what}`,
  });
  field.addEventListener("focus", () => field.select());
  const copy = h(
    "button",
    { class: "button primary", autofocus: true, onclick: () => copyText(url, "Link copied.") },
    icon("link"),
    "Copy link",
  );
  return [
    h("div", { class: "invitation" }, qrCode(qr), h("div", null, field, copy)),
    local_only && localWarning(what),
  ];
}

/**
 * Copies this page's address as a friend could open it, and warns if none could.
 * @param {string} id The table's.
 * @param {string} done
 */
export async function copyPageLink(id, done) {
  const page = new URL(location.href);
  /** @type {Invitation} */
  const { url, local_only } = await get(`/api/tables/${id}/invite`);
  await copyText(new URL(page.pathname + page.search, url).href, done);
  if (local_only) openDialog({ title: "This link stays here", body: localWarning("table") });
}
