/** Till Dawn's own pages, at /dawn/practice and /dawn/workshop. */

import { practice } from "./practice.js";
import { workshop } from "./workshop.js";

export const pages = { practice, workshop };
