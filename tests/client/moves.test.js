import assert from "node:assert/strict";
import { test } from "node:test";
import { Presses } from "../../src/threekeeps/web/shell/presses.js";
import { remember } from "../../src/threekeeps/web/shell/settings.js";
import { Connection } from "../../src/threekeeps/web/table/connection.js";
import { Moves } from "../../src/threekeeps/web/table/moves.js";
import { fakeServer, flush, STEP, tableAt } from "./support.js";

const UNDOABLE = { can_undo: true };
const PASSED = { to_act: 1, legal_actions: [] };

/** A table whose screen draws each version at once. */
function sitDown(first = tableAt(1)) {
  remember("undo", []);
  const { requests } = fakeServer();
  const presses = new Presses(400);
  const stage = { shown: first };
  const refusals = [];
  let time = 0;
  const gate = { counts: (press) => presses.counts(press), hold: (why, on) => presses.hold(why, on, time) };
  const moved = (table) => {
    stage.shown = table;
    presses.moveOn();
  };
  const connection = new Connection(first, { moved, changed() {}, line() {} });
  const listener = { changed() {}, refuse: (reason) => refusals.push(reason.code ?? reason) };
  const moves = new Moves(connection, stage, gate, listener);
  const press = () => {
    time += 1000;
    gate.press = presses.begin({ device: "keys", key: "Enter", time });
  };
  const answer = (...given) => requests.at(-1).answer(...given);
  const sent = () => requests.map(({ path, body }) => `${path.match(/t\/?(\w*)(\?|$)/)[1]} ${body?.version}`);
  press();
  return { moves, connection, stage, press, answer, sent, refusals };
}

test("a press made while a move is on its way is not queued", async () => {
  const { moves, press, answer, sent } = sitDown();
  const first = moves.act(STEP);
  press();
  assert.equal(await moves.act(STEP), false);
  await answer(tableAt(2));
  assert.equal(await first, true);
  assert.equal(await moves.act(STEP), false);
  assert.deepEqual(sent(), ["actions 1"]);
});

test("a press that began on an earlier position sends nothing", async () => {
  const { moves, connection, answer, sent } = sitDown();
  connection.refresh();
  await answer(tableAt(2));
  assert.equal(await moves.act(STEP), false);
  assert.equal(sent().length, 1);
});

test("nothing is sent while the screen is behind the table", async () => {
  const { moves, connection, sent } = sitDown();
  connection.latest = tableAt(2);
  assert.equal(await moves.act(STEP), false);
  assert.deepEqual(sent(), []);
});

test("one Undo takes back one press, however many actions it made", async () => {
  const { moves, press, answer, sent } = sitDown();
  moves.act(STEP);
  await answer(tableAt(2, UNDOABLE));
  press();
  moves.act(STEP, STEP);
  await answer(tableAt(3, UNDOABLE));
  await answer(tableAt(4, UNDOABLE));
  press();
  const undone = moves.undo();
  await answer(tableAt(5, UNDOABLE));
  await answer(tableAt(6, UNDOABLE));
  assert.equal(await undone, true);
  assert.deepEqual(sent().slice(3), ["undo 4", "undo 5"]);
  press();
  moves.undo();
  await answer(tableAt(7));
  assert.deepEqual([sent().slice(5), moves.canUndo], [["undo 6"], false]);
});

test("a press whose first action revealed something cannot be half undone", async () => {
  const { moves, answer } = sitDown();
  moves.act(STEP, STEP);
  await answer(tableAt(2));
  await answer(tableAt(3, UNDOABLE));
  assert.equal(moves.canUndo, false);
});

test("a press's actions stop when another move comes between them", async () => {
  const { moves, answer, sent } = sitDown();
  const made = moves.act(STEP, STEP);
  await answer(tableAt(3));
  assert.deepEqual([await made, sent()], [false, ["actions 1"]]);
});

test("a press that is done can send nothing more, but one that was refused halfway can mend that", async () => {
  const { moves, press, answer, sent } = sitDown();
  moves.act(STEP);
  await answer(tableAt(2));
  assert.equal(await moves.act(STEP), false);
  press();
  moves.act(STEP, { type: "fly" });
  await answer(tableAt(3));
  await answer({ reason: "Nobody flies." });
  moves.act(STEP);
  assert.deepEqual(sent(), ["actions 1", "actions 2", "why 3", "actions 3"]);
});

test("a move at another table leaves this one's presses whole", async () => {
  const { moves, connection, press, answer, stage } = sitDown();
  moves.act(STEP, STEP);
  await answer(tableAt(2));
  await answer(tableAt(3, UNDOABLE));
  const here = connection.latest;
  connection.latest = stage.shown = tableAt(1, { id: "at" });
  press();
  moves.act(STEP);
  await answer(tableAt(2, { id: "at", ...UNDOABLE }));
  connection.latest = here;
  assert.equal(moves.canUndo, false);
});

test("a stale move is refused, and the table is fetched again", async () => {
  const { moves, stage, answer, refusals } = sitDown();
  const made = moves.act(STEP);
  await answer({ error: "Stale.", code: "stale_version" }, 409);
  await answer(tableAt(2));
  assert.deepEqual([await made, refusals, stage.shown.version], [false, ["stale_version"], 2]);
});

test("on a shared screen, nobody asks why for the next player", async () => {
  const { moves, sent, refusals } = sitDown(tableAt(1, { ...PASSED, you: [0, 1] }));
  assert.equal(await moves.act(STEP), false);
  assert.deepEqual([sent(), refusals], [[], ["It is not your turn: Bo is to move."]]);
});

test("a reason that arrives after the turn has passed is not told", async () => {
  const { moves, connection, answer, sent } = sitDown();
  const reason = moves.why(STEP);
  await flush();
  connection.latest = tableAt(2, PASSED);
  await answer({ reason: "Your strength is 9." });
  assert.deepEqual([await reason, sent()], ["The game has moved on.", ["why 1"]]);
});
