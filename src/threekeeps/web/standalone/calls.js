/** Calling functions across a Worker's boundary, in both directions. */

/**
 * @param {{postMessage: (message: any) => void, onmessage: ((event: MessageEvent) => any) | null}} port
 * @param {Record<string, (...values: any[]) => unknown>} offered What the other side may call.
 */
export function connect(port, offered) {
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let count = 0;
  /** @type {Error | null} */
  let broken = null;

  port.onmessage = async ({ data: { id, name, values, result, error } }) => {
    if (name === undefined) {
      if (error === undefined) waiting.get(id)?.resolve(result);
      else waiting.get(id)?.reject(new Error(error));
      waiting.delete(id);
      return;
    }
    try {
      port.postMessage({ id, result: await offered[name](...values) });
    } catch (error) {
      port.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
    }
  };

  return {
    /** @type {(name: string, ...values: unknown[]) => Promise<any>} */
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        if (broken) return reject(broken);
        waiting.set(++count, { resolve, reject });
        port.postMessage({ id: count, name, values });
      }),
    /** @param {Error} error What every call, waiting or later, fails with. */
    abandon(error) {
      broken = error;
      for (const { reject } of waiting.values()) reject(error);
      waiting.clear();
    },
  };
}

/**
 * Starts a Worker and connects to it. If it fails, it is stopped.
 * @param {string} address
 * @param {Parameters<typeof connect>[1]} offered
 */
export function startWorker(address, offered = {}) {
  const worker = new Worker(address, { type: "module" });
  const { call, abandon } = connect(worker, offered);
  const stop = (reason = "It was stopped.") => {
    worker.terminate();
    abandon(new Error(reason));
  };
  worker.onerror = (event) => stop(event.message || "A file could not be fetched.");
  return { call, stop };
}
