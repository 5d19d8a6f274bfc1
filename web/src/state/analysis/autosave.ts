// Saves an open analysis as it changes, and keeps its address such that a reload carries on from there.

import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { t } from "../../core/messages";
import { writePgn } from "../../core/pgn";
import type { Colour } from "../../core/types";
import { newId } from "../game/saved-games";
import { messageOf, notify, notifyOnce, withdraw } from "../notices";
import { path, renameTo } from "../router";
import { askToPersist } from "../storage/storage";
import { isReadable, loadAnalysis, type SavedAnalysis, saveAnalysis } from "./saved-analyses";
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
  private failure = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly closing = new AbortController();
  private readonly stopWatching: () => void;
  private readonly stopRenaming: () => void;

  /** `saved` is the stored copy as this tab last saw it, if there is one. */
  constructor(
    private readonly treeCursor: TreeCursor,
    private readonly orientation: ReadonlySignal<Colour>,
    private readonly reviewing: ReadonlySignal<boolean>,
    private saved: SavedAnalysis | null,
  ) {
    const { revision } = treeCursor.tree;
    this.savedRevision = revision.peek();
    const opened = path.peek();
    this.address = asksForReview(opened) ? opened.slice(0, -1) : opened;
    this.stopRenaming = effect(() => {
      if (path.value === opened) this.rename(reviewing.value);
    });
    this.stopWatching = effect(() => {
      // The next screen may list this analysis, and is drawn before this one is taken down.
      if (path.value !== opened) return untracked(() => this.close());
      if (revision.value === this.savedRevision) return;
      // The first change is saved at once, since it gives the page the address that a reload will ask for.
      if (this.saved) this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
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
    const { tree, step } = this.treeCursor;
    const stored = this.saved && loadAnalysis(this.saved.id);
    const untouched = isReadable(stored) && stored.pgn === this.saved?.pgn;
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
      const id = this.saved && !clashes ? this.saved.id : newId();
      this.address = ["analysis", id];
      if (id !== this.saved?.id && !this.closing.signal.aborted) this.rename(this.reviewing.peek());
      if (clashes)
        notify(
          t("This analysis was also changed in another tab. Both are kept in your games."),
          "next-screen",
        );
      this.saved = { id, updated: Date.now(), changed: true, pgn, ...view };
      this.savedRevision = tree.revision.peek();
      saveAnalysis(this.saved);
      askToPersist();
      withdraw(this.failure);
    } catch (error) {
      this.failure = `${t("The latest changes to this analysis cannot be kept.")} ${messageOf(error)}`;
      notifyOnce(this.failure, "next-screen");
    }
  }
}
