// The files kept for offline use. Each is stored under a key that stands for its content, so releases share what
// they have in common and cannot overwrite each other.
import type { Release, ReleaseFile } from "./release";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

export const INDEX = "index.html";
export const release = RELEASE;
export const folder = self.registration.scope;

/** Caches belong to the whole host, on which other folders may hold other copies of Orrery. */
const openCache = (): Promise<Cache> =>
  // Verbatim: the name under which every release looks for its files.
  caches.open(`orrery ${folder}`);

const fileNamed = (name: string): ReleaseFile | undefined => release.files.find((file) => file.name === name);

/** Any release's file may have such a name. */
const isHashed = (name: string): boolean => /^[\w-]+-[0-9a-f]{12}\.\w+$/.test(name);

const unhashed = (name: string): string => name.replace(/-[0-9a-f]{12}\./, ".");

export const isSiteFile = (name: string): boolean =>
  name === INDEX || isHashed(name) || fileNamed(name) !== undefined;

const keyOf = (name: string): string => folder + name + (isHashed(name) ? "" : `?${release.id}`);

/** Hosts add things to HTML, so the index is known by the release that it names, and whole by its last part. */
const isGenuineIndex = (html: string): boolean => html.includes(release.id) && /\bid=["']?app\b/.test(html);

async function isGenuine(name: string, bytes: ArrayBuffer): Promise<boolean> {
  if (name === INDEX) return isGenuineIndex(new TextDecoder().decode(bytes));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hexadecimal = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const file = fileNamed(name);
  return file !== undefined && hexadecimal.startsWith(file.fingerprint);
}

/** Rejects unless the host has this release's file, whole. In the middle of a deploy it may not. */
async function download(name: string): Promise<Response> {
  // The browser has most files already. Should its copy be a bad one, the second attempt replaces it.
  const attempts: RequestCache[] = isHashed(name) ? ["force-cache", "reload"] : ["no-cache"];
  for (const cache of attempts) {
    const response = await fetch(folder + name, { cache });
    const bytes = await response.arrayBuffer();
    // A new response, since a redirected one cannot answer a navigation. The headers hold the security policy.
    if (response.ok && (await isGenuine(name, bytes)))
      return new Response(bytes, { headers: response.headers });
  }
  // Verbatim: only the browser's console shows it.
  throw new Error(`The host does not have ${name} of release ${release.id}.`);
}

const cached = async (name: string): Promise<Response | undefined> =>
  (await openCache()).match(keyOf(name), { ignoreVary: true });

const store = async (name: string, response: Response): Promise<void> =>
  (await openCache()).put(keyOf(name), response);

/** Fetches what is missing. What it got before a failure need not be fetched again. */
export async function complete(): Promise<void> {
  // What was asked for under an earlier release, such as the player's language, is wanted of this one too.
  const asked = new Set((await (await openCache()).keys()).map(({ url }) => unhashed(url)));
  for (const { name, onDemand } of release.files)
    if ((!onDemand || asked.has(unhashed(folder + name))) && !(await cached(name)))
      await store(name, await download(name));
}

/** Always fetched: the same release has another index on our own server than on a static host. */
export const renewIndex = async (): Promise<void> => store(INDEX, await download(INDEX));

/** For a cache that the browser, or another site on this host, has emptied. */
export async function repair(): Promise<void> {
  await complete();
  if (!(await cached(INDEX))) await renewIndex();
}

export async function answer(name: string, request: Request): Promise<Response> {
  const found = await cached(name).catch(() => undefined);
  if (found) return found;
  if (!fileNamed(name)?.onDemand) return fetch(request);
  const response = await download(name);
  // A full disk is no reason to go without the file.
  await store(name, response.clone()).catch(() => undefined);
  return response;
}

/** `mayGo` is asked last, so that it also speaks for a release that began to arrive meanwhile. */
export async function dropOtherReleases(mayGo: () => Promise<boolean>): Promise<void> {
  const cache = await openCache();
  const own = new Set([INDEX, ...release.files.map(({ name }) => name)].map(keyOf));
  const others = (await cache.keys()).filter(({ url }) => !own.has(url));
  if (await mayGo()) await Promise.all(others.map((request) => cache.delete(request, { ignoreVary: true })));
}
