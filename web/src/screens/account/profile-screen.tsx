// A member's ratings and games.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tx } from "../../core/messages";
import { dateWords } from "../../state/locale";
import { getText } from "../../state/online/api";
import { identity } from "../../state/online/identity";
import type { GamePage, Profile } from "../../state/online/site-protocol";
import { linkTo } from "../../state/router";
import { download, fileName, PGN_TYPE } from "../../state/share/export";
import { descriptorOf, titleOf } from "../../variants";
import { ComplaintDialog } from "../chat/complaint-dialog";
import { GameTiles } from "../online/game-tiles";
import { Mark, Name, ratingWords } from "../online/name";
import { RequestButton, RequestState, useRequest } from "../online/request";
import { LOBBY_VARIANTS } from "../online/seeking";
import { Bar } from "../parts/bar";
import { RatingGraph } from "../parts/rating-graph";
import { Tallies } from "../parts/tallies";
import { usePages } from "./use-pages";

/** Everyone's, before their first game. */
const FIRST_RATING = 1500;

function Rating({ rating }: { rating: Profile["ratings"][number] }): JSX.Element {
  const { variant, wins, draws, losses, history } = rating;
  const points = history.map(([at, value]) => ({ at, rating: value }));
  const isWhole = history.length === wins + draws + losses;
  return (
    <section class="online-section" aria-label={titleOf(variant)}>
      <h2>{titleOf(variant)}</h2>
      <Tallies
        figures={[
          [t("Rating"), ratingWords({ name: null, ...rating })],
          [t("Won"), wins],
          [t("Drawn"), draws],
          [t("Lost"), losses],
        ]}
      />
      <RatingGraph
        points={isWhole && points[0] ? [{ ...points[0], rating: FIRST_RATING }, ...points] : points}
      />
    </section>
  );
}

function Introduction({ profile }: { profile: Profile }): JSX.Element {
  const [isComplaining, setComplaining] = useState(false);
  const { name, account, owner, created, banned } = profile;
  const isOwn = name === identity.value.member;
  return (
    <>
      <p class="soft">
        <Mark account={account} />
        {owner
          ? tx("A bot, run by <name></name>.", {
              name: () => <Name person={{ name: owner, account: "member" }} links />,
            })
          : t("A member since {date}.", { date: dateWords(created) })}{" "}
        {banned && t("The host has banned this account.")}
      </p>
      {!isOwn && !banned && (
        <div class="buttons">
          {LOBBY_VARIANTS.map((variant) => (
            <a
              key={variant}
              class="button primary"
              href={linkTo("new", variant, "challenge", encodeURIComponent(name))}
            >
              {t("Challenge: {game}", { game: descriptorOf(variant).shortTitle })}
            </a>
          ))}
          <button type="button" class="button" onClick={() => setComplaining(true)}>
            {t("Block or report")}
          </button>
        </div>
      )}
      {isComplaining && (
        <ComplaintDialog person={profile} target={{ member: name }} onClose={() => setComplaining(false)} />
      )}
    </>
  );
}

const isProfile = (page: GamePage | undefined): page is Profile => page !== undefined && "ratings" in page;

export function ProfileScreen({ name }: { name: string }): JSX.Element {
  const encoded = encodeURIComponent(name);
  const { pages, request, more } = usePages<GamePage>((after) =>
    after ? `games?member=${encoded}&after=${after}` : `members/${encoded}`,
  );
  const downloading = useRequest();
  const profile = isProfile(pages[0]) ? pages[0] : undefined;
  const games = pages.flatMap((page) => page.games);
  const save = async (until: AbortSignal): Promise<void> =>
    download(fileName(name, "pgn"), PGN_TYPE, await getText(`members/${encoded}.pgn`, until));
  return (
    <main class="sheet online-sheet">
      <Bar title={profile?.name ?? t("Member")} />
      {profile && <Introduction profile={profile} />}
      {profile?.ratings.length === 0 && <p>{t("No rated games yet.")}</p>}
      {profile?.ratings.map((rating) => (
        <Rating key={rating.variant} rating={rating} />
      ))}
      <GameTiles title={t("Games")} games={games} />
      {profile && (
        <p class="soft small">
          {t("A game by invitation is shown to others only if its creator chose to list it.")}
        </p>
      )}
      <RequestState request={request} />
      <RequestState request={downloading} />
      <div class="buttons">
        {more && (
          <button type="button" class="button" onClick={more}>
            {request.failure ? t("Try again") : t("Show older games")}
          </button>
        )}
        {games.length > 0 && (
          <RequestButton request={downloading} work={save}>
            {t("Download PGN")}
          </RequestButton>
        )}
      </div>
    </main>
  );
}
