/** Carrying all your games out in one file, and in from one. */

import { get, post } from "../shell/api.js";
import { confirm, openDialog } from "../shell/dialog.js";
import { h, plural } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { hasServer } from "../shell/paths.js";
import { adoptName, ensurePlayer } from "../shell/player.js";
import { download, openJsonFile } from "../shell/share.js";
import { inParts } from "./export-parts.js";
import { myTables } from "./progress.js";

const MOST_BYTES = 256 * 2 ** 20;
const MOST_BYTES_IN_A_REQUEST = 32 * 2 ** 20;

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

/** @param {unknown[]} parts */
async function send(parts) {
  /** @type {import("../shell/export-wire.d.ts").Imported} */
  const total = { added: 0, continued: 0, known: 0, left_out: 0 };
  for (const [number, part] of parts.entries()) {
    toast(parts.length > 1 ? `Checking part ${number + 1} of ${parts.length}…` : "Checking the file…");
    const counts = await post("/api/me/import", part);
    for (const key of /** @type {(keyof typeof total)[]} */ (Object.keys(total))) total[key] += counts[key];
  }
  return total;
}

export async function importGames() {
  const file = /** @type {{name?: unknown} | undefined} */ (await openJsonFile(MOST_BYTES));
  if (file === undefined) return;
  const parts = hasServer ? inParts(file, MOST_BYTES_IN_A_REQUEST) : [file];
  const question = {
    title: `Import it in ${parts.length} parts?`,
    text: "The file is larger than a server takes at once. If a part is refused, the games of the parts before it stay.",
    yes: "Import",
  };
  if (parts.length > 1 && !(await confirm(question))) return;
  await ensurePlayer();
  const { added, continued, known, left_out } = await send(parts);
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
