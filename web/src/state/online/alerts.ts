// Web Push, by which the server reaches a player whose page is closed.
import { t } from "../../core/messages";
import { changeSettings, settings } from "../settings";
import { leaveAlertWords } from "./alert-words";
import { listen, request } from "./connection";
import { identity, me } from "./identity";

/** On an iPhone only an app on the home screen has it, and nothing has it over plain HTTP. */
export const browserHasPush = (): boolean =>
  typeof PushManager === "function" && typeof Notification === "function" && "serviceWorker" in navigator;

export const hasAlerts = (): boolean =>
  browserHasPush() && settings.value.alerts === true && Notification.permission === "granted";

export const mayOfferAlerts = (): boolean =>
  me.value?.push === true &&
  browserHasPush() &&
  settings.value.alerts === null &&
  Notification.permission !== "denied";

const bytesOf = (base64url: string): ArrayBuffer =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0))
    .buffer;

async function subscribe(): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: bytesOf((await request("push-key")).key) };
  // One that was made under another key, as before a host started afresh, is in the way.
  const subscription = await pushManager.subscribe(options).catch(async (error: unknown) => {
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(options);
  });
  const { endpoint, keys } = subscription.toJSON();
  await request("push-subscribe", { endpoint, ...keys, site: location.origin });
}

/** For whom this tab has subscribed. A subscription ends with a sign-in, and a browser may change it. */
let subscribedAs: string | null | undefined;

export async function renewAlerts(): Promise<void> {
  const { member, claims } = identity.peek();
  if (!hasAlerts() || !me.peek()?.push || claims || subscribedAs === member) return;
  subscribedAs = member;
  await subscribe().catch(() => undefined);
}

/** Only from a tap, or the browser would not ask. */
export async function turnAlertsOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error(
      t("The browser does not allow notifications from this site. Its settings can change that."),
    );
  await leaveAlertWords();
  await subscribe().finally(listen({}));
  changeSettings({ alerts: true });
}

export async function turnAlertsOff(): Promise<void> {
  changeSettings({ alerts: false });
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  // Failing this, the push service tells the server.
  await request("push-unsubscribe", { endpoint: subscription.endpoint }).catch(() => undefined);
}
