/**
 * Keeps one whole build of the static site on the device. scripts/site puts it at the site's root, after a line that
 * sets BUILD. A build's files have addresses of their own, so no page can be given another build's.
 */

/** @type {any} The client is type-checked as a page, which has none of a service worker's names. */
const worker = self;
/** @type {{id: string, page: string, pages: string[], files: Record<string, string>}} `files` gives their hashes. */
const build = worker.BUILD;

const ROOT = worker.registration.scope;
const PREFIX = `threekeeps ${ROOT} `;
const CACHE = PREFIX + build.id;

/** @type {(name: string, handle: (event: any) => unknown) => void} */
const on = (name, handle) => worker.addEventListener(name, handle);

/** It fails, and is tried again on a later visit, unless every file arrives exactly as it was built. */
async function install() {
  const cache = await caches.open(CACHE);
  const fetched = Object.entries(build.files).map(async ([file, integrity]) => {
    const url = ROOT + file;
    const kept = await caches.match(url);
    // The browser's own cache may hold a copy that was fetched while the site was half uploaded.
    const response =
      kept ?? (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })));
    await cache.put(url, response);
  });
  await Promise.all(fetched);
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // One of them may be a later build's, which then clears up in its turn.
  if (!worker.registration.installing && !worker.registration.waiting)
    for (const name of others) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {{postMessage: (message: string) => void}} asker */
async function takeOver(asker) {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(ROOT)).length > 1) asker.postMessage("not now");
  else await worker.skipWaiting();
}

/** @param {Request} request */
async function keptFile(request) {
  const cache = await caches.open(CACHE);
  return (await cache.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

/** @param {string} name The address, from the root. */
function page(name) {
  const folder = name.replace(/\/?(index\.html)?$/, "");
  if (!build.pages.includes(folder)) return null;
  const root = new URL(ROOT).pathname;
  return new Response(build.page.replaceAll("{root}", root), {
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));
on("message", (event) => event.waitUntil(takeOver(event.source)));
on("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const name = request.url.slice(ROOT.length).replace(/[?#].*/, "");
  const answer = name in build.files ? keptFile(request) : request.mode === "navigate" && page(name);
  if (answer) event.respondWith(answer);
});
