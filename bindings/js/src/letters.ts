// The piece letters of other languages, each known by its code, such as "de".
import { decodeRefusal, MALFORMED, type RawNote } from "./decode";
import { Game, Refused, withGame } from "./game";
import { library, type Pointer } from "./library";
import type { Variant } from "./types";

declare module "./library" {
  interface Exports {
    orrery_letters_code(index: number): Pointer;
    orrery_piece_letter(letters: Pointer, english: number): Pointer;
    english_move(position: Pointer, text: Pointer, letters: Pointer, report: Pointer): Pointer;
  }
}

function codesFrom(index: number): string[] {
  const code = library().c.orrery_letters_code(index);
  return code === 0 ? [] : [library().text(code), ...codesFrom(index + 1)];
}

let codes: readonly string[] | undefined;

/** Kept, since the page asks for every move that it shows. */
export function lettersCodes(): readonly string[] {
  codes ??= codesFrom(0);
  return codes;
}

/** The English letter, where the language has no other. */
export function pieceLetter(letters: string, english: string): string {
  const found = library().withStrings((lend) =>
    library().c.orrery_piece_letter(lend(letters), english.charCodeAt(0)),
  );
  return found === 0 ? english : library().text(found);
}

/** Throws `Refused` if the move starts with a letter that only English has. */
export const englishMove = (variant: Variant, text: string, letters: string): string =>
  withGame(new Game({ variant }), ({ now }) => {
    const { c, report } = library();
    const english = library().withStrings((lend) => c.english_move(now, lend(text), lend(letters), report));
    if (english !== 0) return library().text(english);
    throw new Refused(decodeRefusal(MALFORMED, library().json<RawNote[]>(c.report_json(report, now))));
  });
