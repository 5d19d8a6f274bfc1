// "Is this legal?": a position, the last try at a move, and whatever the board is showing to explain it.

import { batch, computed, signal } from "@preact/signals";
import { levelOf, tappedText, tryText } from "orrery-chess/cells";
import { decodeMove, type RawMove } from "orrery-chess/decode";
import { Game, Refused } from "orrery-chess/game";
import { library, type Pointer } from "orrery-chess/library";
import { type Decision, decide, judge, type Note } from "orrery-chess/referee";
import type { Cell, Layout, Move, Route, Setup } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { BoardController } from "../board/controller";
import { distinct, ghostsOf, plainScene, previewOf, type Scene, shownAs, targetsOf } from "../board/scene";
import type { ViewInput } from "../board/view-input";
import { playSound } from "../browser/sounds";
import { ownRulesOf } from "../game/new-game";
import { typedMove } from "../notation";
import { announce, notify } from "../notices";
import { renameTo } from "../router";
import { type Dispute, packDispute, positionOf, withOptions } from "./dispute";
import { marksOf, wordsOf } from "./notes";
import { decisionWords, standingWords } from "./referee-text";
import { saveLastUsed } from "./saved-setups";

/** A reason that the player has asked to see, with the move that it is about. */
export interface ShownReason {
  readonly whyNot: Note;
  readonly route?: Route;
}

/** Where the piece that was tried starts and lands, if the text meant one piece. */
export function triedMove({ from, landing, refusal }: Decision): { from: Cell; landing: Cell } | null {
  if (from !== null && landing !== null) return { from, landing };
  const candidates = refusal?.candidates ?? [];
  return distinct(candidates.map((move) => move.from)).length === 1 ? (candidates[0] ?? null) : null;
}

/** Unlike `MoveInput`, it takes every second tap for a try, so that any move at all can be asked about. */
export class Referee implements BoardController, ViewInput {
  readonly moveInput = this;
  readonly layout: Layout;
  readonly moves;
  readonly decision = signal<Decision | null>(null);
  readonly shownReason = signal<ShownReason | null>(null);
  readonly selected = signal<Cell | null>(null);
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);

  readonly position = computed(() => this.look(positionOf));
  readonly judgement = computed(() => this.look((position) => judge(position, this.start.doubleStep)));
  /** A draw that must be claimed does not end the game. */
  readonly isOver = computed(() => !["ongoing", "threefold", "fifty"].includes(this.judgement.value.ending));
  readonly scene = computed(() => this.compose());

  private readonly game: Game;
  private readonly arrival = signal<Scene["arrival"]>(null);
  private arrivals = 0;
  private lastTry = "";

  constructor(private readonly start: Dispute) {
    this.game = new Game(start.setup);
    this.layout = this.game.layout;
    this.moves = signal(start.moves);
  }

  get dispute(): Dispute {
    return { ...this.start, moves: this.moves.peek() };
  }

  close(): void {
    this.game.free();
  }

  /** A dispute on someone else's set is kept by its address alone. */
  save(): void {
    const packed = packDispute(this.dispute);
    renameTo("legal", packed);
    if (!ownRulesOf(this.start.setup)) saveLastUsed({ variant: this.layout.variant, dispute: packed });
  }

  /** As `ask`, in the player's own letters. */
  type(text: string): boolean {
    try {
      return this.ask(typedMove(this.layout.variant, text));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notify(wordsOf([error.refusal]));
      return false;
    }
  }

  /** Plays the move if it is legal. False if the text is worth correcting. */
  ask(text: string): boolean {
    const decision = this.look((position) => decide(position, this.start.doubleStep, text));
    const { move, refusal } = decision;
    this.lastTry = text;
    batch(() => {
      if (move) this.goTo([...this.moves.peek(), move], move);
      this.clear();
      this.decision.value = decision;
    });
    const { title, detail } = decisionWords(decision, this.layout.variant);
    const { title: state, detail: cause } = standingWords(this.position.peek(), this.judgement.peek());
    const after = move ? ` ${state}. ${cause} ${wordsOf(this.judgement.peek().rulings)}` : "";
    announce(`${title}${title.endsWith("?") ? "" : "."} ${detail} ${wordsOf(decision.rulings)}${after}`);
    if (refusal?.kind === "illegal") playSound("refused");
    return refusal?.kind !== "malformed";
  }

  /** A referee with other options, which has answered the last try afresh. */
  withOptions(rules: Setup): Referee {
    const decision = this.decision.peek();
    const moves = decision?.move ? this.moves.peek().slice(0, -1) : this.moves.peek();
    const next = new Referee(withOptions({ ...this.start, moves }, rules));
    next.flipped.value = this.flipped.peek();
    next.save();
    if (decision) next.ask(this.lastTry);
    return next;
  }

  /** The last try again, but ending on this level. */
  askOnLevel(level: number): void {
    const decision = this.decision.peek();
    const tried = decision && triedMove(decision);
    if (!tried) return;
    batch(() => {
      if (decision.move) this.takeBack();
      const promotion = decision.move?.uci.slice(6) ?? "";
      this.ask(tryText(this.layout.variant, tried.from, tried.landing, level) + promotion);
    });
  }

  takeBack(): void {
    batch(() => {
      this.goTo(this.moves.peek().slice(0, -1), null);
      this.clear();
    });
  }

  /** Shown twice, it is put away. The cursor brings it into sight. */
  show(shownReason: ShownReason): void {
    const again = this.shownReason.peek()?.whyNot === shownReason.whyNot;
    batch(() => {
      this.selected.value = null;
      this.shownReason.value = again ? null : shownReason;
      const { route, whyNot } = shownReason;
      this.cursor.value = again ? null : (route?.transfer ?? route?.cells.at(-1) ?? whyNot.cells[0] ?? null);
    });
  }

  clear(): void {
    batch(() => {
      this.selected.value = null;
      this.shownReason.value = null;
      this.decision.value = null;
    });
  }

  hover(): void {}

  pickUp(cell: Cell): void {
    batch(() => {
      this.clear();
      this.selected.value = cell;
    });
  }

  drop(cell: Cell | null): void {
    if (cell !== this.selected.peek()) this.tap(cell);
  }

  tap(cell: Cell | null): void {
    const from = this.selected.peek();
    const offered = this.decision.peek()?.refusal?.candidates.some(({ to }) => to === cell);
    const piece = cell === null ? undefined : this.position.peek().pieces.get(cell);
    if (cell === null || cell === from) {
      this.selected.value = null;
    } else if (from !== null) {
      this.ask(tappedText(this.layout.variant, from, cell));
    } else if (offered && this.layout.levels > 1) {
      this.askOnLevel(levelOf(cell));
    } else if (piece) {
      this.pickUp(cell);
      announce(t("Choose any square to try for the {role}.", { role: piece.role }));
    }
  }

  private goTo(moves: readonly Move[], arriving: Move | null): void {
    this.moves.value = moves;
    this.arrival.value = arriving && { serial: ++this.arrivals, move: arriving };
    this.save();
  }

  private look<T>(at: (position: Pointer) => T): T {
    const played = this.moves.value.map(({ uci }) => uci);
    return this.game.after(played, at);
  }

  private movesFrom(cell: Cell): Move[] {
    return this.look((position) =>
      library().json<RawMove[]>(library().c.moves_json(position, cell)).map(decodeMove),
    );
  }

  /** The marks of the one thing that is being explained. */
  private explanation(checks: Scene["routes"]): Partial<Scene> {
    const [selected, shownReason, decision] = [
      this.selected.value,
      this.shownReason.value,
      this.decision.value,
    ];
    if (selected !== null) return { selected, targets: targetsOf(this.movesFrom(selected)) };
    if (shownReason) {
      const { lit, routes } = marksOf([shownReason.whyNot]);
      const tried = shownAs("hint", shownReason.route ? [shownReason.route] : []);
      return { lit, routes: [...routes, ...tried], selected: shownReason.route?.cells[0] ?? null };
    }
    if (!decision) return {};
    if (decision.move) return { routes: [...previewOf([decision.move]), ...checks] };
    const { refusal } = decision;
    const { lit, routes } = marksOf([refusal]);
    return {
      selected: triedMove(decision)?.from ?? null,
      lit: refusal.candidates.length > 0 ? [] : lit,
      ghosts: ghostsOf(refusal.candidates),
      routes: [...(routes.length > 0 ? routes : checks), ...previewOf(refusal.candidates)],
    };
  }

  private compose(): Scene {
    const position = this.position.value;
    const plain = plainScene(this.layout, position);
    const own = [...position.pieces].filter(([, piece]) => piece.colour === position.turn);
    return {
      ...plain,
      orientation: this.flipped.value ? "black" : "white",
      movable: new Set(own.map(([cell]) => cell)),
      lastMove: this.moves.value.at(-1) ?? null,
      cursor: this.cursor.value,
      arrival: this.arrival.value,
      ...this.explanation(plain.routes),
    };
  }
}
