import "./support/globals";
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { faultsOf } from "../catalogue/check";
import { isOfLibrary, readCatalogue, translatedLanguages, translationsOf } from "../catalogue/read";
import { hasWordsFor } from "../src/state/online/refusals";

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? sourcesIn(`${folder}/${entry.name}`)
      : readFileSync(`${folder}/${entry.name}`, "utf8"),
  );

describe("the catalogues", () => {
  it("have every message in every language, with its arguments and all its plural forms", () => {
    const english = readCatalogue("en").items;
    for (const code of ["de", "es", "fr", "pt", "ru"]) assert.ok(translatedLanguages().includes(code), code);
    const faults = translatedLanguages().flatMap((code) => {
      const translations = translationsOf(code, english);
      return english.flatMap((item) =>
        faultsOf(
          code,
          item.msgid,
          translations.get(item) ?? "",
          isOfLibrary(item) ? (item.msgctxt ?? "") : null,
        ).map((fault) => `locales/${code}.po: "${item.msgid}" ${fault}`),
      );
    });
    assert.deepEqual(faults, []);
  });

  it("are checked for each kind of slip", () => {
    const moves = "{count, plural, one {# move} other {# moves}}";
    for (const [english, translation, fault] of [
      ["Close", "", /not translated/],
      ["{name} wins", "{name побеждает", /malformed/],
      ["{name} wins", "{имя} побеждает", /lacks \{name\}/],
      ["with {name}", "l'{name}'", /lacks \{name\}/],
      [moves, "{count, plural, one {# ход} few {# хода} other {# хода}}", /form "many"/],
      ["the {piece}", "{piece}", /in English/],
      ["{kind, select, a {A} other {B}}", "{kind, select, а {А} other {Б}}", /choice "a"/],
      ["<b>Go</b>", "<b>Ход", /tags/],
    ] as const)
      assert.match(faultsOf("ru", english, translation, null).join(), fault);
  });

  it("have a sentence for each reason that the server gives", () => {
    const given = sourcesIn("../src/server").flatMap((source) =>
      [...source.matchAll(/(?:ERROR_[A-Z_]+|forbid\(decision),\s+"([a-z-]+)",/g)].map(
        ([, reason = ""]) => reason,
      ),
    );
    assert.ok(given.length > 80);
    assert.deepEqual(
      given.filter((reason) => !hasWordsFor(reason)),
      [],
    );
  });
});
