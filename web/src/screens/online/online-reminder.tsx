// The first screen's way back to the online games that need the player.

import type { JSX } from "preact";
import { t } from "../../core/messages";
import { isOwnTurn, type OwnGame } from "../../state/online/own-games";
import { isLong } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { ICONS } from "../parts/icons";
import { LinkRow } from "../parts/link-list";
import { useOwnGames } from "./use-own-games";

/** Such a game is lost by staying away, whoever is to move. */
const isLive = ({ state }: OwnGame): boolean => state.status === "playing" && !isLong(state);

export function OnlineReminder(): JSX.Element | null {
  const games = useOwnGames() ?? [];
  const live = games.find(isLive);
  const [first, ...rest] = live ? [live] : games.filter(isOwnTurn);
  if (!first) return null;
  // The first screen does without a plural, which would load `Intl`.
  const due =
    rest.length > 0
      ? // Translators: {count} is a number above 1, on which you may use a plural.
        t("Your move in {count} online games", { count: rest.length + 1 })
      : t("Your move in an online game");
  return (
    <div class="resume">
      <LinkRow
        icon={ICONS.people}
        title={isOwnTurn(first) ? due : t("Back to your online game")}
        to={rest.length > 0 ? linkTo("online") : linkTo("online", first.state.game)}
      />
    </div>
  );
}
