// The engine's tree of a game's openings, fetched when it is first wanted. docs/program/formats.md has the format.
import type { Move, Variant } from "orrery-chess/types";
import { type Evaluation, Walker } from "orrery-chess/walker";
import { t } from "../../core/messages";
import { fetchSiteText } from "../browser/site-text";

interface Choice {
  readonly uci: string;
  readonly score: number;
}

/** A move, and then the best play for as far as the tree goes. */
export interface OpeningLine extends Evaluation {
  readonly moves: readonly Move[];
}

const HEADING = "orrery-openings 1";
const LINE_PLIES = 8;

export const hasOpenings = (variant: Variant): boolean => Object.keys(OPENING_URLS).includes(variant);

function damaged(): never {
  throw new Error(t("The file of openings is damaged. Reload the page to fetch it afresh."));
}

function readChoice(text: string): Choice {
  const [, uci = damaged(), score] = /^(\w+) (-?\d{1,5})$/.exec(text) ?? [];
  return { uci, score: Number(score) };
}

export class OpeningTree {
  /** By a FEN without its two counters, so that the order of the moves that led there does not matter. */
  private readonly positions = new Map<string, readonly Choice[]>();

  /** Throws if the file is damaged. */
  constructor(
    private readonly variant: Variant,
    text: string,
  ) {
    const [heading, ...lines] = text.split(/\r?\n/);
    // Every line ends with a newline, so a file that was cut short shows it.
    if (heading !== HEADING || lines.pop() !== "" || lines.length === 0) damaged();
    for (const line of lines) {
      const [position = "", ...choices] = line.split("\t");
      this.positions.set(position, choices.length > 0 ? choices.map(readChoice) : damaged());
    }
  }

  /** The best first, and none where the tree does not reach. The position has the game's usual options. */
  linesFrom(fen: string): OpeningLine[] {
    return this.choicesAt(fen).map(({ uci, score }) => ({ score, mate: 0, moves: this.follow(fen, uci) }));
  }

  private choicesAt(fen: string): readonly Choice[] {
    return this.positions.get(fen.split(" ").slice(0, -2).join(" ")) ?? [];
  }

  private follow(fen: string, first: string): Move[] {
    const walker = new Walker({ variant: this.variant, fen });
    const moves: Move[] = [];
    for (let uci: string | undefined = first; uci && moves.length < LINE_PLIES; ) {
      moves.push(walker.read(uci));
      walker.forward(uci);
      uci = this.choicesAt(walker.position().fen)[0]?.uci;
    }
    walker.free();
    return moves;
  }
}

const fetched = new Map<Variant, OpeningTree>();

export const fetchedOpenings = (variant: Variant): OpeningTree | undefined => fetched.get(variant);

/** Rejects with an error that says what to do. */
export async function fetchOpenings(variant: Variant): Promise<OpeningTree> {
  const offline = t("The openings could not be fetched. Check your connection, and try again.");
  const tree = new OpeningTree(variant, await fetchSiteText(OPENING_URLS[variant] ?? "", offline));
  fetched.set(variant, tree);
  return tree;
}
