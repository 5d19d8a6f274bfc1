// The list of a player's online games.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { offerTitle } from "../../state/online/offers";
import { isFinished, isOwnTurn, type OwnGame } from "../../state/online/own-games";
import { clockWords, isLong, momentWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { capitalised, TITLES } from "../../state/text";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { ServerWait } from "./connection-badge";
import { useOwnGames } from "./use-own-games";

const FINISHED_SHOWN = 10;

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
          <span>{[TITLES[state.setup.variant], offerTitle(state, colour)].filter(Boolean).join(" · ")}</span>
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
  const shown = games.filter((game) => !isFinished(game)).length + older;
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

/** For the screen that lists every kind of game. */
export function OnlineGames(): JSX.Element {
  const games = useOwnGames();
  if (games) return <MyGames title="Online" games={games} />;
  return (
    <section class="online-section" aria-label="Online">
      <h2>Online</h2>
      <ServerWait />
    </section>
  );
}
