import { opponentOf } from "orrery-chess/cells";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { chosenSetup, startGame, termsAgainstComputer } from "../../state/game/new-game";
import { listen, send } from "../../state/online/connection";
import { hasServer } from "../../state/online/has-server";
import { identity } from "../../state/online/identity";
import { isFinished, isOwnTurn } from "../../state/online/own-games";
import type { Challenge } from "../../state/online/protocol";
import { loadSeat } from "../../state/online/seats";
import type { Activity, Mine, Seek } from "../../state/online/site-protocol";
import { clockWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { descriptorOf, titleOf } from "../../variants";
import { Icon } from "../../views/icon";
import { VIEW_ICONS } from "../../views/view-icons";
import { EventList } from "../events/event-list";
import { Bar } from "../parts/bar";
import { ICONS } from "../parts/icons";
import { LinkList, LinkRow } from "../parts/link-list";
import { UnusualRules } from "../parts/unusual-rules";
import { ConnectionBadge, ServerWait } from "./connection-badge";
import { GameTiles } from "./game-tiles";
import { MyGames } from "./my-games";
import { Mark, Name } from "./name";
import { LOBBY_VARIANTS, OwnSeek, SeekRow, TakeSeekDialog } from "./seeking";
import { useOwnGames } from "./use-own-games";
import { useMine, useTopic } from "./use-topic";

const RECENT_SHOWN = 4;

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

function ChallengeRow({ game, name, account, setup, clock, colour }: Challenge): JSX.Element {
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
            {name && <Mark account={account} />}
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

function NewGameButtons({ primary }: { primary?: boolean }): JSX.Element {
  return (
    <div class="buttons">
      {LOBBY_VARIANTS.map((variant) => (
        <a
          key={variant}
          class={primary ? "button primary" : "button"}
          href={linkTo("new", variant, "challenge")}
        >
          <Icon path={ICONS.plus} />
          {titleOf(variant)}
        </a>
      ))}
    </div>
  );
}

function NobodyWaits({ isSeeking }: { isSeeking: boolean }): JSX.Element {
  return (
    <>
      <p>
        {isSeeking
          ? t("Nobody else is waiting just now. You can play the computer meanwhile.")
          : t("Nobody is waiting just now. Ask for a game above, and play the computer meanwhile.")}
      </p>
      <p class="soft small">{t("The computer: {terms}", { terms: termsAgainstComputer() })}</p>
      <div class="buttons">
        {LOBBY_VARIANTS.map((variant) => (
          <button
            key={variant}
            type="button"
            class="button"
            onClick={() => startGame(chosenSetup(variant), "computer")}
          >
            {t("Play {game}", { game: descriptorOf(variant).shortTitle })}
          </button>
        ))}
      </div>
    </>
  );
}

function Waiting({ activity, mine }: { activity?: Activity; mine: Mine | null }): JSX.Element {
  const [chosen, setChosen] = useState<Seek | null>(null);
  const challenges = useChallenges()?.filter(({ game }) => !mine?.games.some((own) => own.game === game));
  const seeks = activity?.seeks.filter(({ seek }) => seek !== mine?.seek?.seek);
  const isKnown = challenges && seeks && mine;
  return (
    <section class="online-section" aria-label={t("Open challenges")}>
      <h2>{t("Open challenges")}</h2>
      {!isKnown && <ServerWait />}
      {isKnown && challenges.length + seeks.length === 0 && <NobodyWaits isSeeking={mine.seek !== null} />}
      {isKnown && challenges.length + seeks.length > 0 && (
        <ul class="games challenges">
          {seeks.map((seek) => (
            <SeekRow key={seek.seek} seek={seek} onChoose={() => setChosen(seek)} />
          ))}
          {challenges.map((challenge) => (
            <ChallengeRow key={challenge.game} {...challenge} />
          ))}
        </ul>
      )}
      {chosen && <TakeSeekDialog seek={chosen} onClose={() => setChosen(null)} />}
    </section>
  );
}

function Here({ here: { count, guests, members } }: Pick<Activity, "here">): JSX.Element {
  const others = count - guests - members.length;
  return (
    <section class="online-section" aria-label={t("Here now")}>
      <h2>{t("Here now")}</h2>
      <ul class="people">
        {members.map((member) => (
          <li key={member.name}>
            <Name person={member} links />
          </li>
        ))}
        {others > 0 && (
          <li class="soft">
            {t("{others, plural, one {# more member} other {# more members}}", { others })}
          </li>
        )}
        {guests > 0 && (
          <li class="soft">{t("{guests, plural, one {# guest} other {# guests}}", { guests })}</li>
        )}
      </ul>
    </section>
  );
}

function Lobby(): JSX.Element {
  const games = useOwnGames() ?? [];
  const mine = useMine();
  const activity = useTopic("activity").message;
  const { member } = identity.value;
  const isOthers = ({ game }: { game: string }): boolean => !games.some(({ state }) => state.game === game);
  return (
    <main class="sheet online-sheet">
      <Bar
        title={t("Play online")}
        alert={games.some(isOwnTurn) ? t("Your move") : undefined}
        status={<ConnectionBadge />}
      >
        <a class="button quiet account-link" href={linkTo("account")}>
          <Icon path={ICONS.person} />
          <bdi>{member ?? t("Sign in")}</bdi>
        </a>
      </Bar>
      <MyGames title={t("My games")} games={games.filter((game) => !isFinished(game))} />
      <OwnSeek seek={mine?.seek ?? null} />
      <Waiting activity={activity} mine={mine} />
      <GameTiles title={t("Live games")} games={activity?.live.filter(isOthers) ?? []} />
      <section class="online-section" aria-label={t("Create a game")}>
        <h2>{t("Create a game")}</h2>
        <NewGameButtons />
      </section>
      <EventList own={mine?.events ?? []} shown={activity?.events ?? []} />
      {activity && <Here here={activity.here} />}
      <LinkList>
        <LinkRow icon={ICONS.crown} title={t("Leaderboard")} to={linkTo("leaderboard")} />
      </LinkList>
      <GameTiles
        title={t("Recent games")}
        games={activity?.recent.filter(isOthers).slice(0, RECENT_SHOWN) ?? []}
      />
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
      <NewGameButtons primary />
    </main>
  );
}
