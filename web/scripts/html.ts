import { type SiteFile, textFile } from "./site";

/** The server sends this as a header. Static hosts will not, so the page carries it too. */
export const securityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'", // which covers a WebSocket to the same host
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

function replaceOnce(html: string, part: string, replacement: string): string {
  const pieces = html.split(part);
  if (pieces.length !== 2) throw new Error(`index.html must hold ${part} exactly once`);
  return pieces.join(replacement);
}

/** Points the template at the built files, which `linked` holds under the names that the template uses. */
export function finishHtml(template: string, linked: Record<string, SiteFile>, wasm: SiteFile): string {
  // A policy governs only what follows it, and the character set has to come first.
  const charset = '<meta charset="utf-8" />';
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy}" />`;
  // Without `crossorigin` the preload would not match a plain fetch(), and the file would come twice.
  const preload = `<link rel="preload" href="${wasm.name}" as="fetch" type="application/wasm" crossorigin />`;

  let html = replaceOnce(template, charset, `${charset}\n${policy}`);
  html = replaceOnce(html, "</head>", `${preload}\n</head>`);
  for (const [plainName, file] of Object.entries(linked))
    html = replaceOnce(html, `"${plainName}"`, `"${file.name}"`);
  return html.replace(/^ +/gm, "");
}

/** A file as our own server sends it. Its index tells the page that there is online play. */
export function asServed(file: SiteFile): SiteFile {
  if (file.name !== "index.html") return file;
  const mark = '<meta name="orrery-server" content="1">';
  return textFile(file.name, replaceOnce(file.bytes.toString(), "</head>", `${mark}\n</head>`));
}
