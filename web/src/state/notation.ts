// Moves as the player writes them. All that is stored, sent or exported stays in English letters.
import { englishMove, lettersCodes, pieceLetter } from "orrery-chess/letters";
import { setTranslator } from "orrery-chess/messages";
import type { Variant } from "orrery-chess/types";
import { LANGUAGE_NAMES } from "../core/language";
import { type LibraryMessage, language, t, translated } from "../core/messages";
import { settings } from "./settings";

const FIGURINES: Readonly<Record<string, string>> = { K: "♔", Q: "♕", R: "♖", B: "♗", N: "♘" };

/** The mover's letter, after any level, and a promotion's. A B elsewhere is a level. */
const PIECE = /(^|[ :]|=)([KQRBN])(?=[a-h1-8x]|(?:[/+#, ]|$))(?!:|[a-h][1-8][A-C])/g;

export const hasOwnLetters = (): boolean => language() !== "en" && lettersCodes().includes(language());

/** Whose letters the move box reads. Figurines cannot be typed, so they go with the language's own. */
export const typedLetters = (): string | undefined =>
  hasOwnLetters() && settings.value.notation !== "english" ? language() : undefined;

const respelt = (sans: string, spell: (english: string) => string | undefined): string =>
  sans.replace(PIECE, (_, before: string, english: string) => before + (spell(english) ?? english));

export const inLetters = (sans: string, letters: string | undefined): string =>
  letters ? respelt(sans, (english) => pieceLetter(letters, english)) : sans;

export const inFigurines = (sans: string): string => respelt(sans, (english) => FIGURINES[english]);

export const asTyped = (sans: string): string => inLetters(sans, typedLetters());

export const shownMove = (san: string): string =>
  settings.value.notation === "figurines" ? inFigurines(san) : asTyped(san);

/** The library quotes what it was given, and the player should see what they typed. */
let lastTyped = { english: "", typed: "" };

/** What was typed, for the library to read. Throws `Refused` if it starts with a letter that only English has. */
export function typedMove(variant: Variant, typed: string): string {
  const letters = typedLetters();
  lastTyped = { english: letters ? englishMove(variant, typed, letters) : typed, typed };
  return lastTyped.english;
}

const SUGGESTS_MOVES = /^move_(unreadable|which_(piece|level|castling|promotion))$/;

/** With the moves that it suggests in the typed letters, and languages by name. */
function forPlayer(message: LibraryMessage): LibraryMessage {
  const { letters } = message.args;
  if (typeof letters === "string") {
    const names = letters.replace(/\w+/g, (code) => LANGUAGE_NAMES.get(code) ?? code);
    return { ...message, args: { ...message.args, letters: names } };
  }
  if (!SUGGESTS_MOVES.test(message.id)) return message;
  const { text = "", others, last } = message.args;
  const quoted = text === lastTyped.english ? lastTyped.typed.trim() : text;
  return {
    ...message,
    args: { ...message.args, text: quoted, others: asTyped(`${others}`), last: asTyped(`${last}`) },
  };
}

setTranslator({ t, translated: (message) => translated(forPlayer(message)) });
