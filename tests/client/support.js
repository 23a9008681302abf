/** A stand-in for the server, whose every answer is given by the test. */

import { transport } from "../../src/threekeeps/web/shell/transport.js";

// Taken now, since tests replace the timers.
const { setImmediate } = globalThis;

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((done) => setImmediate(done));

export const STEP = { type: "step" };

export function tableAt(version, more = {}) {
  return {
    id: "t",
    version,
    seats: [{ name: "Ada" }, { name: "Bo" }],
    you: [0],
    to_act: 0,
    view_seat: 0,
    legal_actions: [STEP],
    can_undo: false,
    result: null,
    events: [{ type: "stepped", version }],
    ...more,
  };
}

export function fakeServer() {
  const server = { requests: [], sockets: [] };
  transport.request = (method, path, body) =>
    new Promise((resolve, reject) => {
      const settle = (how) => {
        how();
        return flush();
      };
      server.requests.push({
        method,
        path,
        body,
        answer: (answer, status = 200) => settle(() => resolve({ status, body: answer })),
        fail: () => settle(() => reject(new Error("no answer"))),
      });
    });
  transport.follow = (path, listener) => {
    const socket = { path, ...listener, open: true };
    server.sockets.push(socket);
    return () => {
      socket.open = false;
    };
  };
  return server;
}
