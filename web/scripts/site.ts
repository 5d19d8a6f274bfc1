// The files that make up the page. All lie in one folder, so a name is also the relative URL of its file,
// for the page and for the worker alike.
import { createHash } from "node:crypto";
import { extname, parse } from "node:path";

export interface SiteFile {
  name: string;
  bytes: Buffer;
  /** The name changes whenever the content does. */
  immutable: boolean;
}

const mediaTypes: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".nnue": "application/octet-stream",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
  ".webmanifest": "application/manifest+json",
};

export function mediaType(file: SiteFile): string {
  const type = mediaTypes[extname(file.name)];
  if (!type) throw new Error(`no media type is known for ${file.name}`);
  return type;
}

export function fingerprint(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 12);
}

export function hashedFile(plainName: string, bytes: Buffer): SiteFile {
  const { name, ext } = parse(plainName);
  return { name: `${name}-${fingerprint(bytes)}${ext}`, bytes, immutable: true };
}

export function textFile(name: string, text: string): SiteFile {
  return { name, bytes: Buffer.from(text), immutable: false };
}
