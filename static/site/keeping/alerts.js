// Turns this device's alerts on and off.
import { ApiError, request, url } from "../../kit/api.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";

const PATIENCE_MS = 15_000;

/** On an iPhone or iPad, until the site is on the home screen. */
export const mustInstall = () =>
  isSecureContext && "standalone" in navigator && !navigator.standalone && !window.PushManager;

/** @returns {string | undefined} why this browser can have no alerts */
export function whyNoAlerts() {
  if (!isSecureContext) return t("alerts-need-https");
  if (mustInstall()) return t("alerts-need-install");
  if (!navigator.serviceWorker || !window.PushManager) return t("alerts-unsupported");
  if (Notification.permission === "denied") return t("alerts-blocked");
}

export const hasAlerts = () =>
  !whyNoAlerts() && Notification.permission === "granted" && recall("notify", false);

/** Whether they also come with the page closed. */
export const isPushed = () => hasAlerts() && recall("pushed", false);

/** Call it straight from a tap, or the browser will not ask. Throws an ApiError that says why not. */
export async function turnOnAlerts() {
  if (whyNoAlerts() || (await Notification.requestPermission()) !== "granted") {
    throw new ApiError(0, "no_alerts", whyNoAlerts() ?? t("alerts-not-allowed"));
  }
  remember("notify", true);
  await request("PATCH", "/api/guests/me/alerts", { on: true });
  await subscribe();
}

export async function turnOffAlerts() {
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (subscription) {
    await request("DELETE", "/api/guests/me/push", { endpoint: subscription.endpoint });
    await subscription.unsubscribe();
  }
  remember("notify", false);
}

/** A browser may change its subscription, and its guest or language, without telling anyone. */
export function renewAlerts() {
  if (hasAlerts()) subscribe().catch(() => {});
}

async function subscribe() {
  const { public_key: key, on } = await request("GET", "/api/push");
  const giveUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const made = on && (await Promise.race([subscriptionFor(key), giveUp]).catch(() => null));
  remember("pushed", false);
  if (!made) throw new ApiError(0, "no_push", t("alerts-only-while-open"));
  await request("POST", "/api/guests/me/push", made);
  remember("pushed", true);
}

/** @param {string} key */
async function subscriptionFor(key) {
  await navigator.serviceWorker.register(url("/worker.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that was made with another server's key would make this fail.
  if (recall("push-key", key) !== key) await (await pushManager.getSubscription())?.unsubscribe();
  remember("push-key", key);
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
