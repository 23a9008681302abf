/** The Worker that stands in for the server. It gives standalone/app.py what standalone/browser.py asks for. */

import { connect } from "./calls.js";
import { causeOf, Database } from "./database.js";
import { startPython } from "./python.js";

/** The version of the stored format. */
const FORMAT = 1;

const games = new Database("threekeeps", FORMAT);
const otherTabs = new BroadcastChannel("threekeeps");

/** @type {any} */
let app;

/** @param {Promise<object>} answer */
const asText = async (answer) => JSON.stringify(await answer.catch((error) => ({ failure: causeOf(error) })));

let failing = false;

/** @param {Parameters<Database["write"]>[0]} change */
async function write(change) {
  try {
    const written = await games.write(change);
    failing = false;
    return { written };
  } catch (error) {
    // A bot's move has no request to be refused, and is tried again and again.
    if (!failing) page.call("unsaved", causeOf(error));
    failing = true;
    throw error;
  }
}

const browser = {
  /** @type {(first: string, last: string) => Promise<string>} */
  read: (first, last) => asText(games.read(first, last).then((rows) => ({ rows }))),
  /** @param {string} change */
  write: (change) => asText(write(JSON.parse(change))),
  /** @type {(table: string, length: number) => void} */
  announce: (table, length) => otherTabs.postMessage([table, length]),
  /** @type {(number: number, job: string) => Promise<string>} */
  run_job: (number, job) => page.call("runJob", number, job).catch(() => ""),
  /** @param {number} number */
  stop_job: (number) => void page.call("stopJob", number),
  /** @type {(stream: number, frame: string) => void} */
  send: (stream, frame) => void page.call("frame", stream, frame),
};

const page = connect(self, {
  async start(build) {
    let told = 0;
    const python = await startPython(build, (share) => {
      if (share < 1 && share < told + 0.01) return;
      told = share;
      page.call("progress", share);
    });
    app = python.pyimport("threekeeps.standalone.app").App(browser);
    await app.start();
    otherTabs.onmessage = async ({ data }) => await app.on_notice(...data);
  },
  request: (method, path, body) => app.request(method, path, body),
  follow: (stream, path) => app.follow(stream, path),
  unfollow: (stream) => app.unfollow(stream),
});
