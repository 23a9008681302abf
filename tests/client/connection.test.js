import assert from "node:assert/strict";
import { test } from "node:test";
import { post } from "../../src/threekeeps/web/shell/api.js";
import { Connection } from "../../src/threekeeps/web/table/connection.js";
import { fakeServer, flush, tableAt } from "./support.js";

function connect(t) {
  t.mock.timers.enable();
  const server = fakeServer();
  const heard = [];
  const connection = new Connection(tableAt(1), {
    moved: ({ version, events }) => heard.push(["moved", version, events.map((event) => event.version)]),
    changed: ({ version }) => heard.push(["changed", version]),
    line: ({ state }) => heard.push(state),
  });
  connection.listen();
  const wait = (ms) => t.mock.timers.tick(ms);
  /** The newest socket closes, and another is opened in its place. */
  const drop = () => {
    server.sockets.at(-1).closed();
    wait(5000);
  };
  return { ...server, connection, heard, wait, drop };
}

test("a move's answer and its frame are passed on once, whichever is first", async (t) => {
  const { connection, requests, sockets, heard } = connect(t);
  connection.send("/actions");
  sockets[0].message(tableAt(2));
  await requests[0].answer(tableAt(2));
  connection.send("/actions");
  await requests[1].answer(tableAt(3));
  sockets[0].message(tableAt(3));
  assert.deepEqual(
    heard.filter(([kind]) => kind === "moved"),
    [
      ["moved", 2, [2]],
      ["moved", 3, [3]],
    ],
  );
});

test("a late answer does not turn the table back, and events are not told twice", async (t) => {
  const { connection, requests, sockets, heard } = connect(t);
  connection.send("/actions");
  sockets[0].message(tableAt(3, { events: [1, 2, 3].map((version) => ({ version })) }));
  await requests[0].answer(tableAt(2));
  assert.deepEqual(heard, [["moved", 3, [2, 3]]]);
  assert.equal(connection.latest.version, 3);
});

test("heartbeats keep a quiet line live, and are not tables", (t) => {
  const { sockets, heard, wait } = connect(t);
  for (let beat = 0; beat < 20; beat++) {
    wait(5000);
    sockets[0].message({ heartbeat: true });
  }
  assert.deepEqual([heard, sockets.length], [[], 1]);
});

test("a silent line is replaced within 20 seconds, from the last version seen", async (t) => {
  const { connection, sockets, heard, wait } = connect(t);
  sockets[0].message(tableAt(2));
  const sent = assert.rejects(connection.send("/actions"), { code: "unreachable" });
  wait(19_000);
  wait(1000);
  await sent;
  assert.equal(sockets[0].open, false);
  assert.match(sockets[1].path, /since=2/);
  sockets[1].message(tableAt(3));
  assert.deepEqual(heard.slice(1), ["reconnecting", "live", ["moved", 3, [3]]]);
});

for (const status of [403, 404, 410]) {
  test(`a lasting ${status} is told, and ends the retries`, async (t) => {
    const { connection, requests, sockets, drop, wait } = connect(t);
    drop();
    drop();
    await requests[0].answer({ error: "Not for you.", code: "any" }, status);
    assert.deepEqual(connection.line, { state: "refused", reason: "Not for you." });
    const opened = sockets.length;
    wait(60_000);
    connection.wake();
    assert.equal(sockets.length, opened);
    assert.ok(sockets.every(({ open }) => !open));
  });
}

test("a server that is down or busy is tried again", async (t) => {
  const { connection, requests, sockets, drop } = connect(t);
  for (let n = 0; n < 3; n++) drop();
  await requests[0].fail();
  await requests[1].answer(null, 503);
  assert.equal(connection.line.state, "reconnecting");
  assert.equal(sockets.length, 4);
});

test("where only sockets fail, moves still arrive", async (t) => {
  const { connection, requests, drop } = connect(t);
  for (let n = 0; n < 4; n++) drop();
  await requests.at(-1).answer(tableAt(2));
  assert.deepEqual([connection.line.state, connection.latest.version], ["polling", 2]);
});

test("a change of seat on a stalled line is given up within 20 seconds", async (t) => {
  const { connection, wait } = connect(t);
  const changed = assert.rejects(connection.sitAt(1), { code: "unreachable" });
  wait(20_000);
  await changed;
  assert.equal(connection.seat, null);
});

test("on a shared screen, an answer meant for the last seat is dropped", async (t) => {
  const { connection, requests, sockets, heard } = connect(t);
  connection.refresh();
  connection.sitAt(1);
  assert.equal(sockets[0].open, false);
  await requests[1].answer(tableAt(2, { view_seat: 1 }));
  await requests[0].answer(tableAt(2, { view_seat: 0 }));
  await flush();
  assert.deepEqual([connection.latest.view_seat, heard], [1, []]);
  assert.match(sockets[1].path, /seat=1/);
});

test("once the socket works, a move is answered briefly and ends when its frame comes", async (t) => {
  const { connection, requests, sockets, heard, wait } = connect(t);
  sockets[0].message(tableAt(1));
  let ended = false;
  connection.send("/actions").then(() => (ended = true));
  assert.match(requests[0].path, /brief=true/);
  await requests[0].answer({ version: 2 });
  assert.equal(ended, false);
  sockets[0].message(tableAt(2));
  await flush();
  wait(2000);
  await flush();
  assert.deepEqual([ended, heard.at(-1), requests.length], [true, ["moved", 2, [2]], 1]);
});

test("a move whose frame does not come is fetched, and one with no socket is answered in full", async (t) => {
  const { connection, requests, sockets, heard, wait } = connect(t);
  sockets[0].message(tableAt(1));
  const sent = connection.send("/actions");
  await requests[0].answer({ version: 2 });
  wait(1000);
  await flush();
  assert.match(requests[1].path, /since=1/);
  await requests[1].answer(tableAt(2));
  await sent;
  assert.deepEqual(heard.at(-1), ["moved", 2, [2]]);
  sockets[0].closed();
  connection.send("/actions");
  assert.doesNotMatch(requests[2].path, /brief/);
});

test("a busy server is asked again, though not for ever, and no other refusal is", async (t) => {
  t.mock.timers.enable();
  const { requests } = fakeServer();
  const refuse = async (code) => {
    await requests.at(-1).answer({ error: "Not now.", code }, 429);
    t.mock.timers.tick(8000);
    await flush();
  };
  const started = post("/api/tables", { game: "dawn" });
  await refuse("busy");
  await refuse("rate_limit");
  await requests[2].answer({ id: "t" });
  assert.deepEqual([await started, requests[2].body], [{ id: "t" }, { game: "dawn" }]);
  const hopeless = assert.rejects(post("/api/tables"), { code: "busy" });
  for (let n = 0; n < 6; n++) await refuse("busy");
  const overQuota = assert.rejects(post("/api/records"), { code: "quota" });
  await refuse("quota");
  await Promise.all([hopeless, overQuota]);
  assert.equal(requests.length, 10);
});
