// Help with seeing danger, in a game against the computer or at one screen.
import { computed, signal } from "@preact/signals";
import { cellName, levelName, levelOf, opponentOf, squareName } from "../../core/cells";
import { THREAT_KINDS, type Threat } from "../../core/threats";
import type { Cell, Move, Variant } from "../../core/types";
import type { DangerMark } from "../board/scene";
import { tapOrClick } from "../board/view-input";
import { announce } from "../notices";
import { changeSettings, settings } from "../settings";
import { capitalised, isMate, moveWords } from "../text";
import type { LocalGame } from "./local-game";
import { ownColour } from "./record";

/** Up to this level the help is on, until the player says otherwise. */
const HELPED_UP_TO_LEVEL = 3;

const isArrival = ({ kind }: Threat): boolean => kind === "arrival" || kind === "checkingArrival";
const rank = ({ kind }: Threat): number => THREAT_KINDS.indexOf(kind);
const wayOf = ({ routes: [route] }: Move): string => (route?.way ? `, ${route.way}` : "");
const moverOf = (move: Move, variant: Variant): string =>
  `${move.piece.role} on ${cellName(move.from, variant)}`;

/** "The bishop on f8 takes it, across the seam." */
export function warningWords(move: Move, reply: Move, variant: Variant): string {
  if (isMate(reply) || !reply.captured) return `That allows mate: ${moveWords(reply, variant)}.`;
  const { piece, cell } = reply.captured;
  const victim = cell === move.to ? "it" : `your ${piece.role} on ${squareName(cell)}`;
  return `The ${moverOf(reply, variant)} takes ${victim}${wayOf(reply)}.`;
}

/** For the threats on one cell, the gravest first. */
export function threatWords([first, ...others]: readonly Threat[], variant: Variant): string {
  if (!first) return "";
  const { kind, cell, move } = first;
  const more =
    others.length > 0
      ? ` So can ${others.length === 1 ? "one other piece" : `${others.length} other pieces`}.`
      : "";
  if (isArrival(first)) {
    const place = `level ${levelName(levelOf(cell))}${kind === "checkingArrival" ? ", with check" : ""}`;
    return `${capitalised(move.piece.colour)}'s ${moverOf(move, variant)} can arrive here on ${place}.${more}`;
  }
  const victim = `${move.captured?.piece.role} on ${squareName(cell)}`;
  return kind === "loose"
    ? `The ${moverOf(move, variant)} can win the ${victim}${wayOf(move)}.`
    : `The ${moverOf(move, variant)} attacks the ${victim}${wayOf(move)}, but it is guarded.`;
}

export class Danger {
  /** A friend who plays by link would not know of the help. */
  readonly isOffered: boolean;
  readonly isOn = computed(() => this.isOffered && (settings.value.danger ?? this.isGentle));
  readonly marks = computed((): ReadonlyMap<Cell, DangerMark> => {
    const markOf = ({ kind, move }: Threat): DangerMark =>
      move.piece.colour === this.side.value ? "prize" : kind;
    return new Map([...this.threats.value].reverse().map((threat) => [threat.cell, markOf(threat)]));
  });
  /** What the marks mean: said when they are switched on, and at the start of a game. */
  readonly explanation = computed((): string => {
    if (!this.isOn.value || this.match.shownPly.value !== this.explainedPly.value) return "";
    return tapOrClick(
      "Danger shows in pink: tap a mark to see why.",
      "Danger shows in pink: click a mark to see why.",
    );
  });

  private readonly explainedPly = signal(0);
  private readonly side = computed(() => ownColour(this.match.record.peek()) ?? this.match.shown.value.turn);
  private readonly isGentle: boolean;
  /** The gravest first. Of the player's own threats, only those that win something are worth a mark. */
  private readonly threats = computed((): readonly Threat[] => {
    const { match } = this;
    if (!this.isOn.value || (match.standing.value.over && match.isLive.value)) return [];
    const { pieces } = match.shown.value;
    const opponent = opponentOf(this.side.value);
    return match
      .threats()
      .filter((threat) => threat.kind === "loose" || threat.move.piece.colour === opponent)
      .filter((threat) => !isArrival(threat) || !pieces.has(threat.cell))
      .sort((a, b) => rank(b) - rank(a));
  });

  constructor(private readonly match: LocalGame) {
    const { post, computer } = match.record.peek();
    this.isOffered = !post;
    this.isGentle = computer !== null && computer.level <= HELPED_UP_TO_LEVEL;
  }

  toggle(): void {
    changeSettings({ danger: !this.isOn.peek() });
    this.explainedPly.value = this.match.shownPly.peek();
    announce(this.isOn.peek() ? "Pieces in danger are marked." : "Danger is hidden.");
  }

  /** One for each piece that threatens the cell, the gravest first. */
  threatsOn(cell: Cell | null): Threat[] {
    const here = this.threats.value.filter((threat) => threat.cell === cell);
    return here.filter(({ move }, index) => here.findIndex((each) => each.move.from === move.from) === index);
  }

  refute(move: Move): Move | null {
    return this.isOn.peek() && settings.peek().warn ? this.match.refutation(move) : null;
  }
}
