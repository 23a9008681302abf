import assert from "node:assert/strict";
import { test } from "node:test";
import { remember, setting } from "../../src/threekeeps/web/shell/settings.js";

test("a value that found no room does not hide a later one that did", () => {
  const stored = new Map();
  const setItem = (name, text) => {
    if (text.length > 4) throw new Error("Full");
    stored.set(name, text);
  };
  const value = { setItem, getItem: (name) => stored.get(name) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  remember("unsent", ["e3", "e4"]);
  assert.deepEqual(setting("unsent", null), ["e3", "e4"]);
  remember("unsent", []);
  assert.deepEqual(setting("unsent", null), []);
});
