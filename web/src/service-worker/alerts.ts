// Shows the server's push messages, and opens what they are about.
import { loadAlertTexts, NAME } from "./alert-texts";
import { folder } from "./cache";

declare const self: ServiceWorkerGlobalScope;

interface Alert {
  readonly kind: string;
  readonly game?: string;
  readonly event?: string;
  readonly name: string;
  readonly account?: string;
  readonly sentence: string;
}

/** The server's English serves for a kind of message that the page has left no words for. */
async function wordsOf({ kind, name, account = "guest", sentence }: Alert): Promise<string> {
  const texts = await loadAlertTexts(folder).catch(() => undefined);
  const template = texts?.version === 1 ? texts.sentences[kind]?.[name ? account : "nobody"] : undefined;
  return template?.replace(NAME, () => name) ?? sentence;
}

// Every message must be shown, or a browser ends the subscription. One about the same game replaces the last.
async function tell(alert: Alert | undefined): Promise<void> {
  const address = alert?.game ? `online/${alert.game}` : alert?.event ? `event/${alert.event}` : "online";
  const options = {
    body: alert && (await wordsOf(alert)),
    tag: address,
    renotify: true,
    data: `${folder}#/${address}`,
  };
  // Verbatim: our name.
  await self.registration.showNotification("Orrery", options);
}

self.addEventListener("push", (event) => event.waitUntil(tell(event.data?.json())));

/** A tab that shows something else is left alone: it may have a game with a clock. */
async function show(address: string): Promise<void> {
  const tab = (await self.clients.matchAll({ type: "window" })).find(({ url }) => url === address);
  await (tab ? tab.focus() : self.clients.openWindow(address));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
