/** Requests to the server. A failure is an ApiError whose message is fit to show. */

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server was not reached.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const sent =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { method, ...sent }).catch(() => {
    throw new ApiError("The server cannot be reached. Every move that it has answered is saved.", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ApiError(answer?.error ?? `The server answered with error ${response.status}.`, response.status);
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/**
 * @param {string} path
 * @param {unknown} [body]
 */
export const post = (path, body = {}) => request("POST", path, body);
