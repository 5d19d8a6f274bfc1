// Choosing the player's language, and fetching its catalogue.
import type { Messages } from "@lingui/core";
import { addMessages, language, setLanguage } from "./messages";

/** Each in its own words. English needs no catalogue. */
export const LANGUAGE_NAMES: ReadonlyMap<string, string> = new Map([
  // Verbatim: a language's own name for itself.
  ["en", "English"],
  ...Object.entries(CATALOGUES).map(([code, { name }]) => [code, name] as const),
]);

const codeOf = (tag: string): string => tag.toLowerCase().replace(/-.*/, "");

/** The first of the browser's languages that we have. */
export const browserLanguage = (): string =>
  navigator.languages.map(codeOf).find((code) => LANGUAGE_NAMES.has(code)) ?? "en";

/** For dates and numbers. It has the browser's region, if the browser asks for this language. */
export const locale = (): string =>
  navigator.languages.find((tag) => codeOf(tag) === language()) ??
  (language() === "en" ? "en-GB" : language());

async function download(url: string): Promise<Messages | null> {
  const response = await fetch(url).catch(() => null);
  return response?.ok ? response.json().catch(() => null) : null;
}

/** Fetches what the first screens say. Failing that, the page is in English. */
export async function startLanguage(wanted: unknown): Promise<void> {
  const code = typeof wanted === "string" && LANGUAGE_NAMES.has(wanted) ? wanted : browserLanguage();
  const catalogue = CATALOGUES[code];
  const messages = catalogue && (await download(catalogue.first));
  if (!messages) return;
  setLanguage(code, messages);
  document.documentElement.lang = code;
}

let rest: Promise<void> | undefined;

/** Never rejects. scripts/bundle.ts has each `import()` wait for this, since modules speak as they load. */
export function restOfCatalogue(): Promise<void> {
  const url = CATALOGUES[language()]?.rest;
  if (!url) return Promise.resolve();
  rest ??= download(url).then((messages) => {
    if (messages) addMessages(messages);
    else rest = undefined;
  });
  return rest;
}

/** The service worker keeps only a catalogue that it is asked for, and a first visit has asked before it was there. */
export function keepCatalogue(): void {
  const catalogue = CATALOGUES[language()];
  if (catalogue) for (const url of [catalogue.first, catalogue.rest]) void download(url);
}
