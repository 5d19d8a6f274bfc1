import type { Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { chosenSetup } from "../../state/game/new-game";
import { linkTo } from "../../state/router";
import { isVariant, titleOf, VARIANTS } from "../../variants";
import { Bar } from "../parts/bar";
import { lazy } from "../parts/lazy";
import { EndingRuling, Sheet } from "./parts";
import "./rules-sheet.css";

const SHEETS = new Map(VARIANTS.map(({ name, rulesSheet }) => [name, rulesSheet && lazy(rulesSheet)]));

/** The rules in brief, for someone who knows chess. A game without a sheet shows what all games share. */
export function RulesSheet({ setup }: { setup: Setup }): JSX.Element {
  const { variant } = setup;
  const Own = SHEETS.get(variant);
  return Own ? (
    <Own setup={setup} />
  ) : (
    <Sheet variant={variant}>
      <EndingRuling />
    </Sheet>
  );
}

export const screenAt = ([, variant]: readonly string[]): JSX.Element | null =>
  isVariant(variant) ? (
    <main class="sheet">
      <Bar title={titleOf(variant)}>
        <a class="button" href={linkTo("print", variant)}>
          {t("Print")}
        </a>
      </Bar>
      <RulesSheet setup={chosenSetup(variant)} />
    </main>
  ) : null;
