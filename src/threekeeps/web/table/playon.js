/** Taking a seat against bots, from a step of a replay. */

import { post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { complain, toast } from "../shell/notices.js";
import { go } from "../shell/paths.js";
import { ensurePlayer } from "../shell/player.js";

/**
 * @param {string} label
 * @param {string[][]} options Each one's value and words.
 * @param {string} chosen
 */
function picker(label, options, chosen) {
  const select = h(
    "select",
    null,
    options.map(([value, words]) => h("option", { value, selected: value === chosen }, words)),
  );
  return { select, field: h("label", { class: "field" }, label, select) };
}

/**
 * @param {import("../shell/contract.js").Game} game
 * @param {import("./replay.js").Frame} frame
 */
export function offerToPlayOn(game, { id, step, seats, to_act, yours }) {
  if (to_act === null) return toast("The game is over here. Go back to an earlier move.", "refusal");
  const seat = picker(
    "Take the seat of",
    seats.map(({ name }, n) => [`${n}`, name]),
    `${yours.length === 1 ? yours[0] : to_act}`,
  );
  const level = picker(
    "Against",
    game.levels.map((each) => [each, `Bot: ${each}`]),
    seats.find(({ kind }) => kind === "bot")?.level ?? "hard",
  );
  let starting = false;
  const start = async () => {
    if (starting) return;
    starting = true;
    try {
      await ensurePlayer();
      const body = { step, seat: Number(seat.select.value), level: level.select.value };
      go(`/t/${(await post(`/api/tables/${id}/play-on`, body)).id}`);
    } catch (error) {
      starting = false;
      complain(error);
    }
  };
  const note = "Whatever that seat could not see is drawn afresh. The game does not count in your record.";
  openDialog({
    title: "Play on from here",
    body: [seat.field, level.field, h("p", { class: "muted" }, note)],
    buttons: [{ label: "Start", primary: true, onclick: start }],
  });
}
