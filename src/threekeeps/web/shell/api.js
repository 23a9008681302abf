/** Requests to the tables. A failure is an ApiError whose message is fit to show. */

import { hasServer } from "./paths.js";
import { transport } from "./transport.js";

export const COOKIES_BLOCKED =
  "This browser did not keep the cookie that is the key to your games. Allow cookies for this site, then try again.";

/** @type {Record<string, string>} For refusals that the server words for programs. */
const PLAIN_WORDS = {
  no_player: COOKIES_BLOCKED,
  unknown_token: "This server no longer knows this browser. Go to the home page to start afresh.",
  stale_version: "The game had moved on, so nothing was played.",
  ...(!hasServer && {
    no_such_table:
      "That game is not in this browser. On this site, a game stays in the browser where it began.",
  }),
};

/** Refusals that pass by themselves, and have changed nothing, so that the request can be sent again. */
const PASSING = ["busy", "rate_limit"];
const RETRY_WAITS_MS = [500, 1000, 2000, 4000, 8000];

export class ApiError extends Error {
  /**
   * @param {string} code The server's word for the cause, or "unreachable".
   * @param {string} message
   * @param {number} [status]
   */
  constructor(code, message, status) {
    super(PLAIN_WORDS[code] ?? message);
    this.code = code;
    this.status = status;
  }
}

export const unreachable = () =>
  new ApiError("unreachable", "The server cannot be reached. Every move that it has answered is saved.");

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await requestOnce(method, path, body);
    } catch (error) {
      if (!(error instanceof ApiError && PASSING.includes(error.code))) throw error;
    }
    // At random, so that a crowd does not come back all at once.
    await new Promise((done) => setTimeout(done, wait * (0.5 + Math.random() / 2)));
  }
  return requestOnce(method, path, body);
}

/** @type {typeof request} */
const requestOnce = async (method, path, body) => {
  const answer = await transport.request(method, path, body).catch(() => {
    throw unreachable();
  });
  if (answer.status < 400) return answer.body;
  /** @type {Partial<import("./wire.d.ts").ErrorAnswer>} */
  const { code = "unknown", error = `The server answered with error ${answer.status}.` } = answer.body ?? {};
  throw new ApiError(code, error, answer.status);
};

/** @param {string} path */
export const get = (path) => request("GET", path);

/**
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body = {}) => request("POST", path, body);

/** @type {import("./transport.js").Transport["follow"]} */
export const follow = (path, listener) => transport.follow(path, listener);
