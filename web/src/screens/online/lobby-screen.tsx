import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { chosenSetup, startGame, termsAgainstComputer } from "../../state/game/new-game";
import { hasServer, listen, send } from "../../state/online/connection";
import { isFinished, isOwnTurn } from "../../state/online/own-games";
import type { Challenge } from "../../state/online/protocol";
import { loadSeat } from "../../state/online/seats";
import { clockWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { descriptorOf, titleOf, VARIANTS } from "../../variants";
import { Icon } from "../../views/icon";
import { VIEW_ICONS } from "../../views/view-icons";
import { Bar } from "../parts/bar";
import { ICONS } from "../parts/icons";
import { UnusualRules } from "../parts/unusual-rules";
import { ConnectionBadge, ServerWait } from "./connection-badge";
import { MyGames } from "./my-games";
import { useOwnGames } from "./use-own-games";

const OFFERED: readonly Variant[] = VARIANTS.filter(({ inLobby }) => inLobby).map(({ name }) => name);

function useChallenges(): readonly Challenge[] | null {
  const [challenges, setChallenges] = useState<readonly Challenge[] | null>(null);
  useEffect(() => {
    const stop = listen({
      opened: () => send({ type: "lobby" }),
      received: (message) => message.type === "lobby" && setChallenges(message.challenges),
    });
    return () => {
      send({ type: "lobby", follow: false });
      stop();
    };
  }, []);
  return challenges?.filter(({ game }) => !loadSeat(game)?.colour) ?? null;
}

function ChallengeRow({ game, name, setup, clock, colour }: Challenge): JSX.Element {
  const terms = [
    clockWords(clock),
    colour !== "random" &&
      t("you play {colour, select, white {White} other {Black}}", { colour: opponentOf(colour) }),
    setup.fen && t("from a position"),
  ];
  return (
    <li>
      <a href={linkTo("online", game)}>
        <Icon path={VIEW_ICONS[descriptorOf(setup.variant).icon]} />
        <span>
          <strong>
            {name ? t("{game} with {name}", { game: titleOf(setup.variant), name }) : titleOf(setup.variant)}
          </strong>
          <span class="soft">{terms.filter(Boolean).join(" · ")}</span>
          <UnusualRules setup={setup} />
        </span>
        <Icon path={ICONS.forward} />
      </a>
    </li>
  );
}

function NewGameButtons(): JSX.Element {
  return (
    <div class="buttons">
      {OFFERED.map((variant) => (
        <a key={variant} class="button primary" href={linkTo("new", variant, "challenge")}>
          <Icon path={ICONS.plus} />
          {titleOf(variant)}
        </a>
      ))}
    </div>
  );
}

function Lobby(): JSX.Element {
  const challenges = useChallenges();
  const games = useOwnGames() ?? [];
  return (
    <main class="sheet online-sheet">
      <Bar
        title={t("Play online")}
        alert={games.some(isOwnTurn) ? t("Your move") : undefined}
        status={<ConnectionBadge />}
      />
      <MyGames title={t("My games")} games={games.filter((game) => !isFinished(game))} />
      <section class="online-section" aria-label={t("Create a game")}>
        <h2>{t("Create a game")}</h2>
        <NewGameButtons />
      </section>
      <section class="online-section" aria-label={t("Open challenges")}>
        <h2>{t("Open challenges")}</h2>
        {!challenges && <ServerWait />}
        {challenges && challenges.length > 0 && (
          <ul class="games challenges">
            {challenges.map((challenge) => (
              <ChallengeRow key={challenge.game} {...challenge} />
            ))}
          </ul>
        )}
        {challenges?.length === 0 && (
          <>
            <p>{t("Nobody is waiting just now. Create a game above, or play the computer meanwhile.")}</p>
            <p class="soft small">{termsAgainstComputer()}</p>
            <div class="buttons">
              {OFFERED.map((variant) => (
                <button
                  key={variant}
                  type="button"
                  class="button"
                  onClick={() => startGame(chosenSetup(variant), "computer")}
                >
                  {t("{game}: the computer", { game: descriptorOf(variant).shortTitle })}
                </button>
              ))}
            </div>
          </>
        )}
      </section>
      <MyGames title={t("Finished games")} games={games.filter(isFinished)} />
    </main>
  );
}

export function LobbyScreen(): JSX.Element {
  if (hasServer) return <Lobby />;
  return (
    <main class="sheet online-sheet">
      <Bar title={t("Play a friend")} />
      <p>
        {t(
          "This copy of Orrery has no game server. You can still play a friend by link: each move travels in a chat or a mail.",
        )}
      </p>
      <NewGameButtons />
    </main>
  );
}
