import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  addUnsent,
  nextUnsent,
  unsentTiles,
  withUnsent,
} from "../../src/threekeeps/web/games/dawn/unsent.js";
import { remember } from "../../src/threekeeps/web/shell/settings.js";

const place = (kind, at) => ({ type: "place", kind, at });
const takeBack = (at) => ({ type: "take_back", at });
const OLD_PIT = { kind: "pit", at: "a1", tonight: false };

/** A night with one wall, which stands on `at` or is in the bank. */
function tableWith(at, night = 1) {
  const yard = at ? [OLD_PIT, { kind: "wall", at, tonight: true }] : [OLD_PIT];
  const puzzle = { creatures: [{ at: "e1" }], pieces: yard, bank: { wall: at ? 0 : 1 } };
  const legal_actions = at ? [takeBack(at)] : ["b2", "c3"].map((tile) => place("wall", tile));
  return { id: "t", you: [0], legal_actions, view: { night, tries: 0, ended: null, yard, puzzle } };
}

beforeEach(() => remember("dawn.unsent", []));

test("a moved piece is taken back before it is placed", () => {
  addUnsent(tableWith("b2"), [takeBack("b2"), place("wall", "c3")]);
  assert.deepEqual(
    withUnsent(tableWith("b2")).view.yard.map(({ at }) => at),
    ["a1", "c3"],
  );
  const sent = ["b2", null, "c3"].map((at) => nextUnsent(tableWith(at), assert.fail));
  assert.deepEqual(sent, [takeBack("b2"), place("wall", "c3"), null]);
});

test("a piece whose answer was lost, and which was then taken back, does not stay", () => {
  addUnsent(tableWith(null), [place("wall", "b2")]);
  addUnsent(tableWith(null), [takeBack("b2")]);
  assert.deepEqual(nextUnsent(tableWith("b2"), assert.fail), takeBack("b2"));
});

test("a refused drag changes nothing", () => {
  for (const [moves, cause] of [
    [[takeBack("b2"), place("wall", "e1")], /creature/],
    [[takeBack("a1")], /stays put/],
    [[place("wall", "c3")], /no wall left/],
  ]) {
    assert.throws(() => addUnsent(tableWith("b2"), moves), cause);
    assert.deepEqual(unsentTiles(tableWith("b2")), []);
  }
});

test("a piece that another device has used is dropped, and the player is told", () => {
  const dropped = [];
  addUnsent(tableWith(null), [place("wall", "b2")]);
  assert.equal(
    nextUnsent(tableWith("c3"), (tile) => dropped.push(tile)),
    null,
  );
  assert.deepEqual(dropped, ["b2"]);
});

test("nothing is sent into a later night", () => {
  addUnsent(tableWith(null), [place("wall", "b2")]);
  assert.equal(nextUnsent(tableWith(null, 2), assert.fail), null);
});
