/** Carrying all your games out in one file, and in from one. */

import { get, post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h, plural } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { hasServer } from "../shell/paths.js";
import { adoptName, ensurePlayer } from "../shell/player.js";
import { download, openJsonFile } from "../shell/share.js";
import { myTables } from "./progress.js";

const MOST_BYTES = (hasServer ? 32 : 256) * 2 ** 20;

/** @param {import("../shell/wire.d.ts").TableRow} table */
const isPrivateMatch = ({ mode, finished, seats, you }) =>
  mode === "match" && !finished && seats.every((seat, number) => seat.kind === "bot" || you.includes(number));

/** Resolves to "true", "false", or "" if the download is called off. */
async function takeUnfinished() {
  if (!hasServer || !(await myTables()).some(isPrivateMatch)) return "true";
  return openDialog({
    title: "Take unfinished games along?",
    body: h(
      "p",
      null,
      "You could play them on elsewhere, but the file would hold what is hidden in them, such as a bot’s cards. ",
      "Live games with friends stay here either way.",
    ),
    buttons: [
      { label: "Only finished", value: "false" },
      { label: "Take them", value: "true", primary: true },
    ],
  }).closed;
}

export async function downloadGames() {
  const unfinished = await takeUnfinished();
  if (!unfinished) return;
  toast("Gathering your games…");
  /** @type {import("../shell/export-wire.d.ts").Export} */
  const file = await get(`/api/me/export?unfinished=${unfinished}`);
  download(`three-keeps-${file.exported.slice(0, 10)}.json`, file);
  const whole = file.games.filter((game) => game.record).length;
  const rest = file.games.length - whole;
  toast(`The file holds ${plural(whole, "game")}${rest > 0 ? `, and only lists ${rest} more` : ""}.`);
}

export async function importGames() {
  const file = /** @type {{name?: unknown} | undefined} */ (await openJsonFile(MOST_BYTES));
  if (file === undefined) return;
  await ensurePlayer();
  toast("Checking the file…");
  /** @type {import("../shell/export-wire.d.ts").Imported} */
  const { added, continued, known, left_out } = await post("/api/me/import", file);
  if (typeof file.name === "string") await adoptName(file.name).catch(() => {});
  /** @type {[number, string][]} */
  const counts = [
    [added, "added to your record"],
    [continued, "played on to where the file has them"],
    [known, "already here"],
    [left_out, "left out, as the file only lists them"],
  ];
  const lines = counts.filter(([count]) => count > 0);
  await openDialog({
    title: added + continued > 0 ? "Your games have arrived" : "Nothing new",
    body:
      lines.length > 0
        ? lines.map(([count, words]) => h("p", null, `${plural(count, "game")}: ${words}.`))
        : h("p", null, "The file holds no games."),
    buttons: [{ label: "Done", primary: true }],
  }).closed;
  location.reload();
}
