// A board to play on and the rules, shown as they will come out of the printer.
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { chosenSetup } from "../../state/game/new-game";
import { isVariant, titleOf } from "../../variants";
import { Bar } from "../parts/bar";
import { Choice } from "../parts/choice";
import { BoardPages } from "./board-pages";
import styles from "./print.lazy.css";
import { RulesPage } from "./rules-page";

const PARTS = [
  ["both", t("Board and rules")],
  ["board", t("Board only")],
  ["rules", t("Rules only")],
] as const;

/** They set up the whole document for the printer, so they apply only while this screen is on show. */
function usePrintStyles(): boolean {
  const [areApplied, setApplied] = useState(false);
  useLayoutEffect(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    setApplied(true);
    return () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
    };
  }, []);
  return areApplied;
}

function PrintScreen({ variant }: { variant: Variant }): JSX.Element {
  const [part, setPart] = useState<(typeof PARTS)[number][0]>("both");
  // The pages measure themselves, so they wait for their styles.
  const isStyled = usePrintStyles();
  const setup = chosenSetup(variant);
  return (
    <main class="sheet print">
      <Bar title={titleOf(variant)}>
        <button type="button" class="button primary" onClick={() => print()}>
          {t("Print")}
        </button>
      </Bar>
      <Choice
        label={t("What to print")}
        options={PARTS}
        value={part}
        onChange={setPart}
        note={t("The pages fit A4 and Letter paper, in colour or in black and white.")}
      />
      {isStyled && part !== "rules" && <BoardPages setup={setup} />}
      {isStyled && part !== "board" && <RulesPage setup={setup} />}
    </main>
  );
}

export const screenAt = ([, variant]: readonly string[]): JSX.Element | null =>
  isVariant(variant) ? <PrintScreen variant={variant} /> : null;
