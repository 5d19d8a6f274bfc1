// Everything that the page says goes through here. A message is written in English, in ICU MessageFormat, and is its
// own msgid in the catalogues of locales/. web/catalogue/ finds the calls, so a message must be a literal.
import { type Messages, setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import type { Args, LibraryMessage } from "orrery-chess/messages";
import { keyOf } from "./message-key";

export type { Args, LibraryMessage };

const i18n = setupI18n({ locale: "en", messages: { en: {} } });
const compiled = new Map<string, ReturnType<typeof compileMessage>>();
i18n.setMessagesCompiler((message) => {
  const tokens = compiled.get(message) ?? compileMessage(message);
  compiled.set(message, tokens);
  return tokens;
});

/** A message that `messages` lacks stays in English. The library's have their ids as keys. */
export function setLanguage(locale: string, messages: Messages): void {
  i18n.loadAndActivate({ locale, messages });
}

export const addMessages = (messages: Messages): void => i18n.load(i18n.locale, messages);

/** The code of the language in use, such as "de". */
export const language = (): string => i18n.locale;

/** Lingui decodes escapes such as \x41 in its result, which would change a player's own text. */
const escaped = (args: Args): Args =>
  Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "string" ? value.replaceAll("\\", "\\u005c") : value,
    ]),
  );

/** With a context, which tells apart two meanings of the same English. */
export const tc = (context: string | null, message: string, args: Args = {}): string =>
  i18n._(keyOf(context, message), escaped(args), { message });

export const t = (message: string, args?: Args): string => tc(null, message, args);

/** For a message without arguments that came as English, as the worker's do. Any other text stays as it is. */
export const lookedUp = (text: string): string => (keyOf(null, text) in i18n.messages ? t(text) : text);

export const translated = ({ id, args, text }: LibraryMessage): string =>
  id in i18n.messages ? i18n._(id, escaped(args)) : text;

/** A message with <tag>marked parts</tag>, each of which its function wraps. Tags do not nest. */
export function tx<Part>(
  message: string,
  tags: Readonly<Record<string, (words: string) => Part>>,
  args: Args = {},
): (string | Part)[] {
  // The tags are found before the arguments are put in, so that a player's text cannot make one.
  const template = i18n.messages[keyOf(null, message)];
  const pieces = (typeof template === "string" ? template : message).split(/<(\w+)>(.*?)<\/\1>/s);
  const format = (piece: string): string => piece && i18n._("piece", escaped(args), { message: piece });
  return pieces.flatMap((piece, index) => {
    if (index % 3 === 0) return format(piece) || [];
    if (index % 3 === 2) return [];
    const words = format(pieces[index + 1] ?? "");
    return [tags[piece]?.(words) ?? words];
  });
}
