import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SOURCE = readFileSync(new URL("../../src/threekeeps/web/push-worker.js", import.meta.url), "utf8");
const MESSAGE = { kind: "turn", table: "abc", title: "Two Holdings", text: "It is your turn." };
const TABLE = "https://keeps.test/t/abc";

function worker(pages) {
  const [listeners, showing, opened] = [{}, new Set(), []];
  const showNotification = (title, options) => {
    const notification = { title, ...options, close: () => showing.delete(notification) };
    showing.add(notification);
  };
  const self = {
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
    registration: { scope: "https://keeps.test/", showNotification, getNotifications: () => [...showing] },
    clients: { matchAll: () => pages, openWindow: (url) => opened.push(url) },
  };
  runInNewContext(SOURCE, { self, URL });
  const fire = (type, event) => new Promise((waitUntil) => listeners[type]({ ...event, waitUntil }));
  const push = () => fire("push", { data: { json: () => MESSAGE } });
  return { showing, opened, push, click: (notification) => fire("notificationclick", { notification }) };
}

test("a push is shown, and opens its table", async () => {
  const { showing, opened, push, click } = worker([{ url: "https://keeps.test/", focused: true }]);
  await push();
  const [shown] = showing;
  assert.deepEqual([shown.title, shown.body, shown.silent], [MESSAGE.title, MESSAGE.text, false]);
  await click(shown);
  assert.deepEqual([opened, showing.size], [[TABLE], 0]);
});

test("a tab that has the table is brought forward, and no second is opened", async () => {
  const tab = { url: TABLE, focused: false, focus: () => Object.assign(tab, { focused: true }) };
  const { showing, opened, push, click } = worker([tab]);
  await push();
  await click([...showing][0]);
  assert.deepEqual([opened, tab.focused], [[], true]);
});

test("nothing stays on show for someone who is looking at the table", async () => {
  const { showing, push } = worker([{ url: TABLE, focused: true }]);
  await push();
  assert.equal(showing.size, 0);
});
