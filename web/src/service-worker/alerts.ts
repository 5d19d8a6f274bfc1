// Shows the server's push messages, and opens what they are about.
import { folder } from "./cache";

declare const self: ServiceWorkerGlobalScope;

interface Alert {
  readonly game?: string;
  readonly event?: string;
  readonly sentence: string;
}

// Every message must be shown, or a browser ends the subscription. One about the same game replaces the last.
self.addEventListener("push", (event) => {
  const alert: Alert | undefined = event.data?.json();
  const address = alert?.game ? `online/${alert.game}` : alert?.event ? `event/${alert.event}` : "online";
  const options = { body: alert?.sentence, tag: address, renotify: true, data: `${folder}#/${address}` };
  // Verbatim: our name.
  event.waitUntil(self.registration.showNotification("Orrery", options));
});

/** A tab that shows something else is left alone: it may have a game with a clock. */
async function show(address: string): Promise<void> {
  const tab = (await self.clients.matchAll({ type: "window" })).find(({ url }) => url === address);
  await (tab ? tab.focus() : self.clients.openWindow(address));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
