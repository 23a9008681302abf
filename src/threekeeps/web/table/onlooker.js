/** Telling a visitor to a full table why they only watch, and how to get back a seat that was theirs. */

import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { complain } from "../shell/notices.js";
import { showAddress } from "../shell/paths.js";

/** Whether the visitor came to watch, or has been told already. */
const cameToWatch = () => new URLSearchParams(location.search).has("watch");

/** @param {import("../shell/contract.js").Table} table */
export async function explainWatching({ id, mode, result, you, seats }) {
  const hasPeople = seats.some((seat) => seat.kind === "person");
  if (you.length > 0 || result || mode !== "match" || !hasPeople || cameToWatch()) return;
  /** @type {import("../shell/wire.d.ts").TableList} */
  const { tables } = await get("/api/me/tables");
  if (tables.some((table) => table.id === id)) return; // They resigned, or are its host.
  const recover = () => import("../pages/signin.js").then(({ signIn }) => signIn("key")).catch(complain);
  const stay = () => {
    showAddress(`/t/${id}?watch`);
    note.remove();
  };
  const note = h(
    "aside",
    { class: "offer onlooker panel", "aria-label": "Why you are watching" },
    h(
      "p",
      { role: "status" },
      "Every seat is taken, so you are watching. If one is yours, it belongs to the browser where you sat down: ",
      "open this link there, or enter your recovery key or a code here.",
    ),
    h("button", { class: "button", onclick: recover }, "Recover my seat"),
    h("button", { class: "button primary", onclick: stay }, "Just watch"),
  );
  document.body.append(note);
}
