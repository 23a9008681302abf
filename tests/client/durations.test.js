import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLeft, turnLength, when } from "../../src/threekeeps/web/shell/durations.js";

test("time left is exact near the end, and never promises hours or days that are not there", () => {
  const seconds = [-1, 0.1, 90, 3599, 7199, 72 * 3600 - 1, 5 * 86400];
  assert.deepEqual(seconds.map(timeLeft), ["0:00", "0:01", "1:30", "59:59", "1 h", "71 h", "5 days"]);
});

test("a turn's length takes the largest unit that fits it exactly", () => {
  assert.deepEqual([90, 120, 3600, 259200].map(turnLength), ["90 seconds", "2 minutes", "1 hour", "3 days"]);
});

test("a recent moment is told by its age, and an older one by its date", () => {
  const moment = "2030-06-10T12:00:00";
  const ages = [-30, 59, 300, 7200, 86400].map((age) => when(moment, Date.parse(moment) + 1000 * age));
  assert.deepEqual(ages, ["just now", "just now", "5 min ago", "2 h ago", "10 Jun 2030"]);
});
