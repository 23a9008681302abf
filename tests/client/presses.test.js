import assert from "node:assert/strict";
import { test } from "node:test";
import { Presses } from "../../src/threekeeps/web/shell/presses.js";

const tap = (time, x = 0, more = {}) => ({ device: "touch", time, point: [x, 0], ...more });
const key = (time, name, more = {}) => ({ device: "keys", time, key: name, ...more });

/** Which of these presses count, one after another. */
function counted(...inputs) {
  const presses = new Presses(400);
  return inputs.map((input) => presses.counts(presses.begin(input)));
}

test("the second half of a double tap does nothing, even if the finger drifts", () => {
  assert.deepEqual(counted(tap(0), tap(300, 20), tap(800)), [true, false, true]);
});

test("drumming on one spot never gets through", () => {
  assert.deepEqual(counted(tap(0), tap(300), tap(600), tap(900)), [true, false, false, false]);
});

test("quick presses in different places all count", () => {
  assert.deepEqual(counted(tap(0), tap(100, 40), tap(200, 80)), [true, true, true]);
  assert.deepEqual(counted(key(0, "Enter"), key(50, "ArrowUp"), key(100, "Enter")), [true, true, true]);
});

test("a key that is held down counts once", () => {
  assert.deepEqual(counted(key(0, "Enter"), key(600, "Enter", { held: true })), [true, false]);
});

test("a repeatable control may be pressed again, but not one that has taken its place", () => {
  const [turn, undo] = [{ repeatable: "turn" }, { repeatable: "undo" }];
  assert.deepEqual(counted(tap(0, 0, turn), tap(100, 0, turn), tap(200, 0, undo)), [true, true, false]);
});

test("the time runs from the release, and a drag is no first half", () => {
  const presses = new Presses(400);
  presses.begin(tap(0));
  presses.end(tap(900));
  assert.equal(presses.begin(tap(1000)).stray, true);
  presses.end(tap(1100, 90));
  assert.equal(presses.begin(tap(1200)).stray, false);
});

test("a press made during an animation stays void after it, even if it is heard late", () => {
  const presses = new Presses(400);
  presses.hold("playing", true, 0);
  const during = presses.begin(tap(10));
  presses.hold("playing", false, 1000);
  assert.equal(presses.counts(during), false);
  assert.equal(presses.counts(presses.begin(tap(990))), false);
  assert.equal(presses.counts(presses.begin(tap(presses.calmAt))), true);
});
