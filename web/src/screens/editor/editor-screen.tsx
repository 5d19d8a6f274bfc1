import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { cellName, opponentOf } from "../../core/cells";
import { studyOf } from "../../core/study";
import type { Variant } from "../../core/types";
import { openAnalysis } from "../../state/analysis/open";
import { packDispute } from "../../state/editor/dispute";
import type { Draft } from "../../state/editor/draft";
import { Editor } from "../../state/editor/editor";
import { wordsOf } from "../../state/editor/notes";
import { keepLast, keptDraft } from "../../state/editor/saved-setups";
import { playFrom } from "../../state/game/new-game";
import { goTo, renameTo } from "../../state/router";
import { capitalised } from "../../state/text";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { PromptText } from "../board/prompt-text";
import { ViewSwitch } from "../board/view-switch";
import { Bar } from "../parts/bar";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { SquareGuide } from "../parts/variant-parts";
import { Details } from "./details";
import { EDITOR_ICONS } from "./icons";
import { Palette } from "./palette";

function toolWords({ tool, selected, position, layout }: Editor): string {
  const held = tool.value;
  if (held === "remove") return "Choose a piece to remove it.";
  if (held !== "move")
    return `Choose a square to put a ${held.colour} ${held.role} on it, and again to take it off.`;
  if (selected.value === null) return "Choose a piece and then its square, or one below to add.";
  const role = position.value.pieces.get(selected.value)?.role;
  return `Choose the square for the ${role} on ${cellName(selected.value, layout.variant)}, or Remove.`;
}

/** About as many characters as a phone shows beside the button. */
const STATUS_ROOM = 60;

function Status({ editor }: { editor: Editor }): JSX.Element {
  const [listing, setListing] = useState(false);
  const { problems, repairs, turn } = editor.draft.value;
  const notes = [...problems, ...repairs];
  const words = wordsOf(notes);
  return (
    <>
      <div class="prompt" data-tone={problems.length > 0 ? "fault" : undefined}>
        <PromptText>
          {problems.length > 1 && <strong>{problems.length} things to mend: </strong>}
          {words || toolWords(editor)}
        </PromptText>
        {words.length > STATUS_ROOM && (
          <IconButton icon={EDITOR_ICONS.more} label="Read it all" onClick={() => setListing(true)} />
        )}
        <button type="button" class="button turn" onClick={() => editor.change({ turn: opponentOf(turn) })}>
          <PieceIcon colour={turn} role="king" />
          <span>
            {capitalised(turn)} <span>to move</span>
          </span>
        </button>
      </div>
      {listing && (
        <Dialog title="This set-up" onClose={() => setListing(false)}>
          {notes.map((note, index) => (
            <p key={index}>{wordsOf([note])}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}

function Onward({ editor, onDetails }: { editor: Editor; onDetails: () => void }): JSX.Element {
  const { setup, doubleStep, problems } = editor.draft.value;
  const disabled = problems.length > 0;
  const ask = (): void => goTo("legal", packDispute({ setup, doubleStep, moves: [] }));
  return (
    <div class="actions">
      <Action icon={EDITOR_ICONS.details} label="Details" onClick={onDetails} />
      <Action icon={ICONS.play} label="Play" disabled={disabled} onClick={() => playFrom(setup)} />
      <Action
        icon={ICONS.review}
        label="Analyse"
        disabled={disabled}
        onClick={() => openAnalysis(studyOf(setup))}
      />
      <Action icon={ICONS.scales} label="Is this legal?" disabled={disabled} onClick={ask} />
    </div>
  );
}

/** A position that is `given` takes the place of the one kept, which Undo brings back. */
function openEditor(variant: Variant, given?: Draft): Editor {
  const editor = new Editor(keptDraft(variant));
  if (given) editor.replace(given);
  return editor;
}

export function EditorScreen(props: { variant: Variant; given?: Draft }): JSX.Element {
  const [editor, setEditor] = useState(() => openEditor(props.variant, props.given));
  const [asking, setAsking] = useState(false);
  const { variant } = editor.layout;
  // From here on the set-up is in storage, and a reload must not bring back the one in the address.
  useLayoutEffect(() => {
    renameTo("edit", variant);
    keepLast({ variant });
  }, [variant]);
  const details = { editor, onGame: (chosen: Variant) => setEditor(openEditor(chosen)) };
  const close = (): void => setAsking(false);
  return (
    <main class="game editor">
      <Bar title="Set-up">
        <SquareGuide variant={variant} />
      </Bar>
      <Board controller={editor} key={JSON.stringify(editor.layout)} />
      <Status editor={editor} />
      <Palette editor={editor} />
      <ViewSwitch controller={editor} />
      <div class="editor-tools">
        <Action
          icon={ICONS.undo}
          label="Undo"
          disabled={editor.past.value.length === 0}
          onClick={() => editor.undo()}
        />
        <Action icon={ICONS.rematch} label="Start" onClick={() => editor.load()} />
        <Action icon={ICONS.bin} label="Clear" onClick={() => editor.empty()} />
      </div>
      <div class="editor-details">{!asking && <Details {...details} />}</div>
      <Onward editor={editor} onDetails={() => setAsking(true)} />
      {asking && (
        <Dialog title="Details" onClose={close}>
          <Details {...details} onLoaded={close} />
        </Dialog>
      )}
    </main>
  );
}
