import { cellName, opponentOf } from "orrery-chess/cells";
import { studyOf } from "orrery-chess/study";
import type { Setup, Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t, tc, tx } from "../../core/messages";
import { openAnalysis } from "../../state/analysis/open";
import { type Dispute, draftAfter, packDispute } from "../../state/editor/dispute";
import type { Draft } from "../../state/editor/draft";
import { Editor } from "../../state/editor/editor";
import { wordsOf } from "../../state/editor/notes";
import { loadDraft, saveLastUsed, wouldLose } from "../../state/editor/saved-setups";
import { playFrom } from "../../state/game/new-game";
import { goTo, renameTo } from "../../state/router";
import { packStudy } from "../../state/share/link";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { PromptText } from "../board/prompt-text";
import { ViewSwitch } from "../board/view-switch";
import { Bar } from "../parts/bar";
import { Confirm, Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { SquareGuide } from "../parts/variant-parts";
import { SharePositionDialog } from "../share/share-dialog";
import { Details } from "./details";
import { EDITOR_ICONS } from "./icons";
import { Palette } from "./palette";
import { NotYourSet } from "./set-form";

function toolWords({ tool, selected, position, layout, ending }: Editor): string {
  const chosen = tool.value;
  if (chosen === "remove") return t("Choose a piece to remove it.");
  if (chosen !== "move")
    return t("Choose a square to put a {colour} {role} on it, and again to take it off.", chosen);
  if (selected.value === null && ending.value)
    return `${ending.value}. ${t("There is nothing left to play.")}`;
  if (selected.value === null) return t("Choose a piece and then its square, or one below to add.");
  const role = position.value.pieces.get(selected.value)?.role ?? "";
  return t("Choose the square for the {role} on {cell}, or Remove.", {
    role,
    cell: cellName(selected.value, layout.variant),
  });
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
          {problems.length > 1 && (
            <strong>
              {t("{count, plural, one {# thing} other {# things}} to mend:", { count: problems.length })}{" "}
            </strong>
          )}
          {words || toolWords(editor)}
        </PromptText>
        {words.length > STATUS_ROOM && (
          <IconButton icon={EDITOR_ICONS.more} label={t("Read it all")} onClick={() => setListing(true)} />
        )}
        <button type="button" class="button turn" onClick={() => editor.change({ turn: opponentOf(turn) })}>
          <PieceIcon colour={turn} role="king" />
          <span>
            {tx(
              "{colour, select, white {White} other {Black}} <small>to move</small>",
              { small: (words) => <span>{words}</span> },
              { colour: turn },
            )}
          </span>
        </button>
      </div>
      {listing && (
        <Dialog title={t("This set-up")} onClose={() => setListing(false)}>
          {notes.map((note, index) => (
            <p key={index}>{wordsOf([note])}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}

function Actions({ editor, onDetails }: { editor: Editor; onDetails: () => void }): JSX.Element {
  const { setup, doubleStep, problems } = editor.draft.value;
  const disabled = problems.length > 0;
  const ask = (): void => goTo("legal", packDispute({ setup, doubleStep, moves: [] }));
  return (
    <div class="actions">
      <Action icon={EDITOR_ICONS.details} label={t("Details")} onClick={onDetails} />
      <Action
        icon={ICONS.play}
        label={t("Play")}
        disabled={disabled || editor.ending.value !== ""}
        onClick={() => playFrom(setup)}
      />
      <Action
        icon={ICONS.review}
        label={t("Analyse")}
        disabled={disabled}
        onClick={() => openAnalysis(studyOf(setup))}
      />
      <Action icon={ICONS.scales} label={t("Is this legal?")} disabled={disabled} onClick={ask} />
    </div>
  );
}

interface Props {
  readonly variant: Variant;
  /** Options for the kept set-up, in place of the player's. */
  readonly ownRules?: Setup | null;
  /** Its last position takes the place of the kept set-up, which Undo brings back. */
  readonly given?: Dispute;
}

/** `offered` is a position that waits for the player's consent. */
function openEditor({ variant, ownRules, given }: Props): { editor: Editor; offered?: Draft } {
  const kept = loadDraft(variant);
  const editor = new Editor(kept, ownRules);
  if (given && wouldLose(kept, given)) return { editor, offered: draftAfter(given) };
  if (given) editor.take(draftAfter(given));
  return { editor };
}

export function EditorScreen(props: Props): JSX.Element {
  const [{ editor, offered }, setOpened] = useState(() => openEditor(props));
  const [dialog, setDialog] = useState<"details" | "share" | null>(null);
  const { variant } = editor.layout;
  const { setup, problems } = editor.draft.value;
  const ownRules = editor.ownRules.value;
  // From here on the position is in storage, and a reload must not bring back the one in the address.
  useLayoutEffect(() => {
    if (offered) return;
    renameTo("edit", variant, ...(ownRules ? [packStudy(studyOf(ownRules))] : []));
    saveLastUsed({ variant });
  }, [variant, ownRules, offered]);
  useLayoutEffect(() => editor.followOtherTabs(), [editor]);
  const details = { editor, onGame: (chosen: Variant) => setOpened(openEditor({ variant: chosen })) };
  const close = (): void => setDialog(null);
  return (
    <main class="game editor">
      <Bar title={t("Set-up")} status={ownRules && <NotYourSet />}>
        <SquareGuide variant={variant} />
        <IconButton
          icon={ICONS.share}
          label={t("Share")}
          disabled={problems.length > 0}
          onClick={() => setDialog("share")}
        />
      </Bar>
      <Board controller={editor} key={JSON.stringify(editor.layout)} />
      <Status editor={editor} />
      <Palette editor={editor} />
      <ViewSwitch controller={editor} />
      <div class="editor-tools">
        <Action
          icon={ICONS.undo}
          label={t("Undo")}
          disabled={editor.past.value.length === 0}
          onClick={() => editor.undo()}
        />
        <Action icon={ICONS.rematch} label={tc("starting position", "Start")} onClick={() => editor.load()} />
        <Action icon={ICONS.bin} label={t("Clear")} onClick={() => editor.empty()} />
      </div>
      <div class="editor-details">{dialog !== "details" && <Details {...details} />}</div>
      <Actions editor={editor} onDetails={() => setDialog("details")} />
      {offered && (
        <Confirm
          title={t("Replace your set-up?")}
          detail={t("The editor holds a position that you set up earlier. It keeps one for each game.")}
          yes={t("Replace it")}
          no={t("Keep mine")}
          onYes={() => editor.take(offered)}
          onClose={() => setOpened({ editor })}
        />
      )}
      {dialog === "share" && (
        <SharePositionDialog setup={setup} orientation={editor.scene.value.orientation} onClose={close} />
      )}
      {dialog === "details" && (
        <Dialog title={t("Details")} onClose={close}>
          <Details {...details} onLoaded={close} />
        </Dialog>
      )}
    </main>
  );
}
