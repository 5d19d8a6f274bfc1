import { type SiteFile, textFile } from "./site";

/** The board that other sites put in a frame. It is the only file that our server lets them frame. */
export const EMBED_PAGE = "embed.html";

/** The server sends this as a header. Static hosts will not, so the page carries it too. */
export const securityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'", // which covers a WebSocket to the same host
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

function replaceOnce(template: string, part: string, replacement: string): string {
  const pieces = template.split(part);
  if (pieces.length !== 2) throw new Error(`a template must hold ${part} exactly once`);
  return pieces.join(replacement);
}

const addToHead = (html: string, tag: string): string => replaceOnce(html, "</head>", `${tag}\n</head>`);

/** Points a template at the built files, which `linked` holds under the names that the template uses. */
export const linkFiles = (template: string, linked: Record<string, SiteFile>): string =>
  Object.entries(linked).reduce(
    (text, [plainName, file]) => replaceOnce(text, `"${plainName}"`, `"${file.name}"`),
    template,
  );

/** `wasm` and `chunks` are asked for at once, without waiting for the script that names them. */
export function finishHtml(
  template: string,
  linked: Record<string, SiteFile>,
  wasm: SiteFile,
  chunks: readonly string[],
): string {
  // A policy governs only what follows it, and the character set has to come first.
  const charset = '<meta charset="utf-8" />';
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy}" />`;
  // Without `crossorigin` the preload would not match a plain fetch(), and the file would come twice.
  const preload = `<link rel="preload" href="${wasm.name}" as="fetch" type="application/wasm" crossorigin />`;
  const modules = chunks.map((name) => `<link rel="modulepreload" href="${name}" />`);

  const html = addToHead(
    replaceOnce(template, charset, `${charset}\n${policy}`),
    [preload, ...modules].join("\n"),
  );
  return linkFiles(html, linked).replace(/^ +/gm, "");
}

/** It follows all that the page loads, so an index that is cut short before any of that has no mark. */
export const markRelease = (html: string, id: string): string =>
  addToHead(html, `<meta name="orrery-release" content="${id}">`);

/**
 * A file as our own server sends it. Its index tells the page that there is online play. Its service worker
 * differs too, so that browsers fetch that index when the server takes the place of a static copy.
 */
export function asServed(file: SiteFile): SiteFile {
  const { name, bytes } = file;
  if (name === "service-worker.js") return textFile(name, `${bytes}// orrery serve\n`);
  if (name !== "index.html") return file;
  return textFile(name, addToHead(bytes.toString(), '<meta name="orrery-server" content="1">'));
}
