// The opening explorer of an analysis board: the tree's lines in the position shown.
import { batch, computed, signal } from "@preact/signals";
import { isUnusual } from "orrery-chess/unusual-options";
import { messageOf } from "../notices";
import { fetchedOpenings, fetchOpenings, hasOpenings, type OpeningLine, type OpeningTree } from "./openings";
import type { TreeCursor } from "./tree-cursor";

/** An analysis board's address ends with this step while the explorer is open. */
export const EXPLORER = "openings";

export const asksForExplorer = (steps: readonly string[]): boolean =>
  steps.length > 2 && steps.at(-1) === EXPLORER;

export class Explorer {
  readonly hasOwnOptions: boolean;
  readonly isOpen = signal(false);
  readonly failure = signal<string | null>(null);

  /** The best first. Undefined while it is closed, or has no tree. */
  readonly lines = computed((): readonly OpeningLine[] | undefined =>
    this.isOpen.value ? this.tree.value?.linesFrom(this.treeCursor.shown.value.fen) : undefined,
  );

  private readonly tree = signal<OpeningTree | undefined>(undefined);
  /** The study's revision, until something but a press on a line changes it. */
  private browsedRevision: number;

  constructor(private readonly treeCursor: TreeCursor) {
    this.hasOwnOptions = isUnusual(treeCursor.tree.study.setup);
    this.browsedRevision = treeCursor.tree.revision.peek();
  }

  /** Also tries again after a failure. */
  async open(): Promise<void> {
    const { variant } = this.treeCursor.layout;
    if (!hasOpenings(variant)) return;
    this.isOpen.value = true;
    this.failure.value = null;
    if (this.hasOwnOptions) return;
    try {
      this.tree.value = fetchedOpenings(variant) ?? (await fetchOpenings(variant));
    } catch (error) {
      this.failure.value = messageOf(error);
    }
  }

  close(): void {
    this.isOpen.value = false;
  }

  play(uci: string): void {
    const wasOnlyBrowsed = this.isOnlyBrowsed();
    batch(() => {
      this.treeCursor.play(uci);
      if (wasOnlyBrowsed) this.browsedRevision = this.treeCursor.tree.revision.peek();
    });
  }

  /** Whether the player has done no more to the study than look up lines. */
  isOnlyBrowsed(): boolean {
    return this.browsedRevision === this.treeCursor.tree.revision.peek();
  }
}
