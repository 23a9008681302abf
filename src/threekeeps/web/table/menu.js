/** What a table's menu offers. */

import { confirm } from "../shell/dialog.js";
import { giveUpQuestion } from "../shell/games.js";
import { go, hasServer } from "../shell/paths.js";
import { canPush, pushLabel, togglePush } from "../shell/push.js";
import { downloadRecord, hasRematch, hasReview, openReview, rematch, watchRematch } from "./ending.js";
import { callOff, playOn } from "./prompt.js";
import { hasOpenSeat } from "./seats.js";
import { keepsWaiting, otherPeople } from "./status.js";
import { stopItem } from "./unseated.js";

/** @import {MenuItem} from "./bar.js" */

/**
 * @param {import("./connection.js").Connection} connection
 * @param {import("../shell/contract.js").Question} question
 */
async function resign(connection, question) {
  const { seat, latest } = connection;
  const whose = seat === null ? "" : `This is for ${latest.seats[seat].name}’s seat. `;
  if (!(await confirm({ ...question, text: whose + question.text }))) return;
  await connection.resign();
  // A shared screen was looking through the seat that it has just given up.
  if (seat !== null) location.reload();
}

/**
 * @param {import("../shell/contract.js").Table} table
 * @returns {MenuItem | false}
 */
function callOffItem(table) {
  const { call_off, seats, you } = table;
  if (otherPeople(table).every((seat) => seats[seat].resigned)) return false;
  const proposed = call_off?.waiting.length && you.some((seat) => call_off.agreed.includes(seat));
  return proposed
    ? ["play", "Play on after all", () => playOn(table)]
    : ["close", "Call it off", () => callOff(table)];
}

/**
 * @param {object} parts
 * @param {import("./connection.js").Connection} parts.connection
 * @param {import("./stage.js").Stage} parts.stage
 * @param {import("./seats.js").Seats} parts.seats
 * @param {import("./log.js").Log} parts.log
 * @returns {MenuItem[]}
 */
export function tableMenu({ connection, stage, seats, log }) {
  const table = connection.latest;
  const playing = table.you.some((seat) => !table.seats[seat].resigned) && !table.result;
  const giveUp = playing && giveUpQuestion(stage.game, table);
  const match = table.mode === "match";
  const over = stage.shown.result;
  /** @type {(MenuItem | false | null)[]} */
  const items = [
    ["log", "Log", () => log.toggle()],
    match && hasServer && ["people", "Players and link", () => seats.open()],
    table.you.length === 0 && hasOpenSeat(table) && ["person", "Take a seat", () => seats.offer()],
    canPush && keepsWaiting(table) && ["bell", pushLabel(), togglePush],
    playing && match && callOffItem(table),
    giveUp && ["flag", giveUp.label, () => resign(connection, giveUp)],
    stopItem(connection),
    over && ["crown", "Result", () => stage.showEnding()],
    over && hasRematch(table) && ["undo", "Rematch", () => rematch(table)],
    over &&
      table.you.length === 0 &&
      !!table.rematch && ["undo", "Watch the rematch", () => watchRematch(table)],
    over && hasReview(table) && ["chart", "Review", () => openReview(table)],
    over && ["play", "Replay", () => go(`/replay/${table.id}`)],
    over && ["download", "Download the record", () => downloadRecord(table)],
  ];
  return items.filter((item) => !!item);
}
