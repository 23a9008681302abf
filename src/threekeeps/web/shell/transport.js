/** The client's only way to the tables. Anything that can answer these two calls can stand in for the server. */

import { fullLink } from "./paths.js";

/**
 * @typedef {object} Transport
 * @property {(method: string, path: string, body?: unknown) => Promise<{status: number, body: any}>} request
 *   Rejects if no answer comes.
 * @property {(path: string, listener: {message: (data: any) => void, closed: () => void}) => () => void} follow
 *   Passes on what is sent at `path`, until it closes or the returned function is called.
 */

/**
 * An export or an import plays through every game in it, which can take minutes.
 * @param {string} path
 */
const longestWaitMs = (path) => (/^\/api\/me\/(ex|im)port/.test(path) ? 900_000 : 45_000);

/** Told after each request whether the server could be reached. */
export const reach = { report: (/** @type {boolean} */ _reached) => {} };

/** @type {Transport} */
export const transport = {
  async request(method, path, body) {
    const sent =
      body === undefined
        ? {}
        : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
    const signal = AbortSignal.timeout(longestWaitMs(path));
    const response = await fetch(path, { method, signal, ...sent }).catch((error) => {
      reach.report(false);
      throw error;
    });
    reach.report(true);
    // A proxy's error page is not JSON.
    return {
      status: response.status,
      body: await (response.ok ? response.json() : response.json().catch(() => null)),
    };
  },

  follow(path, { message, closed }) {
    const socket = new WebSocket(fullLink(path).replace("http", "ws"));
    socket.onmessage = ({ data }) => message(JSON.parse(data));
    socket.onclose = closed;
    return () => {
      socket.onmessage = socket.onclose = null;
      // Closing one that is still connecting would log an error.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    };
  },
};
