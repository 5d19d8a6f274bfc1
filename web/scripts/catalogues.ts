// Each language as two files: what the first download says, and the rest.
import {
  type Item,
  isOfLibrary,
  itemKey,
  readCatalogue,
  translatedLanguages,
  translationsOf,
} from "../catalogue/read";
import { hashedFile, type SiteFile } from "./site";

/** What the library says in the course of a game. */
const IN_PLAY = /^(illegal|castling|move|way|narration|ending|game)_/;

export interface Catalogue {
  readonly name: string;
  readonly first: SiteFile;
  readonly rest: SiteFile;
}

/** `firstSources` are the files of the first download, from the top of the checkout. */
export function catalogues(firstSources: ReadonlySet<string>): Map<string, Catalogue> {
  const english = readCatalogue("en").items;
  if (new Set(english.map(itemKey)).size < english.length)
    throw new Error("two messages have one key: reword the newer");
  const isFirst = (item: Item): boolean =>
    isOfLibrary(item) ? IN_PLAY.test(itemKey(item)) : item.references.some((path) => firstSources.has(path));
  return new Map(
    translatedLanguages().map((code) => {
      const translations = [...translationsOf(code, english)];
      const part = (name: string, first: boolean): SiteFile => {
        const entries = translations.flatMap(([item, text]) =>
          isFirst(item) === first ? [[itemKey(item), text]] : [],
        );
        return hashedFile(`${code}-${name}.json`, Buffer.from(JSON.stringify(Object.fromEntries(entries))));
      };
      const name = Reflect.get(readCatalogue(code).headers, "X-Language-Name");
      if (typeof name !== "string") throw new Error(`locales/${code}.po needs the header X-Language-Name`);
      return [code, { name, first: part("first", true), rest: part("rest", false) }];
    }),
  );
}
