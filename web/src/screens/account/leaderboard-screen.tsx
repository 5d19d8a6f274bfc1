import "../parts/table.css";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { identity } from "../../state/online/identity";
import type { AccountKind, Leaderboard } from "../../state/online/site-protocol";
import { DEFAULT_VARIANT, VARIANTS } from "../../variants";
import { Name, ratingWords } from "../online/name";
import { RequestState } from "../online/request";
import { Bar } from "../parts/bar";
import { Choice } from "../parts/choice";
import { GameChoice } from "../parts/game-choice";
import { usePages } from "./use-pages";

function Ranking({ variant, account }: { variant: Variant; account: AccountKind }): JSX.Element {
  const { pages, request, more } = usePages<Leaderboard>(
    (after = "") => `leaderboard?variant=${variant}&account=${account}&after=${after}`,
  );
  const players = pages.flatMap((page) => page.players);
  return (
    <>
      {pages.length > 0 && players.length === 0 && <p>{t("Nobody has played a rated game of it yet.")}</p>}
      {players.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{t("Rank")}</th>
              <th scope="col" class="table-name">
                {t("Player")}
              </th>
              <th scope="col">{t("Rating")}</th>
              <th scope="col">{t("Games")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map((player) => (
              <tr key={player.rank} data-own={player.name === identity.value.member}>
                <td>{player.rank}</td>
                <th scope="row" class="table-name">
                  <Name person={{ name: player.name, account: player.account }} links />
                </th>
                <td>{ratingWords(player)}</td>
                <td>{player.wins + player.draws + player.losses}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <RequestState request={request} />
      {more && (
        <button type="button" class="button" onClick={more}>
          {request.failure ? t("Try again") : t("Show more")}
        </button>
      )}
    </>
  );
}

export function LeaderboardScreen(): JSX.Element {
  const [variant, setVariant] = useState(DEFAULT_VARIANT);
  const [account, setAccount] = useState<AccountKind>("member");
  return (
    <main class="sheet online-sheet">
      <Bar title={t("Leaderboard")} />
      <GameChoice games={VARIANTS.map(({ name }) => name)} game={variant} onChange={setVariant} />
      <div class="game-choice">
        <Choice
          label={t("Players")}
          options={[
            ["member", t("People")],
            ["bot", t("Bots")],
          ]}
          value={account}
          onChange={setAccount}
        />
      </div>
      <Ranking key={`${variant} ${account}`} variant={variant} account={account} />
      <p class="soft small">
        {t(
          "A rating with a question mark is still unsure, and ranks below those without. These ratings are separate from yours against the computer.",
        )}
      </p>
    </main>
  );
}
