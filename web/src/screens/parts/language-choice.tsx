import type { JSX } from "preact";
import { browserLanguage, LANGUAGE_NAMES } from "../../core/language";
import { language, t } from "../../core/messages";
import { asTyped, hasOwnLetters, inFigurines, inLetters } from "../../state/notation";
import { notify } from "../../state/notices";
import { changeSettings, settings } from "../../state/settings";
import { hasUnsaved } from "../../state/storage/storage";
import { Choice } from "./choice";

const EXAMPLE = "Nf3";

/** Much of what the page says is worded as it loads, so it loads again. */
function changeLanguage(code: string): void {
  changeSettings({ language: code === browserLanguage() ? null : code });
  if (hasUnsaved()) notify(t("The language cannot change while the browser's storage is blocked or full."));
  else location.reload();
}

export const LanguageChoice = (): JSX.Element => (
  <Choice
    label={t("Language")}
    options={[...LANGUAGE_NAMES].map(([code, name]) => [
      code,
      <bdi key={code} lang={code}>
        {name}
      </bdi>,
    ])}
    value={language()}
    note={t(
      "The translations are machine-made, and nobody has reviewed them. To correct one, edit its file in the folder “locales” of Orrery's source, with any editor for .po files.",
    )}
    onChange={changeLanguage}
  />
);

export function NotationChoice(): JSX.Element {
  const { notation } = settings.value;
  const own = ["own", t("{example} (your language)", { example: inLetters(EXAMPLE, language()) })] as const;
  return (
    <Choice
      label={t("Moves are written as")}
      options={[
        ...(hasOwnLetters() ? [own] : []),
        ["english", hasOwnLetters() ? t("{example} (English)", { example: EXAMPLE }) : EXAMPLE],
        ["figurines", inFigurines(EXAMPLE)],
      ]}
      value={notation === "own" && !hasOwnLetters() ? "english" : notation}
      note={t("Type a move as {example}. Saved games always have English letters.", {
        example: asTyped(EXAMPLE),
      })}
      onChange={(chosen) =>
        changeSettings({ notation: chosen === "english" && !hasOwnLetters() ? "own" : chosen })
      }
    />
  );
}
