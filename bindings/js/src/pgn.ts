// PGN in and out, by the library's reader and writer.

import { decodeMove, type RawMove, type RawNote, sentenceOf } from "./decode";
import { Game, withGame } from "./game";
import { library, OK, type Pointer } from "./library";
import { t } from "./messages";
import { type Fork, type Step, type Study, stepOf } from "./study";
import type { Setup, Variant } from "./types";

declare module "./library" {
  interface Exports {
    reading_new(bytes: Pointer, size: number, fallback: Pointer, letters: Pointer): Pointer;
    reading_next(out: Pointer, reading: Pointer, report: Pointer): number;
    orrery_pgn_text(out: Pointer, size: number, bytes: Pointer, length: number): number;
    orrery_guess_variant(text: Pointer): Pointer;
    reading_free(reading: Pointer): void;
    heading_json(record: Pointer): Pointer;
    movetext_json(record: Pointer): Pointer;
    record_add(record: Pointer, kind: number, text: Pointer, mark: number, report: Pointer): number;
    orrery_review_annotate(out: Pointer, review: Pointer, game: Pointer, report: Pointer): number;
    orrery_record_new(out: Pointer, start: Pointer): number;
    orrery_record_free(record: Pointer): void;
    orrery_record_set_tag(record: Pointer, name: Pointer, value: Pointer, report: Pointer): number;
    orrery_record_pgn(out: Pointer, size: number, record: Pointer): number;
  }
}

interface Heading {
  readonly setup: Setup;
  readonly tags: readonly (readonly [string, string])[];
  readonly plies: number;
  readonly finalFen: string;
}

export interface ReadGame extends Heading {
  /** Canonical. */
  readonly pgn: string;
  readonly repairs: readonly string[];
}

export interface FailedGame {
  readonly problem: string;
  /** From 1. */
  readonly line: number;
}

type RawItem = RawMove | number | string | boolean;
const ITEM = { move: 0, mark: 1, comment: 2, open: 3, close: 4 } as const;

function notes(warning: 0 | 1): RawNote[] {
  const { c, report } = library();
  return library()
    .json<RawNote[]>(c.report_json(report, 0))
    .filter((note) => note.warning === warning);
}

const reported = (warning: 0 | 1): string[] =>
  notes(warning).map(({ line, message }) => {
    const sentence = sentenceOf(message);
    return line ? t("line {line}: {sentence}", { line, sentence }) : sentence;
  });

const textOf = (record: Pointer): string =>
  library().written((out, size) => library().c.orrery_record_pgn(out, size, record));

function* eachGame<T>(
  bytes: Uint8Array,
  fallback: Setup | null,
  use: (record: Pointer) => T,
  letters?: string,
): Generator<T | FailedGame> {
  const { c, out, report } = library();
  const game = fallback && new Game(fallback);
  const lent = library().copyIn(bytes);
  const reading = library().withStrings((lend) =>
    c.reading_new(lent, bytes.length, game?.now ?? 0, lend(letters)),
  );
  try {
    for (;;) {
      if (c.reading_next(out, reading, report) !== OK) {
        yield { problem: reported(0).join("; "), line: notes(0)[0]?.line || 1 };
        continue;
      }
      const record = library().result();
      if (record === 0) return;
      try {
        yield use(record);
      } finally {
        c.orrery_record_free(record);
      }
    }
  } finally {
    c.reading_free(reading);
    c.free(lent);
    game?.free();
  }
}

/** A file as the reader sees it, whatever its encoding: its lines are those that the reader's notes count. */
export function fileText(bytes: Uint8Array): string {
  const { c } = library();
  const lent = library().copyIn(bytes);
  try {
    return library().written((out, size) => c.orrery_pgn_text(out, size, lent, bytes.length));
  } finally {
    c.free(lent);
  }
}

/** The game that a PGN, a FEN or a list of moves is likely to be of. Null if each of its games names one. */
export function guessVariant(text: string): Variant | null {
  const name = library().withStrings((lend) => library().c.orrery_guess_variant(lend(text)));
  return name === 0 ? null : library().text(name);
}

/** The games of a file. `fallback` is for those that do not name their variant; without it they are orthodox. */
export const readGames = (
  bytes: Uint8Array,
  fallback: Setup | null,
  letters?: string,
): Generator<ReadGame | FailedGame> =>
  eachGame(
    bytes,
    fallback,
    (record) => ({
      repairs: reported(1),
      ...library().json<Heading>(library().c.heading_json(record)),
      pgn: textOf(record),
    }),
    letters,
  );

// PGN folds a comment's lines, so a line break that is meant is written as a command, which other programs
// keep or hide. Text that looks like the command gets one more percent sign.
const encodeBreaks = (comment: string): string =>
  comment.replace(/\[(%+br)\]/g, "[%$1]").replace(/\r\n?|\n/g, " [%br] ");
const decodeBreaks = (comment: string): string =>
  comment.replace(/ ?\[%br\] ?/g, "\n").replace(/\[%(%+br)\]/g, "[$1]");

function treeOf(items: readonly RawItem[]): Fork {
  const root: Fork = { comments: [], children: [] };
  // A line of play has no `last` until its first move. `before` is where its last move was played.
  let line: { before: Fork; last?: Step; waiting: Pick<Step, "marks" | "preface"> } = {
    before: root,
    waiting: { marks: [], preface: [] },
  };
  const outer: (typeof line)[] = [];
  for (const item of items) {
    if (item === true) {
      outer.push(line);
      line = { before: line.before, waiting: { marks: [], preface: [] } };
    } else if (item === false) {
      const { last, waiting } = line;
      line = outer.pop() ?? line;
      // A variation without a move is only a remark.
      if (!last) (line.last ?? root).comments.push(...waiting.preface);
    } else if (typeof item === "string") {
      (line.last?.comments ?? (outer.length > 0 ? line.waiting.preface : root.comments)).push(
        decodeBreaks(item),
      );
    } else if (typeof item === "number") {
      (line.last ?? line.waiting).marks.push(item);
    } else {
      const step = { ...stepOf(decodeMove(item)), ...(!line.last && line.waiting) };
      line.before = line.last ?? line.before;
      line.before.children.push(step);
      line.last = step;
    }
  }
  return root;
}

function withFirstGame<T extends object>(pgn: string, use: (record: Pointer) => T): T {
  const [first] = eachGame(new TextEncoder().encode(pgn), null, use);
  if (!first) throw new Error(t("There is no game in it."));
  if ("problem" in first) throw new Error(t("Its game cannot be read: {reason}.", { reason: first.problem }));
  return first;
}

/** The first game of the text. Throws an error that says what is wrong with it. */
export const readStudy = (pgn: string): Study =>
  withFirstGame(pgn, (record): Study => {
    const { c } = library();
    const { setup, tags } = library().json<Heading>(c.heading_json(record));
    return { setup, tags: new Map(tags), root: treeOf(library().json(c.movetext_json(record))) };
  });

/** The first game of the text, with the findings of a review that has ended. */
export const withReview = (pgn: string, review: Pointer): string =>
  withFirstGame(pgn, (record) => {
    const { c, out, report } = library();
    ensure(c.orrery_review_annotate(out, review, record, report));
    const annotated = library().result();
    const text = textOf(annotated);
    c.orrery_record_free(annotated);
    return { text };
  }).text;

function ensure(status: number): void {
  if (status !== OK)
    throw new Error(t("The game cannot be written: {reason}.", { reason: reported(0).join("; ") }));
}

function addMovetext(record: Pointer, root: Fork): void {
  const { c, report } = library();
  const add = (kind: number, text?: string, mark = 0): void =>
    ensure(library().withStrings((lend) => c.record_add(record, kind, lend(text), mark, report)));
  const addComment = (text: string): void => add(ITEM.comment, encodeBreaks(text));
  const addStep = ({ preface, move, marks, comments }: Step): void => {
    for (const text of preface) addComment(text);
    add(ITEM.move, move.uci);
    for (const mark of marks) add(ITEM.mark, undefined, mark);
    for (const text of comments) addComment(text);
  };
  // It recurses for each variation, whose nesting the library limits, and not for each move.
  const addLine = (from: Fork): void => {
    for (let fork = from; fork.children[0]; fork = fork.children[0]) {
      addStep(fork.children[0]);
      for (const variation of fork.children.slice(1)) {
        add(ITEM.open);
        addStep(variation);
        addLine(variation);
        add(ITEM.close);
      }
    }
  };
  for (const text of root.comments) addComment(text);
  addLine(root);
}

/** Throws an error that names the cause if the study is past one of PGN's limits. */
export function writePgn({ setup, tags, root }: Study): string {
  const { c, out, report } = library();
  const record = withGame(new Game(setup), (game) => library().made(c.orrery_record_new(out, game.now)));
  try {
    for (const [name, value] of tags)
      ensure(
        library().withStrings((lend) => c.orrery_record_set_tag(record, lend(name), lend(value), report)),
      );
    addMovetext(record, root);
    return textOf(record);
  } finally {
    c.orrery_record_free(record);
  }
}
