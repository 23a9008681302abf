/** The Workers that run slow jobs. Python decides which job is next, and asks for at most two at once. */

import { asset } from "../shell/paths.js";
import { build } from "./build.js";
import { startWorker } from "./calls.js";

function start() {
  const worker = startWorker(asset("standalone/job-worker.js"));
  const ready = worker.call("start", build);
  ready.catch(() => {}); // The job that gets this Worker hears of it.
  return { ...worker, ready };
}

/** @type {ReturnType<typeof start>[]} */
const idle = [];
/** @type {Map<number, ReturnType<typeof start>>} */
const busy = new Map();

/** Has one Worker ready before it is needed. */
export function warmUp() {
  if (idle.length + busy.size === 0) idle.push(start());
}

/**
 * @param {number} number
 * @param {string} job
 */
export async function runJob(number, job) {
  const worker = idle.pop() ?? start();
  busy.set(number, worker);
  try {
    await worker.ready;
    const answer = await worker.call("run", job);
    idle.push(worker);
    return answer;
  } catch (error) {
    worker.stop();
    throw error;
  } finally {
    busy.delete(number);
  }
}

/** @param {number} number */
export const stopJob = (number) => busy.get(number)?.stop();
