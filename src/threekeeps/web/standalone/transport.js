/** The transport of the static site: the tables are in a Worker, and answers that never change are files. */

import { complain } from "../shell/notices.js";
import { asset, currentPath } from "../shell/paths.js";
import { remember, setting } from "../shell/settings.js";
import { build } from "./build.js";
import { startWorker } from "./calls.js";
import { runJob, stopJob, warmUp } from "./jobs.js";
import { loading } from "./loading.js";
import { keepOffline } from "./offline.js";

const HEARTBEAT_MS = 5000;
/** The page is left this long to draw itself before a second Worker is started. */
const DRAWING_MS = 1000;

/** @type {Map<number, (frame: string) => void>} */
const streams = new Map();
let streamCount = 0;

/** @type {Promise<ReturnType<typeof startWorker>> | null} */
let started = null;

async function start() {
  loading.begin();
  const worker = startWorker(asset("standalone/tables-worker.js"), {
    progress(share) {
      loading.show(share);
      // Not before, or the runtime would be downloaded twice at once.
      if (share === 1) keepOffline();
    },
    frame: (stream, frame) => streams.get(stream)?.(frame),
    unsaved: (cause) => complain(`The game cannot go on, as it cannot be saved: ${cause}.`),
    runJob,
    stopJob,
  });
  // A replay begins with a job, so that Worker starts alongside, unless the runtime has yet to be downloaded.
  if (currentPath().split("/")[1] === "replay" && setting("runtime_started", false)) warmUp();
  try {
    await worker.call("start", build);
  } catch (error) {
    worker.stop();
    loading.fail(error);
    throw error;
  }
  loading.end();
  remember("runtime_started", true);
  setTimeout(warmUp, DRAWING_MS);
  return worker;
}

/**
 * Calls the tables. If they have failed, the next call starts them again: all that they knew is in the store.
 * @param {string} name
 * @param {...unknown} values
 */
async function callTables(name, ...values) {
  started ??= start();
  const mine = started;
  try {
    return await (await mine).call(name, ...values);
  } catch (error) {
    if (started === mine) started = null;
    mine.then(({ stop }) => stop()).catch(() => {});
    throw error;
  }
}

/** Firefox puts this to the player, so it is asked at most once a day. */
async function askToKeep() {
  const today = new Date().toDateString();
  if (setting("asked_to_keep", "") === today) return;
  remember("asked_to_keep", today);
  await navigator.storage?.persist?.();
}

/** @type {import("../shell/transport.js").Transport} */
export const inBrowser = {
  async request(method, path, body) {
    try {
      const file = method === "GET" && build.answers[path];
      if (file) return { status: 200, body: await (await fetch(asset(file))).json() };
      const answer = await callTables("request", method, path, JSON.stringify(body) ?? "");
      if (/\/(actions|import)\b/.test(path)) askToKeep().catch(() => {});
      return { status: Number(answer.slice(0, 3)), body: JSON.parse(answer.slice(4)) };
    } catch (cause) {
      const error = `The games could not be run here (${cause}). Nothing is lost: check the connection, and try again.`;
      return { status: 503, body: { code: "unavailable", error } };
    }
  },

  follow(path, { message, closed }) {
    const stream = ++streamCount;
    // There is no line that could die unnoticed, so the page is its own witness.
    const heartbeats = setInterval(() => message({ heartbeat: true }), HEARTBEAT_MS);
    const forget = () => {
      clearInterval(heartbeats);
      return streams.delete(stream);
    };
    const end = () => forget() && closed();
    streams.set(stream, (frame) => message(JSON.parse(frame)));
    callTables("follow", stream, path).then(end, end);
    return () => void (forget() && callTables("unfollow", stream).catch(() => {}));
  },
};
