/** What can be done with a table at which no person sits: stopping its bots, or keeping an opened record. */

import { get, post } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { complain, toast } from "../shell/notices.js";
import { hasServer } from "../shell/paths.js";
import { ensurePlayer } from "../shell/player.js";

/**
 * @param {import("./connection.js").Connection} connection
 * @returns {import("./bar.js").MenuItem | false}
 */
export function stopItem(connection) {
  const { id, result, seats } = connection.latest;
  const stop = async () => {
    const text = "The game ends here, and nobody wins. It can still be replayed.";
    if (!(await confirm({ title: "Stop the bots?", text, yes: "Stop them" }))) return;
    await post(`/api/tables/${id}/stop`);
  };
  return !result && seats.every(({ kind }) => kind === "bot") && ["flag", "Stop the bots", stop];
}

/**
 * Says so if this is an opened record that will expire, and gives the menu's items for it as they stand.
 * @param {string} id
 * @returns {() => import("./bar.js").MenuItem[]}
 */
export function keepItems(id) {
  const path = `/api/tables/${id}/keep`;
  let expiring = false;
  const keep = async () => {
    await ensurePlayer();
    await post(path);
    expiring = false;
    toast("Kept. It is with the finished games on your record.");
  };
  const warn = (/** @type {import("../shell/wire.d.ts").Keeping} */ { expires }) => {
    if (!expires) return;
    expiring = true;
    const day = new Date(expires).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
    toast(`This record will be removed by ${day}, unless you keep it from the menu.`);
  };
  if (hasServer) get(path).then(warn, complain);
  return () => (expiring ? [["clock", "Keep this record", keep]] : []);
}
