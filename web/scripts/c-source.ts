// Writes the page as C, in the shape that src/server/page.h declares.
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { EMBED_PAGE, securityPolicy } from "./html";
import { fingerprint, mediaType, type SiteFile } from "./site";

const bytesPerLine = 64;

// Compilers read a string many times faster than a list of numbers. Octal escapes end after three digits,
// whereas a hexadecimal one would swallow the letters that follow it.
function stringLiteral(bytes: Buffer): string {
  const lines = [];
  for (let start = 0; start === 0 || start < bytes.length; start += bytesPerLine) {
    const escaped = bytes
      .toString("latin1", start, start + bytesPerLine)
      .replace(/[^ -~]|["?\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`);
    lines.push(`"${escaped}"`);
  }
  return lines.join("\n");
}

function encodings(plain: Buffer): [string, Buffer][] {
  const compressed: [string, Buffer][] = [
    ["ENCODING_GZIP", gzipSync(plain, { level: constants.Z_BEST_COMPRESSION })],
    ["ENCODING_BROTLI", brotliCompressSync(plain)],
  ];
  return [["ENCODING_IDENTITY", plain], ...compressed.filter(([, bytes]) => bytes.length < plain.length)];
}

function initialiser(file: SiteFile): string {
  const forms = encodings(file.bytes).map(
    ([encoding, bytes]) =>
      `[${encoding}] = {.etag = "\\"${fingerprint(bytes)}\\"", .size = ${bytes.length}, .bytes =\n${stringLiteral(bytes)}},`,
  );
  const fields = `.path = "/${file.name}", .type = "${mediaType(file)}", .immutable = ${file.immutable}`;
  return `{${fields}, .frameable = ${file.name === EMBED_PAGE}, .forms = {\n${forms.join("\n")}\n}},`;
}

export function cSource(files: SiteFile[]): string {
  // Browsers ignore frame-ancestors in a meta tag, and complain of it, so only the header has it.
  return `// Written by web/scripts/c-source.ts.
#include "server/page.h"

const char page_security_policy[] = "${securityPolicy}; frame-ancestors 'none'";
const char page_frameable_security_policy[] = "${securityPolicy}";
const size_t page_file_count = ${files.length};
const PageFile page_files[] = {
${files.map(initialiser).join("\n")}
};
`;
}
