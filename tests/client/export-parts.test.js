import assert from "node:assert/strict";
import { test } from "node:test";
import { inParts } from "../../src/threekeeps/web/pages/export-parts.js";

const games = Array.from({ length: 30 }, (_, id) => ({ id, name: "Łukasz".repeat(id % 7) }));
const file = { kind: "threekeeps-export", format: 1, name: "Ada", games };

test("a file that fits, or is no export, goes whole", () => {
  assert.deepEqual(inParts(file, 10_000), [file]);
  assert.deepEqual(inParts(null, 1), [null]);
});

test("a larger file's games go in order, in parts that each fit", () => {
  const parts = inParts(file, 200);
  assert.deepEqual(
    parts.flatMap((part) => part.games),
    games,
  );
  for (const part of parts) {
    assert.ok(Buffer.byteLength(JSON.stringify(part)) <= 200);
    assert.deepEqual([part.kind, part.format], [file.kind, 1]);
  }
});
