// For owners of a physical set: where their board has its stars and king squares, and how they play en passant.
import "./options-form.css";
import { cellAt, isDark, squareName } from "orrery-chess/cells";
import { rulesOf } from "orrery-chess/ruleset";
import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Choice } from "../../screens/parts/choice";
import { illustrate } from "../../state/board/illustration";
import { chosenSetup } from "../../state/game/new-game";
import { changeVariantSettings } from "../../state/settings";
import { KING_SQUARE, STAR } from "../../views/emblems";
import { EmblemShape } from "../../views/flat/emblem";
import { PALETTE } from "../../views/palette";
import type { OptionsFormProps } from "../descriptor";

const FROM_THE_TOP: readonly Cell[] = Array.from({ length: 64 }, (_, at) =>
  cellAt(at % 8, 7 - Math.floor(at / 8)),
);

const EN_PASSANT_NOTES = {
  arrival: t("The capturer stands beside the pawn, on the level where it ended."),
  departure: t("The capturer stands on the level where the double step was made, wherever the pawn went."),
} as const;

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

export function SpaceOptions({ own, open }: OptionsFormProps): JSX.Element {
  const setup = own?.rules ?? chosenSetup("space");
  const [mark, setMark] = useState<"stars" | "kingSquares">("stars");
  // The board is one stop for the Tab key, and the arrow keys go round it.
  const [stop, setStop] = useState(0);
  const enPassant = setup.enPassant === "departure" ? "departure" : "arrival";
  const { layout } = illustrate(rulesOf(setup));
  const custom = layout.ruleset !== layout.variant;
  const [startsOpen] = useState(open || custom);

  const change = (changes: Readonly<Record<string, string | undefined>>): void =>
    own ? own.onChange(rulesOf({ ...setup, ...changes })) : changeVariantSettings(changes);
  const ownSetTitle = custom ? t("Match your own set (changed)") : t("Match your own set");

  const toggle = (cell: Cell): void => {
    const marked = layout[mark];
    const next = marked.includes(cell) ? marked.filter((other) => other !== cell) : [...marked, cell];
    change({ [mark]: next.map(squareName).join(",") || "-" });
  };

  const step = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[stop + by]?.focus();
  };

  return (
    <details class="space-settings" open={startsOpen}>
      <summary>{own ? t("This position's set") : ownSetTitle}</summary>
      <div>
        <Choice
          label={
            own ? t("Choose the squares that its board marks") : t("Choose the squares that your board marks")
          }
          options={[
            ["stars", t("Stars")],
            ["kingSquares", t("King squares")],
          ]}
          value={mark}
          onChange={setMark}
        />
        <div class="marks-board" style={{ color: PALETTE.ink }}>
          {FROM_THE_TOP.map((cell, place) => (
            <button
              type="button"
              key={cell}
              aria-pressed={layout[mark].includes(cell)}
              style={{ "--square": isDark(cell) ? PALETTE.darkSquare : PALETTE.lightSquare }}
              tabIndex={place === stop ? 0 : -1}
              onFocus={() => setStop(place)}
              onKeyDown={step}
              onClick={() => toggle(cell)}
            >
              <small>{squareName(cell)}</small>
              <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
                {layout.stars.includes(cell) && <EmblemShape emblem={STAR} />}
                {layout.kingSquares.includes(cell) && <EmblemShape emblem={KING_SQUARE} />}
              </svg>
            </button>
          ))}
        </div>
        <Choice
          label={t("En passant is played on the pawn's")}
          options={[
            ["arrival", t("Arrival level")],
            ["departure", t("Departure level")],
          ]}
          value={enPassant}
          note={EN_PASSANT_NOTES[enPassant]}
          onChange={(chosen) => change({ enPassant: chosen })}
        />
        <button
          type="button"
          class="button"
          disabled={!custom}
          onClick={() => change({ stars: undefined, kingSquares: undefined, enPassant: "arrival" })}
        >
          {t("Back to the usual set")}
        </button>
      </div>
    </details>
  );
}
