// Other people's games, as small boards.

import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import type { GameSummary } from "../../state/online/site-protocol";
import { termsWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { resultWords, signed } from "../../state/text";
import { descriptorOf } from "../../variants";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { Name } from "./name";

function Side({ game, colour }: { game: GameSummary; colour: Colour }): JSX.Element {
  const player = game.players[colour] ?? { name: null };
  return (
    <span>
      <span class="unseen">{t("{colour}", { colour })} </span>
      <Name person={player} />
      {player.change !== undefined && <small class="soft"> {signed(player.change)}</small>}
    </span>
  );
}

function Tile({ game }: { game: GameSummary }): JSX.Element {
  const position = useIllustration({ ...game.setup, fen: game.fen });
  const near = game.colour ?? "white";
  const scene = useMemo(() => ({ ...position, orientation: near }), [position, near]);
  return (
    <li>
      <a href={linkTo("online", game.game)}>
        <Picture scene={scene} />
        <Side game={game} colour="white" />
        <Side game={game} colour="black" />
        <small class="soft">
          {game.status === "over" && <strong>{resultWords(game.result)} · </strong>}
          {descriptorOf(game.setup.variant).shortTitle} · {termsWords(game)}
        </small>
      </a>
    </li>
  );
}

export function GameTiles({
  title,
  games,
}: {
  title: string;
  games: readonly GameSummary[];
}): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="online-section" aria-label={title}>
      <h2>{title}</h2>
      <ul class="small-boards">
        {games.map((game) => (
          <Tile key={game.game} game={game} />
        ))}
      </ul>
    </section>
  );
}
