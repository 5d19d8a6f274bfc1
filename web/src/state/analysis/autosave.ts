// Saves an open analysis as it changes, and keeps its address such that a reload carries on from there.
// It also takes up what another tab has saved.

import { batch, effect, signal, untracked } from "@preact/signals";
import { readStudy, writePgn } from "orrery-chess/pgn";
import { t } from "../../core/messages";
import { newId } from "../game/saved-games";
import { messageOf, notify, notifyOnce, withdraw } from "../notices";
import { path, renameTo } from "../router";
import { askToPersist } from "../storage/storage";
import type { Analysis, Viewpoint } from "./analysis";
import { asksForExplorer, EXPLORER } from "./explorer";
import {
  isReadable,
  loadAnalysis,
  makeRoomForUnchanged,
  type SavedAnalysis,
  saveAnalysis,
  watchAnalyses,
} from "./saved-analyses";

/** A long study is not written out for every letter of a comment. */
const SAVE_DELAY_MS = 400;

/** An address that ends with this step begins a review. */
const REVIEW = "review";

export const asksForReview = (steps: readonly string[]): boolean =>
  steps.length > 2 && steps.at(-1) === REVIEW;

export class Autosave {
  /** Another tab has deleted it, and nothing is saved unless the player asks to `keep` it. */
  readonly deleted = signal(false);

  private address: readonly string[];
  private savedRevision: number | null;
  private savedView: Viewpoint;
  private failure = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly closing = new AbortController();
  private readonly stopWatching: () => void;
  private readonly stopRenaming: () => void;

  /** `saved` is the stored copy as this tab last saw it, if there is one. */
  constructor(
    private readonly analysis: Analysis,
    private saved: SavedAnalysis | null,
  ) {
    const { revision } = analysis.treeCursor.tree;
    this.savedRevision = revision.peek();
    this.savedView = analysis.viewpoint();
    const opened = path.peek();
    this.address = asksForReview(opened) || asksForExplorer(opened) ? opened.slice(0, -1) : opened;
    if (asksForExplorer(opened)) analysis.explorer.open();
    this.stopRenaming = effect(() => {
      if (path.value === opened) this.rename();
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
    // A tab that the browser had frozen is not told what changed meanwhile.
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.save() : this.catchUp()),
      untilClosed,
    );
    watchAnalyses(() => this.catchUp(), this.closing.signal);
  }

  close(): void {
    if (this.closing.signal.aborted) return;
    this.stopWatching();
    this.stopRenaming();
    this.closing.abort();
    this.save();
  }

  /** Saves it again after it was deleted. */
  keep(): void {
    this.saved &&= { ...this.saved, changed: false };
    this.savedRevision = null;
    this.save(true);
  }

  private rename(): void {
    const { review, explorer } = this.analysis;
    const [name = "", subject = this.analysis.layout.variant, ...rest] = this.address;
    const activity = review.running.value ? [REVIEW] : explorer.isOpen.value ? [EXPLORER] : [];
    renameTo(name, subject, ...rest, ...activity);
  }

  /** The stored copy as it is now. One that was never changed may simply have made room for newer ones. */
  private load(): ReturnType<typeof loadAnalysis> {
    const stored = this.saved && loadAnalysis(this.saved.id);
    this.deleted.value = stored === null && Boolean(this.saved?.changed);
    return stored;
  }

  /** Changes of this tab's own that are still to be saved are left for `save`, which keeps both versions. */
  private catchUp(): void {
    const { treeCursor, retry } = this.analysis;
    const { revision, deletions } = treeCursor.tree;
    const stored = this.load();
    if (!isReadable(stored) || revision.peek() !== this.savedRevision) return;
    try {
      const study = stored.pgn === this.saved?.pgn ? null : readStudy(stored.pgn);
      this.saved = stored;
      if (!study) return;
      batch(() => {
        retry.end();
        // What they were deleted from may be gone.
        deletions.value = [];
        treeCursor.adopt(study);
        this.savedRevision = revision.peek();
      });
    } catch {
      // A copy that cannot be read is left alone, and the next change here is saved beside it.
    }
  }

  private save(listed = this.saved?.changed || !this.analysis.explorer.isOnlyBrowsed()): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const stored = this.load();
    if (this.deleted.peek()) return;
    const { tree } = this.analysis.treeCursor;
    const untouched = isReadable(stored) && stored.pgn === this.saved?.pgn;
    const view = this.analysis.viewpoint();
    const hasMoved = JSON.stringify(view) !== JSON.stringify(this.savedView);
    this.savedView = view;
    if (tree.revision.peek() === this.savedRevision) {
      // An idle tab writes nothing, since it might not yet have been told of another's last change.
      if (untouched && hasMoved) saveAnalysis({ ...stored, ...view });
      return;
    }
    try {
      const pgn = writePgn(tree.study);
      const clashes = stored !== null && !untouched && !(isReadable(stored) && stored.pgn === pgn);
      const id = this.saved && !clashes ? this.saved.id : newId();
      this.address = ["analysis", id];
      if (id !== this.saved?.id && !this.closing.signal.aborted) this.rename();
      if (clashes)
        notify(
          t("This analysis was also changed in another tab. Both are kept in your games."),
          "next-screen",
        );
      this.saved = { ...this.saved, id, updated: Date.now(), changed: listed || clashes, pgn, ...view };
      this.savedRevision = tree.revision.peek();
      saveAnalysis(this.saved);
      if (this.saved.changed) askToPersist();
      else if (stored === null) makeRoomForUnchanged(id);
      withdraw(this.failure);
    } catch (error) {
      this.failure = `${t("The latest changes to this analysis cannot be kept.")} ${messageOf(error)}`;
      notifyOnce(this.failure, "next-screen");
    }
  }
}
