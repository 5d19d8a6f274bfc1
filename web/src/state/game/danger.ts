// Help with seeing danger, in a game against the computer or at one screen.
import { computed, signal } from "@preact/signals";
import { cellName, levelName, levelOf, opponentOf, squareName } from "orrery-chess/cells";
import { THREAT_KINDS, type Threat } from "orrery-chess/threats";
import type { Cell, Move, Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { DangerMark } from "../board/scene";
import { tapOrClick } from "../board/view-input";
import { announce } from "../notices";
import { changeSettings, settings } from "../settings";
import { isMate, moveWords } from "../text";
import type { LocalGame } from "./local-game";
import { ownColour } from "./record";

/** Up to this level the help is on, until the player says otherwise. */
const HELPED_UP_TO_LEVEL = 3;

const isArrival = ({ kind }: Threat): boolean => kind === "arrival" || kind === "checkingArrival";
const rank = ({ kind }: Threat): number => THREAT_KINDS.indexOf(kind);

/** `way` is "across the seam" and the like, or empty. */
const argsOf = ({ piece, from, captured, routes: [route] }: Move, variant: Variant) => ({
  colour: piece.colour,
  piece: piece.role,
  cell: cellName(from, variant),
  victim: captured?.piece.role ?? "",
  square: captured ? squareName(captured.cell) : "",
  way: route?.way ?? "",
});

/** "The bishop on f8 takes it, across the seam." */
export function warningWords(move: Move, reply: Move, variant: Variant): string {
  if (isMate(reply) || !reply.captured) return t("That allows mate: {move}.", { move: moveWords(reply) });
  const args = argsOf(reply, variant);
  if (reply.captured.cell === move.to)
    return args.way
      ? t("The {piece} on {cell} takes it, {way}.", args)
      : t("The {piece} on {cell} takes it.", args);
  return args.way
    ? t("The {piece} on {cell} takes your {victim} on {square}, {way}.", args)
    : t("The {piece} on {cell} takes your {victim} on {square}.", args);
}

function oneThreatWords({ kind, cell, move }: Threat, variant: Variant): string {
  const args = { ...argsOf(move, variant), level: levelName(levelOf(cell)) };
  switch (kind) {
    case "arrival":
      return t(
        "{colour, select, white {White} other {Black}}'s {piece} on {cell} can arrive here on level {level}.",
        args,
      );
    case "checkingArrival":
      return t(
        "{colour, select, white {White} other {Black}}'s {piece} on {cell} can arrive here on level {level}, with check.",
        args,
      );
    case "loose":
      return args.way
        ? t("The {piece} on {cell} can win the {victim} on {square}, {way}.", args)
        : t("The {piece} on {cell} can win the {victim} on {square}.", args);
    case "attacked":
      return args.way
        ? t("The {piece} on {cell} attacks the {victim} on {square}, {way}, but it is guarded.", args)
        : t("The {piece} on {cell} attacks the {victim} on {square}, but it is guarded.", args);
  }
}

/** For the threats on one cell, the gravest first. */
export function threatWords([first, ...others]: readonly Threat[], variant: Variant): string {
  if (!first) return "";
  const words = oneThreatWords(first, variant);
  if (!isArrival(first) || others.length === 0) return words;
  return `${words} ${t("So can {count, plural, one {one other piece} other {# other pieces}}.", { count: others.length })}`;
}

export class Danger {
  /** A friend who plays by link would not know of the help, and a rated game has none. */
  readonly isOffered: boolean;
  readonly isOn = computed(() => this.isOffered && (settings.value.danger ?? this.isGentle));
  readonly marks = computed((): ReadonlyMap<Cell, DangerMark> => {
    const markOf = ({ kind, move }: Threat): DangerMark =>
      move.piece.colour === this.side.value ? "prize" : kind;
    return new Map([...this.threats.value].reverse().map((threat) => [threat.cell, markOf(threat)]));
  });
  /** What the marks mean: said when they are switched on, and at the start of a game. */
  readonly explanation = computed((): string => {
    if (!this.isOn.value || this.game.shownPly.value !== this.explainedPly.value) return "";
    return tapOrClick(
      t("Danger shows in pink: tap a mark to see why."),
      t("Danger shows in pink: click a mark to see why."),
    );
  });

  private readonly explainedPly = signal(0);
  private readonly side = computed(() => ownColour(this.game.record.peek()) ?? this.game.shown.value.turn);
  private readonly isGentle: boolean;
  /** The gravest first. Of the player's own threats, only those that win something are worth a mark. */
  private readonly threats = computed((): readonly Threat[] => {
    const { game } = this;
    if (!this.isOn.value || (game.standing.value.over && game.isLive.value)) return [];
    const { pieces } = game.shown.value;
    const opponent = opponentOf(this.side.value);
    return game
      .threats()
      .filter((threat) => threat.kind === "loose" || threat.move.piece.colour === opponent)
      .filter((threat) => !isArrival(threat) || !pieces.has(threat.cell))
      .sort((a, b) => rank(b) - rank(a));
  });

  constructor(private readonly game: LocalGame) {
    const { post, computer, rated } = game.record.peek();
    this.isOffered = !post && !rated;
    this.isGentle = computer !== null && computer.level <= HELPED_UP_TO_LEVEL;
  }

  toggle(): void {
    changeSettings({ danger: !this.isOn.peek() });
    this.explainedPly.value = this.game.shownPly.peek();
    announce(this.isOn.peek() ? t("Pieces in danger are marked.") : t("Danger is hidden."));
  }

  /** One for each piece that threatens the cell, the gravest first. */
  threatsOn(cell: Cell | null): Threat[] {
    const here = this.threats.value.filter((threat) => threat.cell === cell);
    return here.filter(({ move }, index) => here.findIndex((each) => each.move.from === move.from) === index);
  }

  refute(move: Move): Move | null {
    return this.isOn.peek() && settings.peek().warn ? this.game.refutation(move) : null;
  }
}
