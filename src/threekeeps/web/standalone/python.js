/**
 * Starts Python in a Worker. Every page starts it afresh, and a cold start takes seconds. So the first one saves an
 * image of its memory with everything imported, and the others begin from that.
 */

import { asset } from "../shell/paths.js";
import { Database } from "./database.js";

/**
 * What scripts/site writes into the page.
 * @typedef {object} Build
 * @property {string} runtime Pyodide's folder, from the client's.
 * @property {Record<string, number>} sizes Of the large files, by their names from the client's folder.
 * @property {object} lock Pyodide's lock file, with no packages.
 */

const PROGRAM = "threekeeps.zip";
const IMPORT_ALL = `
import importlib, os, pkgutil, sys, zipfile
with zipfile.ZipFile("program.zip") as program:
    program.extractall("program")
sys.dont_write_bytecode = True
sys.path.insert(0, os.path.abspath("program"))
import threekeeps
for module in pkgutil.walk_packages(threekeeps.__path__, "threekeeps."):
    importlib.import_module(module.name)
`;
// An image holds no files, and the program reads some data only when it needs it.
const UNPACK_DATA = `
with zipfile.ZipFile("program.zip") as program:
    program.extractall("program", [name for name in program.namelist() if not name.endswith(".py")])
`;

const images = new Database("threekeeps-runtime", 1);
const ROOT = asset("..");
/** Python notes what the browser can do as it starts, so an image is good for one version of that. */
const IMAGE_OF = `${asset(PROGRAM)} ${navigator.userAgent}`;

/**
 * @param {Build} build
 * @param {(share: number) => void} progress How much has been downloaded.
 */
async function download({ sizes }, progress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const files = Object.entries(sizes).map(async ([name, size]) => {
    const response = await fetch(asset(name));
    if (!response.ok || !response.body) throw new Error(`${name} is missing from the site.`);
    const reader = response.body.getReader();
    const bytes = new Uint8Array(size);
    let filled = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      done += part.value.length;
      progress(done / total);
    }
    if (filled !== size) throw new Error(`${name} was cut short.`);
    return /** @type {const} */ ([asset(name), bytes]);
  });
  return new Map(await Promise.all(files));
}

/** @returns {Promise<Uint8Array | undefined>} */
async function savedImage() {
  const [[, saved] = []] = await images.read(ROOT, ROOT).catch(() => []);
  return saved?.of === IMAGE_OF ? saved.image : undefined;
}

/**
 * @param {Build} build
 * @param {(share: number) => void} [progress]
 * @returns {Promise<any>} Pyodide.
 */
export async function startPython(build, progress = () => {}) {
  const indexURL = asset(build.runtime);
  const [files, image, { loadPyodide }, { default: createModule }] = await Promise.all([
    download(build, progress),
    savedImage(),
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  // Pyodide would fetch its files again, hang if that failed, and insist on a type that some hosts do not send.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) =>
    new Response(files.get(new URL(String(url), location.href).pathname), { headers });

  /** @param {object} settings */
  const load = async (settings) => {
    const python = await loadPyodide({ indexURL, lockFileContents: build.lock, ...settings });
    python.FS.writeFile("program.zip", files.get(asset(PROGRAM)));
    return python;
  };

  if (image) {
    // Pyodide does not itself make room for an image that is larger than its first memory.
    const createPyodideModule = async (/** @type {object} */ settings) => {
      const module = await createModule(settings);
      if (module.HEAP8.length < image.length) module.growMemory(image.length);
      return module;
    };
    try {
      const python = await load({ _loadSnapshot: image, createPyodideModule });
      python.runPython(UNPACK_DATA);
      return python;
    } catch (error) {
      console.warn("The saved image of Python is unusable, so it is made again.", error);
    }
  }
  const python = await load({ _makeSnapshot: true, createPyodideModule: createModule });
  python.runPython(IMPORT_ALL);
  const saved = { of: IMAGE_OF, image: python.makeMemorySnapshot() };
  // With no room for it, pages only start more slowly.
  await images.write({ put: { [ROOT]: saved } }).catch(() => {});
  return python;
}
