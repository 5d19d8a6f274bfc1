// Saves an open analysis as it changes, and keeps its address such that a reload carries on from there.
import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { writePgn } from "../../core/pgn";
import type { Colour } from "../../core/types";
import { newId } from "../game/saved-games";
import { messageOf, notify, notifyOnce, withdraw } from "../notices";
import { path, renameTo } from "../router";
import { askToPersist } from "../storage/storage";
import { isKept, loadAnalysis, type SavedAnalysis, saveAnalysis } from "./saved-analyses";
import type { TreeCursor } from "./tree-cursor";

/** A long study is not written out for every letter of a comment. */
const SAVE_DELAY_MS = 400;

/** An address that ends with this step begins a review. */
const REVIEW = "review";

export const asksForReview = (steps: readonly string[]): boolean =>
  steps.length > 2 && steps.at(-1) === REVIEW;

export class Autosave {
  private address: readonly string[];
  private savedRevision: number;
  private complaint = "";
  private timer: number | undefined;
  private readonly closing = new AbortController();
  private readonly stopWatching: () => void;
  private readonly stopRenaming: () => void;

  /** `kept` is the stored copy as this tab last saw it, if there is one. */
  constructor(
    private readonly explorer: TreeCursor,
    private readonly orientation: ReadonlySignal<Colour>,
    private readonly reviewing: ReadonlySignal<boolean>,
    private kept: SavedAnalysis | null,
  ) {
    const { revision } = explorer.tree;
    this.savedRevision = revision.peek();
    const visit = path.peek();
    this.address = asksForReview(visit) ? visit.slice(0, -1) : visit;
    this.stopRenaming = effect(() => {
      if (path.value === visit) this.rename(reviewing.value);
    });
    this.stopWatching = effect(() => {
      // The next screen may list this analysis, and is drawn before this one is taken down.
      if (path.value !== visit) return untracked(() => this.close());
      if (revision.value === this.savedRevision) return;
      // The first change is saved at once, since it gives the page the address that a reload will ask for.
      if (this.kept) this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
      else untracked(() => this.save());
    });
    const untilClosed = { signal: this.closing.signal };
    addEventListener("pagehide", () => this.save(), untilClosed);
    document.addEventListener("visibilitychange", () => this.save(), untilClosed);
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    this.stopWatching();
    this.stopRenaming();
    this.closing.abort();
    this.save();
  }

  private rename(reviewing: boolean): void {
    renameTo(...this.address, ...(reviewing ? [REVIEW] : []));
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { tree, step } = this.explorer;
    const stored = this.kept && loadAnalysis(this.kept.id);
    const untouched = isKept(stored) && stored.pgn === this.kept?.pgn;
    const view = {
      shown: tree.entries.peek().findIndex((entry) => entry.step === step.peek()) + 1,
      orientation: this.orientation.peek(),
    };
    if (tree.revision.peek() === this.savedRevision) {
      if (untouched) saveAnalysis({ ...stored, ...view });
      return;
    }
    try {
      const pgn = writePgn(tree.study);
      const clashes = stored !== null && !untouched;
      const id = this.kept && !clashes ? this.kept.id : newId();
      this.address = ["analysis", id];
      if (id !== this.kept?.id && !this.closing.signal.aborted) this.rename(this.reviewing.peek());
      if (clashes)
        notify("This analysis was also changed in another tab. Both are kept in your games.", "next screen");
      this.kept = { id, updated: Date.now(), changed: true, pgn, ...view };
      this.savedRevision = tree.revision.peek();
      saveAnalysis(this.kept);
      askToPersist();
      withdraw(this.complaint);
    } catch (error) {
      this.complaint = `The latest changes to this analysis cannot be kept. ${messageOf(error)}`;
      notifyOnce(this.complaint, "next screen");
    }
  }
}
