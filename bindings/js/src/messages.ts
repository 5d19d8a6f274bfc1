// What the library has to say. It speaks English, unless a program gives it a translator, as the page does.

export type Args = Readonly<Record<string, string | number>>;

/** Its English is ready, and a catalogue may hold another language's under the id. */
export interface LibraryMessage {
  readonly id: string;
  readonly args: Args;
  readonly text: string;
}

export interface Translator {
  /** For the wrapper's own messages, which are written in English with plain `{name}` arguments. */
  t(message: string, args?: Args): string;
  translated(message: LibraryMessage): string;
}

let translator: Translator = {
  t: (message, args = {}) => message.replace(/\{(\w+)\}/g, (_, name: string) => String(args[name])),
  translated: ({ text }) => text,
};

export function setTranslator(next: Translator): void {
  translator = next;
}

export const t: Translator["t"] = (message, args) => translator.t(message, args);
export const translated: Translator["translated"] = (message) => translator.translated(message);
