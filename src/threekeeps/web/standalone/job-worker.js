/** A Worker that runs slow jobs, one at a time. */

import { connect } from "./calls.js";
import { startPython } from "./python.js";

/** @type {(job: string) => string} */
let run;

connect(self, {
  async start(build) {
    run = (await startPython(build)).pyimport("threekeeps.standalone.jobs").run;
  },
  run: (job) => run(job),
});
