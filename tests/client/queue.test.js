import assert from "node:assert/strict";
import { test } from "node:test";
import { TableQueue } from "../../src/threekeeps/web/table/queue.js";
import { flush, tableAt } from "./support.js";

function queueUp() {
  const calls = [];
  const animations = [];
  const queue = new TableQueue({
    play: ({ version }) => {
      calls.push(`play ${version}`);
      return new Promise((resolve, reject) => animations.push({ resolve, reject }));
    },
    show: ({ version, legal_actions, broken }) => {
      if (broken) throw new Error("cannot draw");
      calls.push(`show ${version}${legal_actions.length > 0 ? " with moves" : ""}`);
    },
    idle: () => calls.push("idle"),
    fault: (error) => calls.push(error.message),
  });
  return { queue, calls, animations };
}

test("tables are played and shown in order, and only the last offers moves", async () => {
  const { queue, calls, animations } = queueUp();
  queue.push(tableAt(1), true);
  await flush();
  const done = queue.push(tableAt(2), true);
  await flush();
  assert.deepEqual(calls, ["play 1"]);
  animations[0].resolve();
  await flush();
  animations[1].resolve();
  await done;
  assert.deepEqual(calls, ["play 1", "show 1", "play 2", "show 2 with moves", "idle"]);
  assert.equal(queue.playing, null);
});

test("a fault in an animation or a drawing does not stop the queue", async () => {
  const { queue, calls, animations } = queueUp();
  queue.push(tableAt(1), true);
  queue.push(tableAt(2, { broken: true }), false);
  const done = queue.push(tableAt(3), false);
  await flush();
  animations[0].reject(new Error("cannot move"));
  await done;
  assert.deepEqual(calls, ["play 1", "cannot move", "show 1", "cannot draw", "show 3 with moves", "idle"]);
});
