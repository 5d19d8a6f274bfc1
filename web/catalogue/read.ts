// The files of locales/.
import { readdirSync, readFileSync } from "node:fs";
import PO from "pofile";
import { keyOf } from "../src/core/message-key";

export type Item = InstanceType<typeof PO.Item>;

export const LIBRARY = "liborrery";

export const pathOf = (code: string): string => `../locales/${code}.po`;
export const readCatalogue = (code: string): PO => PO.parse(readFileSync(pathOf(code), "utf8"));

/** All but English. */
export const translatedLanguages = (): string[] =>
  readdirSync("../locales").flatMap((name) =>
    name === "en.po" ? [] : (/^(\w+)\.po$/.exec(name)?.[1] ?? []),
  );

export const isOfLibrary = ({ references }: Item): boolean => references.includes(LIBRARY);

/** The page's key for an entry. */
export const itemKey = (item: Item): string =>
  isOfLibrary(item) ? (item.msgctxt ?? "") : keyOf(item.msgctxt, item.msgid);

/** Empty if there is none, or it is marked as doubtful. */
const translationOf = ({ msgstr, flags, obsolete }: Item & { obsolete?: boolean }): string =>
  flags.fuzzy || obsolete ? "" : (msgstr[0] ?? "");

/** By the English entry, for those that the language has. */
export function translationsOf(code: string, english: readonly Item[]): Map<Item, string> {
  const id = ({ msgctxt, msgid }: Item): string => JSON.stringify([msgctxt, msgid]);
  const texts = new Map(readCatalogue(code).items.map((item) => [id(item), translationOf(item)]));
  return new Map(english.flatMap((item) => (texts.get(id(item)) ? [[item, texts.get(id(item)) ?? ""]] : [])));
}
