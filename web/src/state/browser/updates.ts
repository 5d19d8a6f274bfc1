// The page's end of the service worker, which keeps the site for offline use and fetches its new releases.
import { signal } from "@preact/signals";
import { keepCatalogue } from "../../core/language";

/** A reload would bring a newer Orrery. Nothing reloads but the player. */
export const isOutdated = signal(false);

/**
 * The host has some other page at this address. It may have replaced Orrery for good, or be a maintenance page or
 * a network's login. Nothing tells these apart, so only the player removes the offline copy that hides it.
 */
export const isReplaced = signal(false);

const MARK = "orrery-release";
/** An installed app may go for weeks without a reload, which is when a browser looks for itself. */
const LOOK_EVERY_MS = 60 * 60 * 1000;

let lookedAt = Number.NEGATIVE_INFINITY;

async function hidesOtherPage(workers: ServiceWorkerContainer): Promise<boolean> {
  const folder = new URL(".", location.href).href;
  const registration = await workers.getRegistration();
  if (registration?.scope !== folder) return false;
  const response = await fetch(folder, { cache: "no-store" });
  return response.ok && !(await response.text()).includes(MARK);
}

export async function removeOfflineCopy(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  location.reload();
}

async function look(workers: ServiceWorkerContainer): Promise<void> {
  lookedAt = Date.now();
  try {
    // Registering again is what retries a first installation that failed.
    const registration = await workers.register("service-worker.js");
    if (!registration.installing) await registration.update();
    isReplaced.value = false;
  } catch {
    // With no network this fails too, and the next look will tell.
    isReplaced.value = await hidesOtherPage(workers).catch(() => false);
  }
}

/** Does nothing over plain HTTP, where browsers have no service workers. */
export function keepForOffline(): void {
  let workers: ServiceWorkerContainer;
  const release = document.querySelector<HTMLMetaElement>(`meta[name="${MARK}"]`)?.content;
  const introduce = (): void => {
    workers.controller?.postMessage(release);
    if (workers.controller) keepCatalogue();
  };
  try {
    workers = navigator.serviceWorker;
    introduce();
  } catch {
    // It is missing, or merely looking at it throws, as where storage is blocked.
    return;
  }
  workers.oncontrollerchange = introduce;
  workers.onmessage = ({ data }): void => {
    if (data === "outdated") isOutdated.value = true;
  };
  const lookIfDue = (): void => {
    if (!document.hidden && Date.now() - lookedAt >= LOOK_EVERY_MS) void look(workers);
  };
  void look(workers);
  addEventListener("online", () => look(workers));
  addEventListener("hashchange", lookIfDue);
  document.addEventListener("visibilitychange", lookIfDue);
}
