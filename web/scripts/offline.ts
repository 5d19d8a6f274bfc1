// What makes the site an app: its manifest and icons, and the service worker that keeps it for offline use.
import { readFileSync } from "node:fs";
import type { Release } from "../src/service-worker/release";
import { bundle } from "./bundle";
import { linkFiles } from "./html";
import { fingerprint, hashedFile, type SiteFile, textFile } from "./site";

/** Large files that most visits never need: icons, the engine's networks, the languages and the openings. */
const ON_DEMAND = /\.(png|nnue|json)$|^openings-/;

export const iconFile = (name: string): SiteFile => hashedFile(name, readFileSync(`icons/${name}`));

/** It has no `id`, which browsers would resolve against the host: by default, each folder's copy is its own app. */
export function appManifest(): { manifest: SiteFile; icons: SiteFile[] } {
  const name = "manifest.webmanifest";
  const text = readFileSync(name, "utf8");
  const { icons }: { icons: { src: string }[] } = JSON.parse(text);
  const linked = Object.fromEntries(icons.map(({ src }) => [src, iconFile(src)]));
  return { manifest: textFile(name, linkFiles(text, linked)), icons: Object.values(linked) };
}

export function releaseOf(files: SiteFile[], index: string): Release {
  const listed = files.map(({ name, bytes }) => ({
    name,
    fingerprint: fingerprint(bytes),
    onDemand: ON_DEMAND.test(name),
  }));
  return { id: fingerprint(Buffer.from(JSON.stringify(listed) + index)), files: listed };
}

/** Its name never changes, since that is where a browser looks for the next release. */
export async function serviceWorker(release: Release): Promise<SiteFile> {
  const { script } = await bundle("src/service-worker/service-worker.ts", { RELEASE: release });
  return textFile("service-worker.js", script.bytes.toString());
}
