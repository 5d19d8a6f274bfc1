// Plays through the line that is shown, until it ends or someone goes to another position.
import { signal } from "@preact/signals";
import type { Fork } from "orrery-chess/study";
import { proseOf } from "./notes";
import type { TreeCursor } from "./tree-cursor";

/** Time for a piece to travel and the globe to turn after it. */
const MOVE_MS = 1500;
const READING_MS_PER_CHARACTER = 50;
const LONGEST_STAY_MS = 6000;

const stayOn = ({ comments }: Fork): number =>
  Math.min(LONGEST_STAY_MS, MOVE_MS + READING_MS_PER_CHARACTER * proseOf(comments).length);

export class Autoplay {
  readonly playing = signal(false);

  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Where it last went. Any other position is someone else's doing. */
  private reached: Fork | undefined;
  private readonly stopWatching: () => void;

  constructor(private readonly treeCursor: TreeCursor) {
    this.stopWatching = treeCursor.fork.subscribe((fork) => fork === this.reached || this.pause());
  }

  close(): void {
    this.pause();
    this.stopWatching();
  }

  /** At the end of a line, it begins again from the start. */
  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.show(this.next() ?? this.treeCursor.tree.study.root);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  private next(): Fork | undefined {
    return this.treeCursor.fork.peek().children[0];
  }

  private show(fork: Fork): void {
    this.reached = fork;
    this.treeCursor.show(fork);
    this.playing.value = this.next() !== undefined;
    // The next move may have been deleted by then, in another tab.
    if (this.playing.peek()) this.timer = setTimeout(() => this.show(this.next() ?? fork), stayOn(fork));
  }
}
