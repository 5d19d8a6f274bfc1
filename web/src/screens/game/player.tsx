import type { JSX } from "preact";
import { opponentOf } from "../../core/cells";
import type { Colour, Role } from "../../core/types";
import type { Match } from "../../state/match";
import { playerName } from "../../state/words";
import { PieceIcon } from "../../views/flat/piece-icon";

const BY_WORTH: readonly Role[] = ["queen", "rook", "bishop", "knight", "pawn"];
const LOW_MS = 10_000;

function clockText(ms: number): string {
  if (ms < LOW_MS) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Clock({ match, colour }: { match: Match; colour: Colour }): JSX.Element {
  const ms = match.clockMs.value[colour];
  return (
    <span
      class="clock"
      role="timer"
      aria-label={`${colour} clock`}
      data-low={ms < LOW_MS}
      data-ticking={match.standing.value.ticking === colour}
    >
      {clockText(ms)}
    </span>
  );
}

function Captures({ match, colour }: { match: Match; colour: Colour }): JSX.Element | null {
  const roles = match.moves.value
    .slice(0, match.shownPly.value)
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

export function Player({
  match,
  colour,
  place,
}: {
  match: Match;
  colour: Colour;
  place: "near" | "far";
}): JSX.Element {
  const record = match.record.value;
  const toMove = !match.standing.value.over && match.latest.value.turn === colour;
  return (
    <div class={`player ${place}`} data-to-move={toMove}>
      <span class="player-badge" role="img" aria-label={toMove ? `${colour}, to move` : colour}>
        <PieceIcon colour={colour} role="king" />
      </span>
      <span class="player-words">
        <strong>{playerName(record, colour)}</strong>
        <Captures match={match} colour={colour} />
      </span>
      {record.clock && <Clock match={match} colour={colour} />}
    </div>
  );
}
