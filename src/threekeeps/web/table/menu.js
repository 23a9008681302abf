/** What a table's menu offers. */

import { confirm } from "../shell/dialog.js";
import { giveUpQuestion } from "../shell/games.js";
import { go } from "../shell/paths.js";
import { downloadRecord, rematch } from "./ending.js";
import { hasOpenSeat } from "./seats.js";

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
    match && ["people", "Players and link", () => seats.open()],
    table.you.length === 0 && hasOpenSeat(table) && ["person", "Take a seat", () => seats.offer()],
    giveUp && ["flag", giveUp.label, () => resign(connection, giveUp)],
    over && ["crown", "Result", () => stage.showEnding()],
    over && match && table.you.length > 0 && ["undo", "Rematch", () => rematch(table)],
    over && ["play", "Replay", () => go(`/replay/${table.id}`)],
    over && ["download", "Download the record", () => downloadRecord(table)],
  ];
  return items.filter((item) => !!item);
}
