import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const FILE = new URL("../../src/threekeeps/web/standalone/service-worker.js", import.meta.url);
const cacheOf = (build, folder = "keeps") => `threekeeps https://host.test/${folder}/ ${build}`;

/** The caches that are left once build "b" has taken over. */
async function leftBy(names, registration = {}) {
  const [listeners, left] = [{}, new Set(names)];
  const self = {
    BUILD: { id: "b" },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    registration: { scope: "https://host.test/keeps/", ...registration },
    clients: { claim() {} },
  };
  const caches = { keys: () => [...left], delete: (name) => left.delete(name) };
  runInNewContext(readFileSync(FILE, "utf8"), { self, caches });
  await new Promise((waitUntil) => listeners.activate({ waitUntil }));
  return [...left];
}

test("an update removes the site's earlier builds, and nothing of another site's", async () => {
  const kept = [cacheOf("b"), cacheOf("a", "other"), cacheOf("a", "keeps/beta")];
  assert.deepEqual(await leftBy([cacheOf("a"), ...kept]), kept);
});

test("an update leaves the files of a later one that is on its way", async () => {
  for (const stage of ["installing", "waiting"])
    assert.ok((await leftBy([cacheOf("b"), cacheOf("c")], { [stage]: {} })).includes(cacheOf("c")));
});
