import { opponentOf } from "orrery-chess/cells";
import type { Colour, Role } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { materialLead } from "../../state/board/material";
import type { MoveHistory } from "../../state/board/move-history";
import { keepAwake } from "../../state/browser/wake-lock";
import { PieceIcon } from "../../views/flat/piece-icon";

const BY_WORTH: readonly Role[] = ["queen", "rook", "bishop", "knight", "pawn"];
/** A name of more letters than this is set small, and may take two lines. */
const LONG_NAME = 15;
const LOW_MS = 10_000;
/** With more on the clock than this, nobody is sitting at the board. */
const LONGEST_SITTING_MS = 4 * 60 * 60 * 1000;

function clockText(ms: number): string {
  if (ms < LOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  // Translators: a clock, in days, hours and minutes. It has room for few letters.
  if (days > 0)
    return hours % 24 ? t("{days}d {hours}h", { days, hours: hours % 24 }) : t("{days}d", { days });
  if (hours >= 2) return t("{hours}h {minutes}m", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Clock({
  ms,
  colour,
  ticking,
}: {
  ms: number;
  colour: Colour;
  ticking: boolean;
}): JSX.Element {
  const isWatched = ticking && ms < LONGEST_SITTING_MS;
  useEffect(() => (isWatched ? keepAwake() : undefined), [isWatched]);
  return (
    <span
      class="clock"
      role="timer"
      aria-label={t("{colour} clock", { colour })}
      data-low={ms < LOW_MS}
      data-ticking={ticking}
    >
      {clockText(ms)}
    </span>
  );
}

function Captures({ history, colour }: { history: MoveHistory; colour: Colour }): JSX.Element | null {
  const roles = history.moves.value
    .slice(0, history.shownPly.value)
    .flatMap((move) => (move.captured && move.piece.colour === colour ? move.captured.piece.role : []))
    .sort((a, b) => BY_WORTH.indexOf(a) - BY_WORTH.indexOf(b));
  if (roles.length === 0) return null;
  return (
    <span
      class="captures"
      role="img"
      aria-label={t("Captured: {pieces}", {
        pieces: roles.map((piece) => t("{piece}", { piece })).join(", "),
      })}
    >
      {roles.map((role, index) => (
        <PieceIcon key={`${role}${index}`} colour={opponentOf(colour)} role={role} />
      ))}
    </span>
  );
}

interface PlayerProps {
  readonly history: MoveHistory;
  readonly colour: Colour;
  readonly place: "near" | "far";
  readonly name: string;
  /** These go before and after the name. */
  readonly mark?: ComponentChildren;
  readonly rating?: string;
  readonly note?: string;
  readonly playing: boolean;
  /** The clock. */
  readonly children?: ComponentChildren;
}

export function Player({
  history,
  colour,
  place,
  name,
  mark,
  rating,
  note,
  playing,
  children,
}: PlayerProps): JSX.Element {
  const toMove = playing && history.latest.value.turn === colour;
  const lead = materialLead(history.layout, history.shown.value, colour);
  return (
    <div class={`player ${place}`} data-to-move={toMove}>
      <span
        class="player-badge"
        role="img"
        aria-label={toMove ? t("{colour}, to move", { colour }) : t("{colour}", { colour })}
      >
        <PieceIcon colour={colour} role="king" />
      </span>
      <span class="player-words">
        <strong title={name} data-long={name.length > LONG_NAME}>
          {mark}
          <bdi>{name}</bdi>
        </strong>
        <span class="player-gains">
          {rating && <small class="soft">{rating}</small>}
          {note ? <small class="soft">{note}</small> : <Captures history={history} colour={colour} />}
          {lead && (
            <span class="player-lead" role="img" aria-label={t("{lead} in material", { lead })}>
              {lead}
            </span>
          )}
        </span>
      </span>
      {children}
    </div>
  );
}
