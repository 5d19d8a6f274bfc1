import type { Fork } from "orrery-chess/study";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { JUDGING_MARKS, toggleMark } from "../../state/analysis/marks";
import { proseOf, withProse } from "../../state/analysis/notes";
import { isStep } from "../../state/analysis/tree";
import type { TreeCursor } from "../../state/analysis/tree-cursor";
import { shownMove } from "../../state/notation";

/** Characters. With four bytes to each, that is still within PGN's limit. */
const LONGEST_COMMENT = 20_000;

interface CommentProps {
  readonly label: string;
  readonly comments: readonly string[];
  readonly onChange: (comments: string[]) => void;
}

function Comment({ label, comments, onChange }: CommentProps): JSX.Element {
  // What was typed stays in the box, with its last blank or line break, until another tab changes the comment.
  const [typed, setTyped] = useState({ text: "", prose: "" });
  const prose = proseOf(comments);
  const text = typed.prose === prose ? typed.text : prose;
  return (
    <textarea
      aria-label={label}
      placeholder={label}
      value={text}
      maxLength={LONGEST_COMMENT}
      onInput={({ currentTarget: { value } }) => {
        const changed = withProse(comments, value, text);
        onChange(changed);
        setTyped({ text: value, prose: proseOf(changed) });
      }}
    />
  );
}

function Comments({ treeCursor, fork }: { treeCursor: TreeCursor; fork: Fork }): JSX.Element {
  const { tree } = treeCursor;
  const step = isStep(fork) ? fork : null;
  // The box stays while its text is being replaced.
  const hasPreface = useRef(false);
  hasPreface.current ||= Boolean(step?.preface.length);
  const move = !step
    ? ""
    : `${treeCursor.numberOf(treeCursor.line.peek().length - 1)} ${shownMove(step.move.san)}`;
  void tree.revision.value;
  return (
    <>
      {step && hasPreface.current && (
        <Comment
          label={t("Comment before {move}", { move })}
          comments={step.preface}
          onChange={(comments) => {
            step.preface = comments;
            tree.changed();
          }}
        />
      )}
      <Comment
        label={step ? t("Comment on {move}", { move }) : t("Comment on the starting position")}
        comments={fork.comments}
        onChange={(comments) => {
          fork.comments = comments;
          tree.changed();
        }}
      />
    </>
  );
}

export function NotesPanel({ treeCursor }: { treeCursor: TreeCursor }): JSX.Element {
  const fork = treeCursor.watched;
  const step = isStep(fork) ? fork : null;
  const toggle = (mark: number): void => {
    if (step) toggleMark(step, mark);
    treeCursor.tree.changed();
  };
  return (
    <section class="notes" aria-label={t("Comment and marks")}>
      <div class="notes-marks">
        {JUDGING_MARKS.map(({ mark, sign, name }) => (
          <button
            type="button"
            key={mark}
            class="button"
            title={name}
            aria-label={`${sign} ${name}`}
            aria-pressed={step?.marks.includes(mark) ?? false}
            disabled={!step}
            onClick={() => toggle(mark)}
          >
            {sign}
          </button>
        ))}
      </div>
      <Comments key={fork} treeCursor={treeCursor} fork={fork} />
    </section>
  );
}
