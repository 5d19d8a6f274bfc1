// Reviewing the main line. The findings are written into the study and read back from it, so that they are kept
// and exported with it.

import { computed, signal } from "@preact/signals";
import { readStudy, writePgn } from "orrery-chess/pgn";
import { type Fork, mainLine, type Step, type Study } from "orrery-chess/study";
import type { Colour } from "orrery-chess/types";
import { annotateGame, reviewGame, stopThinking } from "../../core/engine-client";
import { t } from "../../core/messages";
import { announce, dismiss, messageOf, notify } from "../notices";
import { isMate } from "../text";
import { evaluationOf } from "./notes";
import { noteOwnMistakes, type OwnGame } from "./own-mistakes";
import type { TreeCursor } from "./tree-cursor";
import { type Finding, verdictOf } from "./verdicts";

export interface Fault extends Finding {
  readonly step: Step;
  /** How many moves come before it. */
  readonly ply: number;
  /** The winning chances that it gave away, from 0 to 1. */
  readonly loss: number;
}

export interface Findings {
  /** The start and each position of the main line, as far as they have been judged, with White's chances. */
  readonly points: readonly { readonly fork: Fork; readonly chances: number }[];
  readonly faults: readonly Fault[];
  /** False once the main line has moves that the review never saw. */
  readonly complete: boolean;
}

const ROUGH = t(
  "Part of the engine could not be downloaded, so this review is rougher than usual. Review again when you are online.",
);

export class Review {
  /** From 0 to 1; null unless a review is under way. */
  readonly progress = signal<number | null>(null);
  readonly running = computed(() => this.progress.value !== null);
  readonly failure = signal<string | null>(null);
  /** Null until there has been a review. */
  readonly findings = computed(() => this.read(this.treeCursor.tree.watched));

  private closed = false;

  /** `ownGame` is given for a finished game in which the player had one side. */
  constructor(
    private readonly treeCursor: TreeCursor,
    readonly ownGame?: OwnGame,
  ) {}

  async start(): Promise<void> {
    const line = mainLine(this.treeCursor.tree.study.root);
    if (line.length === 0 || this.running.peek()) return;
    dismiss(ROUGH);
    this.failure.value = null;
    this.progress.value = 0;
    // Whoever had the worker lets go of it first.
    await Promise.resolve();
    try {
      const ended = await reviewGame(this, this.treeCursor.played(line), (share) => {
        this.progress.value = share;
      });
      const written = ended && (await this.write());
      if (written && this.ownGame && !this.closed)
        await noteOwnMistakes(this, this.treeCursor, this.ownGame, this.findings.peek()?.faults ?? []);
      if (!this.closed) announce(written ? t("The review is ready.") : t("The review is cancelled."));
      if (!this.closed && written && ended.isRough) notify(ROUGH);
    } catch (error) {
      this.failure.value = messageOf(error);
    }
    this.progress.value = null;
  }

  cancel(): void {
    if (this.running.peek()) stopThinking(this);
  }

  close(): void {
    this.closed = true;
    this.cancel();
  }

  /** The fault that gave away most: the player's own, if one side was theirs and it has any. */
  worstFault(player?: Colour): Fault | undefined {
    const faults = [...(this.findings.peek()?.faults ?? [])].sort((a, b) => b.loss - a.loss);
    return faults.find(({ step }) => step.move.piece.colour === player) ?? faults[0];
  }

  /** False if it is cancelled. The study may be edited while the worker has it, and is then sent again. */
  private async write(): Promise<boolean> {
    const { revision, study } = this.treeCursor.tree;
    const sent = revision.peek();
    const pgn = await annotateGame(this, writePgn(study));
    if (pgn === null) return false;
    if (revision.peek() !== sent) return this.write();
    this.treeCursor.adopt(readStudy(pgn));
    return true;
  }

  private read({ root, tags }: Study): Findings | null {
    const line = mainLine(root);
    const start = evaluationOf(root);
    const points = [{ fork: root, chances: start ? this.treeCursor.chances(start) : 0.5 }];
    const faults: Fault[] = [];
    for (const [ply, step] of line.entries()) {
      const evaluation = evaluationOf(step);
      if (!evaluation && !isMate(step.move)) break;
      const won = step.move.piece.colour === "white" ? 1 : 0;
      const chances = evaluation && !isMate(step.move) ? this.treeCursor.chances(evaluation) : won;
      const gain = chances - (points.at(-1)?.chances ?? chances);
      points.push({ fork: step, chances });
      const verdict = verdictOf(step);
      if (verdict) faults.push({ step, ply, loss: won ? -gain : gain, ...verdict });
    }
    // Scores alone, as engines leave them in their games, do not say that nobody went wrong.
    const reviewed = points.length > 1 && (faults.length > 0 || tags.has("OrreryReview"));
    return reviewed ? { points, faults, complete: points.length > line.length } : null;
  }
}
