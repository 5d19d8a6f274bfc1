// What the library says of a set-up, of a try at a move, and of a mate.
import {
  cellOrNull,
  decodeMove,
  decodeRefusal,
  decodeRoute,
  type RawMove,
  type RawNote,
  type RawRoute,
  sentenceOf,
} from "./decode";
import { Game, withGame } from "./game";
import { library, OK, outOfMemory, type Pointer } from "./library";
import type {
  Cell,
  ClaimableDraw,
  Colour,
  Layout,
  Move,
  PositionEnding,
  Refusal,
  Route,
  Setup,
} from "./types";

declare module "./library" {
  interface Exports {
    setup_json(position: Pointer, fen: Pointer, report: Pointer): Pointer;
    decision_json(position: Pointer, doubleStep: Cell, text: Pointer, report: Pointer): Pointer;
    judgement_json(position: Pointer, doubleStep: Cell, report: Pointer): Pointer;
  }
}

export interface Note {
  /** Of its message. */
  readonly id?: string;
  readonly sentence: string;
  readonly cells: readonly Cell[];
  /** Whether `cells` are the route of an attack. */
  readonly isRoute: boolean;
}

export interface Ruling extends Note {
  readonly isSetting: boolean;
}

type RawNotes = { isSetting: 0 | 1; note: RawNote }[];

const decodeNote = ({ message, cells, isRoute }: RawNote): Note => ({
  id: message.id,
  sentence: sentenceOf(message),
  cells,
  isRoute: isRoute === 1,
});

const notesOf = (notes: RawNotes, warning: 0 | 1): Ruling[] =>
  notes
    .filter(({ note }) => note.warning === warning)
    .map(({ isSetting, note }) => ({ ...decodeNote(note), isSetting: isSetting === 1 }));

export interface Placed {
  readonly cell: Cell;
  /** As in a FEN. */
  readonly letter: string;
  readonly unmoved: boolean;
  /** What a FEN's third field would say if it were unmoved. Empty if it cannot be. */
  readonly flag: string;
  /** A FEN's fourth field, if this pawn can have just stepped two squares. */
  readonly behind: Cell | null;
}

export interface Inspection {
  readonly layout: Layout;
  /** Otherwise there is nothing but the problems. */
  readonly readable: boolean;
  readonly pieces: readonly Placed[];
  readonly turn: Colour;
  readonly halfmoveClock: number;
  readonly moveNumber: number;
  /** The pawn whose double step the FEN names, if that fits, even where no pawn can take it. */
  readonly doubleStep: Cell | null;
  readonly problems: readonly Note[];
  readonly repairs: readonly Note[];
}

interface RawSetup {
  readable: 0 | 1;
  pieces: { cell: Cell; letter: string; unmoved: 0 | 1; flag: string; behind: Cell }[];
  turn: 0 | 1;
  halfmoveClock: number;
  moveNumber: number;
  doubleStep: Cell;
  notes: RawNotes;
}

/** Reads a set-up whose FEN may be invalid. Throws `Refused` if its options are. */
export function inspect({ fen, ...rules }: Setup): Inspection {
  const { c, report } = library();
  return withGame(new Game(rules), (game) => {
    const { notes, ...raw } = library().json<RawSetup>(
      library().withStrings((lend) => c.setup_json(game.now, lend(fen), report)),
    );
    return {
      ...raw,
      layout: game.layout,
      readable: raw.readable === 1,
      pieces: raw.pieces.map((each) => ({
        ...each,
        unmoved: each.unmoved === 1,
        behind: cellOrNull(each.behind),
      })),
      turn: raw.turn ? "black" : "white",
      doubleStep: cellOrNull(raw.doubleStep),
      problems: notesOf(notes, 0),
      repairs: notesOf(notes, 1),
    };
  });
}

export type Decision = {
  /** This and the next: null unless the text means one piece. */
  readonly from: Cell | null;
  readonly landing: Cell | null;
  /** Null if no level was settled. */
  readonly to: Cell | null;
  readonly rulings: readonly Ruling[];
} & ({ readonly move: Move; readonly refusal: null } | { readonly move: null; readonly refusal: Refusal });

/** `doubleStep` is the pawn that made one just before the game's first position. */
export function decide(position: Pointer, doubleStep: Cell | null, text: string): Decision {
  const { c, report } = library();
  const raw = library().json<
    Record<"status" | "from" | "landing" | "to", number> & { move: RawMove | null; notes: RawNotes }
  >(library().withStrings((lend) => c.decision_json(position, doubleStep ?? -1, lend(text), report)));
  const common = {
    from: cellOrNull(raw.from),
    landing: cellOrNull(raw.landing),
    to: cellOrNull(raw.to),
    rulings: notesOf(raw.notes, 1),
  };
  if (raw.move) return { ...common, move: decodeMove(raw.move), refusal: null };
  const notes = raw.notes.map(({ note }) => note);
  return { ...common, move: null, refusal: decodeRefusal(raw.status, notes) };
}

// In the library's order.
export const ESCAPE_KINDS = ["step", "transfer", "castling", "capture", "block", "pinned"] as const;

export interface Escape {
  readonly kind: (typeof ESCAPE_KINDS)[number];
  readonly route: Route;
  readonly whyNot: Note;
}

export interface Judgement {
  readonly ending: PositionEnding | ClaimableDraw | "ongoing";
  readonly escapes: readonly Escape[];
  readonly rulings: readonly Ruling[];
}

interface RawJudgement {
  status: number;
  ending: Judgement["ending"];
  escapes: { kind: number; routes: [RawRoute]; whyNot: RawNote }[];
  notes: RawNotes;
}

export function judge(position: Pointer, doubleStep: Cell | null): Judgement {
  const { c, report } = library();
  const raw = library().json<RawJudgement>(c.judgement_json(position, doubleStep ?? -1, report));
  if (raw.status !== OK) throw outOfMemory();
  return {
    ending: raw.ending,
    escapes: raw.escapes.map(({ kind, routes: [route], whyNot }) => ({
      kind: ESCAPE_KINDS[kind] ?? "pinned",
      route: decodeRoute(route),
      whyNot: decodeNote(whyNot),
    })),
    rulings: notesOf(raw.notes, 1),
  };
}
