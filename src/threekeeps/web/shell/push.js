/** Opting in to notifications, for this browser. push-worker.js shows them. */

import { get, request } from "./api.js";
import { toast } from "./notices.js";
import { hasServer } from "./paths.js";
import { remember, setting } from "./settings.js";

const LONGEST_WAIT_MS = 20_000;

export const canPush = hasServer && isSecureContext && "PushManager" in window && "Notification" in window;

const isOn = () => canPush && setting("push", false) && Notification.permission === "granted";

export const pushLabel = () => (isOn() ? "Stop notifications" : "Notify me");

/** @returns {Promise<PushManager>} */
async function manager() {
  const never = new Promise((_, reject) =>
    setTimeout(reject, LONGEST_WAIT_MS, new DOMException("No worker")),
  );
  return (await Promise.race([navigator.serviceWorker.ready, never])).pushManager;
}

async function subscribe() {
  const [pushes, { key }] = await Promise.all([manager(), get("/api/push")]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushes.subscribe(options).catch(async (error) => {
    // One made with an earlier database's key is in the way.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushes.getSubscription())?.unsubscribe();
    return pushes.subscribe(options);
  });
  await request("PUT", "/api/me/push", subscription.toJSON());
}

async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(
      "This browser does not allow notifications from this site. Its settings can change that.",
    );
  await subscribe().catch((error) => {
    throw error instanceof DOMException ? new Error("This browser could not set up notifications.") : error;
  });
  remember("push", true);
  toast("This browser will tell you when it is your turn.");
}

async function turnOff() {
  const subscription = await (await manager()).getSubscription();
  if (subscription) await request("DELETE", "/api/me/push", { endpoint: subscription.endpoint });
  await subscription?.unsubscribe();
  remember("push", false);
  toast("Notifications are off.");
}

export const togglePush = () => (isOn() ? turnOff() : turnOn());

/** Browsers replace subscriptions now and then, and this one may hold another profile by now. */
export function renewPush() {
  if (isOn()) subscribe().catch(() => {});
}
