// Writes locales/en.po, and gives each translation the same entries. With CHECK=1 it only fails if en.po is out of
// date. Either way it fails on prose that is outside the catalogue. Run by `make catalogue` and `make lint`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { library } from "orrery-chess/library";
import PO from "pofile";
import { keyOf } from "../src/core/message-key";
import { loadLibrary } from "../tests/support/library";
import { LIBRARY, pathOf, readCatalogue, translatedLanguages } from "./read";
import { findStrings } from "./strings";

declare module "orrery-chess/library" {
  interface Exports {
    templates_json(): number;
  }
}

const TRANSLATORS = ["web/src/core/messages.ts", "bindings/js/src/messages.ts"];

/** From the top of the checkout. */
const sourcesIn = (folder: string): string[] =>
  readdirSync(`../${folder}`, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .filter((path) => /\.tsx?$/.test(path) && !TRANSLATORS.includes(path))
    .sort();

const items = new Map<string, InstanceType<typeof PO.Item>>();
const faults: string[] = [];

/** A reference has no line number, so that moving code about does not change the catalogue. */
function add(context: string | null, message: string, reference: string, hint: string | null): void {
  const key = keyOf(context, message);
  const item = items.get(key) ?? Object.assign(new PO.Item(), { msgid: message, msgctxt: context });
  items.set(key, item);
  if (!item.references.includes(reference)) item.references.push(reference);
  if (hint && !item.extractedComments.includes(hint)) item.extractedComments.push(hint);
  try {
    compileMessageOrThrow(message);
  } catch (error) {
    faults.push(`${reference}: "${message}" is malformed: ${error}`);
  }
}

for (const path of ["web/src", "bindings/js/src"].flatMap(sourcesIn)) {
  const found = findStrings(readFileSync(`../${path}`, "utf8"), path.endsWith("x"));
  for (const { context, message, hint } of found.messages) add(context, message, path, hint);
  faults.push(...found.faults.map(({ line, fault }) => `${path}:${line}: ${fault}`));
}

// The library's messages have their ids as contexts.
await loadLibrary();
for (const [id, template] of Object.entries(
  library().json<Record<string, string>>(library().c.templates_json()),
))
  add(id, template, LIBRARY, null);

const catalogue = Object.assign(new PO(), {
  headers: {
    "Project-Id-Version": "Orrery",
    Language: "en",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
  },
  items: [...items.values()],
}).toString();

function keep(code: string, text: string): void {
  if (!process.env.CHECK) writeFileSync(pathOf(code), text);
  else if (readFileSync(pathOf(code), "utf8") !== text)
    faults.push(`locales/${code}.po is out of date: run make catalogue`);
}
keep("en", catalogue);

// As msgmerge does. A translator's tool may lay a file out in its own way, so that is not checked.
for (const code of process.env.CHECK ? [] : translatedLanguages()) {
  const translated = readCatalogue(code);
  const old = new Map(translated.items.map((item) => [keyOf(item.msgctxt, item.msgid), item]));
  translated.items = [...items].map(([key, english]) => {
    const { msgstr = [], comments = [], flags = {} } = old.get(key) ?? {};
    return Object.assign(new PO.Item(), english, { msgstr, comments, flags });
  });
  keep(code, translated.toString());
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
