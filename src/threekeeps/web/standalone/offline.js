/** The page's side of the service worker: having the site kept on the device, and taking an update. */

import { asset } from "../shell/paths.js";

const LONGEST_WAIT_MS = 3000;

/** Absent on plain http. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

export async function keepOffline() {
  try {
    const registration = await workers?.register(asset("../service-worker.js"), { updateViaCache: "none" });
    if (registration?.active && navigator.onLine) await registration.update();
  } catch {
    // With no network, no room or no permission, the next page tries again.
  }
}

/** Resolves once the whole site is on the device, which may be never. */
export async function keptOffline() {
  if (!(await workers?.ready.catch(() => {}))) await new Promise(() => {});
}

/** If a whole update is waiting and no other tab is open, reloads into it. Call it before drawing anything. */
export async function takeUpdate() {
  const waiting = (await workers?.getRegistration().catch(() => {}))?.waiting;
  if (!workers?.controller || !waiting) return;
  workers.addEventListener("controllerchange", () => location.reload());
  await new Promise((carryOn) => {
    workers.onmessage = carryOn;
    setTimeout(carryOn, LONGEST_WAIT_MS);
    waiting.postMessage("take over");
  });
}
