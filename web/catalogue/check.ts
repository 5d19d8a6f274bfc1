// What can be told of a translation without knowing its language.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

type Tokens = ReturnType<typeof compileMessageOrThrow>;

interface Use {
  readonly name: string;
  readonly kind: string | undefined;
  readonly branches: readonly string[];
}

/** These arguments are English words, such as "knight". Another language must select by them. */
export const KEYWORDS = /^(piece2?|role|victim|captured|mover|promotion|colour|side)$/;

/** Some of the library's arguments are English too, and come with another to select by. */
const STAND_INS: Readonly<Record<string, string>> = {
  title: "game",
  ownerTitle: "owner",
  label: "option",
  language: "code",
};
const LISTS_LANGUAGES = /^move_(which_language|foreign_letters)$/;

const usesIn = (tokens: Tokens | string): Use[] =>
  (typeof tokens === "string" ? [] : tokens).flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, kind, choices] = token;
    const { offset: _, ...branches } = (typeof choices === "object" ? choices : {}) as Record<string, Tokens>;
    return [{ name, kind, branches: Object.keys(branches) }, ...Object.values(branches).flatMap(usesIn)];
  });

/** The forms that a count can take: not those that only millions and fractions have. */
const pluralForms = (code: string): string[] => {
  const rules = new Intl.PluralRules(code);
  return [...new Set([...Array.from({ length: 200 }, (_, count) => rules.select(count)), "other"])];
};

const tagsIn = (text: string): string => String(text.match(/<\/?\w+>/g)?.sort() ?? "");

/** The arguments that a translation must use. `id` is the library's, for one of its messages. */
function wantedNames(english: readonly Use[], id: string | null): Set<string> {
  const standIn = (name: string): string =>
    id === null
      ? name
      : LISTS_LANGUAGES.test(id) && /^(count|others|last)$/.test(name)
        ? "letters"
        : (STAND_INS[name] ?? name);
  return new Set(english.map(({ name }) => standIn(name)));
}

export function faultsOf(code: string, english: string, translation: string, id: string | null): string[] {
  if (!translation) return ["is not translated"];
  let uses: Use[];
  try {
    uses = usesIn(compileMessageOrThrow(translation));
  } catch (error) {
    return [`is malformed: ${error instanceof Error ? error.message.split("\n")[0] : error}`];
  }
  const original = usesIn(compileMessageOrThrow(english));
  const wanted = wantedNames(original, id);
  const names = new Set(uses.map(({ name }) => name));
  const faults = [
    ...[...wanted].filter((name) => !names.has(name)).map((name) => `lacks {${name}}`),
    ...[...names].filter((name) => !wanted.has(name)).map((name) => `has no argument {${name}} to use`),
  ];
  const forms = pluralForms(code);
  for (const { name, kind, branches } of uses) {
    if (!kind && KEYWORDS.test(name)) faults.push(`would show {${name}} in English: select by it`);
    const needed = kind === "plural" ? forms : kind === "select" ? ["other"] : [];
    for (const form of needed)
      if (!branches.includes(form)) faults.push(`lacks the form "${form}" of {${name}}`);
  }
  for (const { name, kind, branches } of original) {
    const offered = uses.flatMap((use) => (use.name === name ? use.branches : []));
    for (const branch of kind === "select" ? branches : [])
      if (!offered.includes(branch)) faults.push(`lacks the choice "${branch}" of {${name}}`);
  }
  if (tagsIn(english) !== tagsIn(translation)) faults.push("has other <tags> than the English");
  return [...new Set(faults)];
}
