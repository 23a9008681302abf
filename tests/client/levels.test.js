import assert from "node:assert/strict";
import { test } from "node:test";
import { suitedLevel } from "../../src/threekeeps/web/pages/levels.js";

const GAME = { id: "holdings", levels: ["random", "easy", "normal", "hard", "expert"] };

/** Games such as "won hard", oldest first. The list has them newest first, as the server's does. */
function suited(games, change = {}) {
  const tables = games.map((text) => {
    const [result, ...levels] = text.split(" ");
    return {
      game: "holdings",
      seats: [...levels.map((level) => ({ kind: "bot", level })), { kind: "person", level: null }],
      you: [levels.length],
      outcome: { seats: [...levels.map(() => ({})), { result, counts: true }] },
      ...change,
    };
  });
  return suitedLevel(GAME, tables.toReversed());
}

test("two wins in a row lead up, and three losses down", () => {
  assert.deepEqual(suited([]), { level: "normal", why: "" });
  assert.deepEqual(suited(["won normal", "won normal"]), {
    level: "hard",
    why: "You beat normal twice in a row.",
  });
  assert.equal(suited(["won normal", "lost normal", "won normal"]).level, "normal");
  assert.equal(suited(Array(3).fill("lost normal")).level, "easy");
  assert.equal(suited(["won normal", "won normal", ...Array(3).fill("lost hard")]).level, "normal");
  assert.equal(suited(["won hard easy", "won hard"]).level, "expert");
  assert.equal(suited(["won normal", "won expert"]).level, "hard");
});

test("the ladder has two ends", () => {
  assert.equal(suited(Array(6).fill("won expert")).level, "expert");
  assert.equal(suited(Array(9).fill("lost easy")).level, "easy");
});

test("games that say nothing of the player's level are passed over", () => {
  for (const game of ["won easy", "lost expert", "won random", "lost random"])
    assert.equal(suited(Array(3).fill(game)).level, "normal");
  for (const change of [
    { game: "kingskeep" },
    { outcome: null },
    { outcome: { seats: [{}, { result: "won" }] } },
  ])
    assert.equal(suited(["won hard", "won hard"], change).level, "normal");
});
