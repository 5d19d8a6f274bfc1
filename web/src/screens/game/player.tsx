import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import type { Colour, Role } from "../../core/types";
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
  if (hours >= 24) return `${Math.floor(hours / 24)}d${hours % 24 ? ` ${hours % 24}h` : ""}`;
  return hours >= 2 ? `${hours}h ${minutes % 60}m` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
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
      aria-label={`${colour} clock`}
      data-low={ms < LOW_MS}
      data-ticking={ticking}
    >
      {clockText(ms)}
    </span>
  );
}

function Captures({ sheet, colour }: { sheet: MoveHistory; colour: Colour }): JSX.Element | null {
  const roles = sheet.moves.value
    .slice(0, sheet.shownPly.value)
    .flatMap((move) => (move.captured && move.piece.colour === colour ? move.captured.piece.role : []))
    .sort((a, b) => BY_WORTH.indexOf(a) - BY_WORTH.indexOf(b));
  if (roles.length === 0) return null;
  return (
    <span class="captures" role="img" aria-label={`Captured: ${roles.join(", ")}`}>
      {roles.map((role, index) => (
        <PieceIcon key={`${role}${index}`} colour={opponentOf(colour)} role={role} />
      ))}
    </span>
  );
}

interface PlayerProps {
  readonly sheet: MoveHistory;
  readonly colour: Colour;
  readonly place: "near" | "far";
  readonly name: string;
  readonly note?: string;
  readonly playing: boolean;
  /** The clock. */
  readonly children?: ComponentChildren;
}

export function Player({ sheet, colour, place, name, note, playing, children }: PlayerProps): JSX.Element {
  const toMove = playing && sheet.latest.value.turn === colour;
  const lead = materialLead(sheet.layout, sheet.shown.value, colour);
  return (
    <div class={`player ${place}`} data-to-move={toMove}>
      <span class="player-badge" role="img" aria-label={toMove ? `${colour}, to move` : colour}>
        <PieceIcon colour={colour} role="king" />
      </span>
      <span class="player-words">
        <strong title={name} data-long={name.length > LONG_NAME}>
          <bdi>{name}</bdi>
        </strong>
        <span class="player-gains">
          {note ? <small class="soft">{note}</small> : <Captures sheet={sheet} colour={colour} />}
          {lead && (
            <span class="player-lead" role="img" aria-label={`${lead} in material`}>
              {lead}
            </span>
          )}
        </span>
      </span>
      {children}
    </div>
  );
}
