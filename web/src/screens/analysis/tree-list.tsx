// A study's moves, variations and comments, to read and to choose from.
import "./move-tree.css";
import type { Step } from "orrery-chess/study";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Answers } from "../../state/analysis/answers";
import { markedSan, markWords } from "../../state/analysis/marks";
import { proseOf } from "../../state/analysis/notes";
import type { Entry } from "../../state/analysis/tree";
import type { TreeCursor } from "../../state/analysis/tree-cursor";
import { verdictName, verdictOf, verdictWords } from "../../state/analysis/verdicts";
import { moveWords } from "../../state/text";

/** A longer tree is drawn only this far to each side of the move shown, and at most twice as far. */
const REACH = 200;
const DEEPEST_INDENT = 4;

const Remark = ({ words }: { words: string }): JSX.Element | null =>
  words ? <span class="remark">{words} </span> : null;

/** All that is said after a move: by its marks, by the review and by the player. */
function Remarks({ step, answers }: { step: Step; answers?: Answers }): JSX.Element {
  const finding = verdictOf(step);
  const isHidden = answers?.hidden.value.has(step);
  const verdict = finding && (isHidden ? verdictName(finding) : verdictWords(finding));
  return (
    <>
      <Remark words={[markWords(step), verdict, proseOf(step.comments)].filter(Boolean).join(" ")} />
      {isHidden && (
        <button type="button" class="tree-answer" onClick={() => answers?.show(step)}>
          {t("Show the better move")}
        </button>
      )}
    </>
  );
}

/** Runs of moves that are not broken by a variation. */
function paragraphsOf(entries: readonly Entry[]): Entry[][] {
  const paragraphs: Entry[][] = [];
  for (const entry of entries) {
    // A line that is taken up again after a hidden variation has not been broken.
    const isUnbroken = entry.depth === 0 && paragraphs.at(-1)?.[0]?.depth === 0;
    if ((entry.opens && !isUnbroken) || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(entry);
  }
  return paragraphs;
}

/** Scrolls the list alone, where `scrollIntoView` might move the page too. */
function keepInSight(list: HTMLElement | null, hasFocus: boolean): void {
  const move = list?.querySelector<HTMLElement>('[aria-current="true"]');
  if (!list) return;
  const top = move?.offsetTop ?? 0;
  const margin = Math.min(48, list.clientHeight / 4);
  const lowest = top + (move?.offsetHeight ?? 0) + margin - list.clientHeight;
  list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, top - margin));
  if (hasFocus) move?.focus({ preventScroll: true });
}

interface Props {
  readonly treeCursor: TreeCursor;
  /** Without these, no better move is hidden. */
  readonly answers?: Answers;
  /** After the moves. */
  readonly children?: ComponentChildren;
}

export function TreeList({ treeCursor, answers, children }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [all, hidden] = [treeCursor.tree.entries.value, answers?.hidden.value];
  const entries = useMemo(() => {
    const leftOut = new Set([...(hidden?.values() ?? [])].flat());
    return all.filter(({ step }) => !leftOut.has(step));
  }, [all, hidden]);
  const current = treeCursor.step.value;
  const index = entries.findIndex(({ step }) => step === current);
  const from = Math.max(0, REACH * (Math.floor(index / REACH) - 1));
  const to = from + 3 * REACH;
  const [earlier, later] = [entries[from - 1], entries[to]];

  const hasFocus = list.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => keepInSight(list.current, hasFocus), [current, all]);
  useLayoutEffect(() => {
    // A list that was behind another tab could not be scrolled.
    const observer = new ResizeObserver(() => keepInSight(list.current, false));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  const jumpTo = ({ step }: Entry, label: string): JSX.Element => (
    <button type="button" class="button tree-more" onClick={() => treeCursor.show(step)}>
      {label}
    </button>
  );
  const moveOf = ({ step, ply }: Entry, place: number): JSX.Element => (
    <Fragment key={ply}>
      <Remark words={proseOf(step.preface)} />
      <button
        type="button"
        class="tree-move"
        title={moveWords(step.move)}
        data-verdict={verdictOf(step)?.verdict}
        aria-current={step === current}
        tabIndex={step === (current ?? entries[0]?.step) ? 0 : -1}
        onClick={() => treeCursor.show(step)}
      >
        {(place === 0 || step.move.piece.colour === "white") && <small>{treeCursor.numberOf(ply)} </small>}
        {markedSan(step)}
      </button>
      <Remarks step={step} answers={answers} />
    </Fragment>
  );
  return (
    <div class="tree-list" ref={list}>
      {earlier ? (
        jumpTo(earlier, t("Earlier moves"))
      ) : (
        <Remark words={proseOf(treeCursor.tree.study.root.comments)} />
      )}
      {paragraphsOf(entries.slice(from, to)).map((paragraph, place) => (
        <p key={place} data-depth={Math.min(DEEPEST_INDENT, paragraph[0]?.depth ?? 0)}>
          {Boolean(paragraph[0]?.depth) && <span class="unseen">{t("Variation:")} </span>}
          {paragraph.map(moveOf)}
        </p>
      ))}
      {later && jumpTo(later, t("Later moves"))}
      {children}
    </div>
  );
}
