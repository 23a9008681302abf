import assert from "node:assert/strict";
import { test } from "node:test";
import { circumstances, verdict } from "../../src/threekeeps/web/shell/outcome.js";
import { typedSeed, visible } from "../../src/threekeeps/web/shell/words.js";

/** What Ann is told of a game with Bo. */
function told(cause, winners, ann = {}, bo = {}) {
  const results = [ann, bo].map((seat) => ({ cause, bot: "none", counts: true, ...seat }));
  const seats = ["Ann", "Bo"].map((name, n) => ({ name, resigned: !!results[n].left }));
  // The board's own result names Ann, whatever the outcome is.
  const table = { seats, you: [0], result: { winners: [0] }, outcome: { cause, winners, seats: results } };
  return [verdict(table), ...circumstances(table)].join(" | ");
}

test("an ending is worded from the outcome", () => {
  const resigned = { left: true, cause: "resigned" };
  assert.equal(told("played", [0]), "You win");
  assert.equal(told("played", []), "A draw");
  assert.equal(told("resigned", [1], resigned), "Bo wins | Ann resigned.");
  assert.equal(
    told("resigned_seat_won", [], resigned),
    "Nobody wins | Ann resigned. | A bot took the game from a resigned seat.",
  );
  assert.equal(told("played", [1], {}, { bot: "most" }), "Bo wins | A bot played most of Bo’s game.");
  assert.equal(
    told("called_off", [], { left: true, cause: "withdrew", counts: false }),
    "Called off | Ann withdrew. | It does not count in your record.",
  );
});

test("seeds that look alike are one seed", () => {
  for (const typed of ["Black Raven", " black\u00a0 raven\n", "bla\u200bck raven", "Ｂlack \u2060 RAVEN"])
    assert.equal(typedSeed(typed), "black raven");
});

test("invisible characters are no text", () => {
  assert.equal(visible("\u200b\u3164 \u2800\ufeff"), "");
});
