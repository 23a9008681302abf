import assert from "node:assert/strict";
import { test } from "node:test";
import { ticks, turnAt } from "../../src/threekeeps/web/table/review/graph.js";

const rounds = (count) => [
  { step: 0, label: "Castles" },
  ...Array.from({ length: 2 * count }, (_, n) => ({ step: 2 + 4 * n, label: `Round ${1 + (n >> 1)}` })),
  { step: 8 * count + 2, label: "The end" },
];

test("a step lies within its turn, and a resignation at the end", () => {
  assert.deepEqual(
    [0, 1, 2, 5, 10, 11].map((step) => turnAt(rounds(1), step)),
    [0, 0.5, 1, 1.75, 3, 3],
  );
  assert.equal(turnAt([{ step: 0 }], 1), 0);
});

test("a long game numbers only some of its rounds, each where it opens", () => {
  assert.deepEqual(ticks(rounds(2)), [
    { step: 2, number: 1 },
    { step: 10, number: 2 },
  ]);
  assert.deepEqual(
    ticks(rounds(20)).map(({ number }) => number),
    [5, 10, 15, 20],
  );
});
