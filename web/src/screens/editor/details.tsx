// All that a position holds besides where its pieces stand.
import "./details.css";
import { cellName } from "orrery-chess/cells";
import { COLOURS } from "orrery-chess/decode";
import type { Cell, Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { pieceOf } from "../../state/editor/draft";
import type { Editor } from "../../state/editor/editor";
import { messageOf } from "../../state/notices";
import { capitalised, colourName } from "../../state/text";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Choice } from "../parts/choice";
import { CopyField } from "../parts/copy-field";
import { GameChoice } from "./game-choice";
import { SetForm } from "./set-form";

function unmovedNote(firstMoveFlags: boolean, any: boolean): string {
  if (firstMoveFlags)
    return any
      ? t("Untick any piece that has moved and come back.")
      : t("No back-rank piece stands where it started.");
  return any
    ? t("A rook can castle only if neither it nor its king has moved.")
    : t("No king and rook both stand where they started.");
}

function Unmoved({ editor }: { editor: Editor }): JSX.Element {
  const { variant, firstMoveFlags } = editor.layout;
  const pieces = editor.draft.value.pieces.filter(({ flag }) => flag);
  return (
    <fieldset class="choice unmoved">
      <legend>{firstMoveFlags ? t("Pieces that have never moved") : t("Rooks that may still castle")}</legend>
      {COLOURS.map((colour) => (
        <div key={colour}>
          {pieces
            .filter((each) => pieceOf(each).colour === colour)
            .map((each) => (
              <label key={each.cell}>
                <input
                  type="checkbox"
                  aria-label={t("{colour, select, white {White} other {Black}} {role} on {cell}", {
                    colour,
                    role: pieceOf(each).role,
                    cell: cellName(each.cell, variant),
                  })}
                  checked={each.unmoved}
                  onChange={(event) => editor.setUnmoved(each.flag, event.currentTarget.checked)}
                />
                <PieceIcon colour={colour} role={pieceOf(each).role} />
                {cellName(each.cell, variant)}
              </label>
            ))}
        </div>
      ))}
      <p class="soft">{unmovedNote(firstMoveFlags, pieces.length > 0)}</p>
    </fieldset>
  );
}

function DoubleStep({ editor }: { editor: Editor }): JSX.Element {
  const { pieces, doubleStep, problems } = editor.draft.value;
  const pawns = pieces.filter(({ behind }) => behind !== null);
  if (pawns.length === 0) {
    const why =
      problems.length > 0
        ? t("Mend the set-up, and then name any last double step here.")
        : t("No pawn can have just stepped two squares, so there is no en passant.");
    return <p class="soft double-step">{why}</p>;
  }
  return (
    <Choice<Cell | null>
      label={t("Was the last move a double step?")}
      options={[
        [null, t("No")],
        ...pawns.map(({ cell }) => [cell, cellName(cell, editor.layout.variant)] as const),
      ]}
      value={doubleStep}
      note={t("Choose the pawn, since it may allow en passant.")}
      onChange={(pawn) => editor.change({ doubleStep: pawn })}
    />
  );
}

function FenEntry({ editor, onLoaded }: { editor: Editor; onLoaded?: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const [trouble, setTrouble] = useState("");
  const id = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      editor.load(text);
      setText("");
      setTrouble("");
      onLoaded?.();
    } catch (error) {
      setTrouble(`${capitalised(messageOf(error))}.`);
    }
  };
  return (
    <form class="fen-entry" onSubmit={submit}>
      <label for={id}>{t("Paste a FEN")}</label>
      <input
        id={id}
        value={text}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={trouble !== ""}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        {t("Load")}
      </button>
      {trouble && <p role="alert">{trouble}</p>}
    </form>
  );
}

interface DetailsProps {
  readonly editor: Editor;
  readonly onGame: (variant: Variant) => void;
  readonly onLoaded?: () => void;
}

export function Details({ editor, onGame, onLoaded }: DetailsProps): JSX.Element {
  const { setup, turn } = editor.draft.value;
  return (
    <>
      <GameChoice value={setup.variant} onChange={onGame} />
      <Choice
        label={t("To move")}
        options={COLOURS.map((colour) => [colour, colourName(colour)])}
        value={turn}
        onChange={(chosen) => editor.change({ turn: chosen })}
      />
      <Unmoved editor={editor} />
      <DoubleStep editor={editor} />
      <SetForm
        variant={setup.variant}
        ownRules={editor.ownRules.value}
        onOwnRules={(rules) => editor.setOwnRules(rules)}
      />
      <CopyField label={t("FEN of this set-up")} text={setup.fen} />
      <FenEntry editor={editor} onLoaded={onLoaded} />
    </>
  );
}
