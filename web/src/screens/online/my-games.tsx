// The online games whose seats this browser holds, with those that wait for its move first.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import type { Colour } from "../../core/types";
import { ask, listen } from "../../state/online/connection";
import type { GameState } from "../../state/online/protocol";
import { loadSeats, newSeat, saveSeat } from "../../state/online/seats";
import { clockWords, isLong, momentWords } from "../../state/online/words";
import { linkTo } from "../../state/router";
import { capitalised, TITLES } from "../../state/words";
import { Picture } from "../parts/board-view";
import { useIllustration } from "../parts/use-illustration";

export interface OwnGame {
  readonly state: GameState;
  readonly colour: Colour;
}

const REFRESH_MS = 10_000;
/** The server's limit for one request. */
const IDS_AT_ONCE = 100;
const FINISHED_SHOWN = 10;

export const isOwnTurn = ({ state, colour }: OwnGame): boolean =>
  state.status === "playing" && state.turn === colour;
export const isFinished = ({ state }: OwnGame): boolean => state.status === "over";
const urgency = (game: OwnGame): number => (isOwnTurn(game) ? 0 : isFinished(game) ? 2 : 1);

async function fetchOwnGames(): Promise<OwnGame[]> {
  const seats = new Map(loadSeats().map((seat) => [seat.game, seat]));
  const games: OwnGame[] = [];
  const ids = [...seats.keys()];
  for (let batch = ids.splice(0, IDS_AT_ONCE); batch.length > 0; batch = ids.splice(0, IDS_AT_ONCE)) {
    for (const state of (await ask("games", { games: batch })).games) {
      const seat = seats.get(state.game);
      if (!seat?.colour || (state.status === "over" && !(state.players.white && state.players.black)))
        continue;
      games.push({ state, colour: seat.colour });
      // A rematch may have been accepted while this player was away.
      if (!state.next || seats.has(state.next)) continue;
      const rematch = newSeat(state.next, seat.secret, opponentOf(seat.colour));
      saveSeat(rematch);
      seats.set(rematch.game, rematch);
      ids.push(rematch.game);
    }
  }
  return games.sort((a, b) => urgency(a) - urgency(b) || b.state.created - a.state.created);
}

/** It connects only if there is a seat to ask about. */
export function useOwnGames(): readonly OwnGame[] {
  const [games, setGames] = useState<readonly OwnGame[]>([]);
  useEffect(() => {
    if (loadSeats().length === 0) return;
    const refresh = (): void => void fetchOwnGames().then(setGames, () => undefined);
    const timer = setInterval(refresh, REFRESH_MS);
    const stop = listen({ opened: refresh });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
  return games;
}

function stateWords(game: OwnGame): string {
  const { status, sentence, deadline, winner } = game.state;
  if (status === "waiting") return "Waiting for an opponent";
  // Nobody remembers which colour they had.
  const outcome = winner === game.colour ? "You won" : "You lost";
  if (status === "over") return winner ? sentence.replace(`${capitalised(winner)} wins`, outcome) : sentence;
  const due = deadline !== null && isLong(game.state) ? `, by ${momentWords(deadline)}` : "";
  return `${isOwnTurn(game) ? "Your move" : "Their move"}${due}`;
}

function Row({ game }: { game: OwnGame }): JSX.Element {
  const { state, colour } = game;
  const position = useIllustration({ ...state.setup, fen: state.fen });
  const scene = useMemo(() => ({ ...position, orientation: colour }), [position, colour]);
  const opponent = state.players[opponentOf(colour)]?.name;
  return (
    <li data-due={isOwnTurn(game)}>
      <a href={linkTo("online", state.game)}>
        <Picture scene={scene} />
        <span>
          <strong>{stateWords(game)}</strong>
          <span>{TITLES[state.setup.variant]}</span>
          <small class="soft">
            {opponent && `Against ${opponent} · `}
            {clockWords(state.clock)}
          </small>
        </span>
      </a>
    </li>
  );
}

export function MyGames({ title, games }: { title: string; games: readonly OwnGame[] }): JSX.Element | null {
  const [older, setOlder] = useState(FINISHED_SHOWN);
  const shown = games.filter((game) => urgency(game) < 2).length + older;
  if (games.length === 0) return null;
  return (
    <section class="online-section" aria-label={title}>
      <h2>{title}</h2>
      <ul class="games">
        {games.slice(0, shown).map((game) => (
          <Row key={game.state.game} game={game} />
        ))}
      </ul>
      {games.length > shown && (
        <button type="button" class="button" onClick={() => setOlder(older + FINISHED_SHOWN)}>
          Show older games
        </button>
      )}
    </section>
  );
}
