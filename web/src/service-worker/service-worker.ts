// Serves the page from the cache. A release takes over only once all of it is there, and then at once. That
// disturbs no open tab: a tab asks for files by their hashes, and older files stay while any tab might want them.
import "./alerts";
import { readPreviewLink } from "../state/share/preview-link";
import {
  answer,
  complete,
  dropOtherReleases,
  folder,
  INDEX,
  isSiteFile,
  release,
  renewIndex,
  repair,
} from "./cache";

declare const self: ServiceWorkerGlobalScope;

/** Undefined for all else, such as the server's routes and the folders below this one. */
function siteFileAt(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  const path = origin + pathname;
  if (!path.startsWith(folder)) return undefined;
  const name = path.slice(folder.length) || INDEX;
  return isSiteFile(name) ? name : undefined;
}

async function isOnlyReleaseInUse(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  return tabs.filter(({ url }) => siteFileAt(url) === INDEX).length === 1 && !installing && !waiting;
}

self.addEventListener("install", (event) =>
  event.waitUntil(
    complete()
      .then(renewIndex)
      .then(() => self.skipWaiting()),
  ),
);

// The first visit's tab, too, must outlast the network and the next deploy.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url, mode } = event.request;
  const name = siteFileAt(url);
  // A page that fetches the index wants to know what the host has.
  if (method === "GET" && name && (name !== INDEX || mode === "navigate"))
    event.respondWith(answer(name, event.request));
  // The server would only send the browser on, and the page can wait for a server that is away.
  const preview = mode === "navigate" ? readPreviewLink(url) : undefined;
  if (preview?.site === folder) event.respondWith(Response.redirect(`${folder}#/${preview.address}`));
});

// A page says which release it is, and is told if a reload would give it another. Pages of every release send
// this, so the two messages must stay as they are.
self.addEventListener("message", (event) => {
  const { source, data } = event;
  if (!(source instanceof Client) || siteFileAt(source.url) !== INDEX) return;
  if (data !== release.id) source.postMessage("outdated");
  else event.waitUntil(Promise.allSettled([dropOtherReleases(isOnlyReleaseInUse), repair()]));
});
