// The list of a player's online games.

import { opponentOf } from "orrery-chess/cells";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t, tx } from "../../core/messages";
import { momentWords } from "../../state/locale";
import { offerTitle } from "../../state/online/offers";
import { isChallenged, isFinished, isOwnTurn, type OwnGame } from "../../state/online/own-games";
import { endingWords, isLong, termsWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { titleOf } from "../../variants";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { ServerWait } from "./connection-badge";
import { Name } from "./name";
import { useOwnGames } from "./use-own-games";

const FINISHED_SHOWN = 10;

function stateWords(game: OwnGame): string {
  const { status, deadline, winner } = game.state;
  if (status === "waiting")
    return isChallenged(game) ? t("You are challenged") : t("Waiting for an opponent");
  if (status === "over") {
    // Nobody remembers which colour they had.
    const outcome = winner && (winner === game.colour ? t("You won") : t("You lost"));
    return [outcome, endingWords(game.state)].filter(Boolean).join(" · ");
  }
  if (deadline === null || !isLong(game.state)) return isOwnTurn(game) ? t("Your move") : t("Their move");
  const due = { moment: momentWords(deadline) };
  return isOwnTurn(game) ? t("Your move, by {moment}", due) : t("Their move, by {moment}", due);
}

function Row({ game }: { game: OwnGame }): JSX.Element {
  const { state, colour } = game;
  const position = useIllustration({ ...state.setup, fen: state.fen });
  const scene = useMemo(() => ({ ...position, orientation: colour }), [position, colour]);
  const opponent = state.players[opponentOf(colour)] ?? state.challenged;
  return (
    <li data-due={isOwnTurn(game) || isChallenged(game)}>
      <a href={linkTo("online", state.game)}>
        <Picture scene={scene} />
        <span>
          <strong>{stateWords(game)}</strong>
          <span>{[titleOf(state.setup.variant), offerTitle(state, colour)].filter(Boolean).join(" · ")}</span>
          <small class="soft">
            {opponent?.name && [
              tx("Against <name></name>", { name: () => <Name key="name" person={opponent} /> }),
              " · ",
            ]}
            {termsWords(state)}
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
          {t("Show older games")}
        </button>
      )}
    </section>
  );
}

/** For the screen that lists every kind of game. */
export function OnlineGames(): JSX.Element {
  const games = useOwnGames();
  if (games) return <MyGames title={t("Online")} games={games} />;
  return (
    <section class="online-section" aria-label={t("Online")}>
      <h2>{t("Online")}</h2>
      <ServerWait />
    </section>
  );
}
