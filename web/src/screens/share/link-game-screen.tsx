// Where a friend's link leads. It goes straight on to the game, unless something is amiss.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { messageOf, notify } from "../../state/notices";
import { replaceWith } from "../../state/router";
import {
  type LinkedGame,
  type Outcome,
  readGameLink,
  receiveLink,
  saveLinkedGame,
} from "../../state/share/play-by-link";
import { optionWords } from "../../variants";
import { Bar } from "../parts/bar";
import { ErrorScreen } from "../parts/error-screen";

/** White's first move, and perhaps an offer: anything longer had a move of this player's in it. */
const FIRST_LINK_ENTRIES = 2;

function receive(packed: string): { link: LinkedGame; outcome: Outcome } | string {
  try {
    const link = readGameLink(packed);
    return { link, outcome: receiveLink(link) };
  } catch (error) {
    return messageOf(error);
  }
}

function OpenGame({ link, outcome: { kind, id } }: { link: LinkedGame; outcome: Outcome }): null {
  useLayoutEffect(() => {
    if (kind === "old")
      notify(t("That link is an earlier one. This is the game as it stands now."), "next-screen");
    if (kind === "crossed")
      notify(
        t("Your friend made that link before seeing what you had done. This is how the game ended."),
        "next-screen",
      );
    if (kind === "new" && link.entries.length >= FIRST_LINK_ENTRIES)
      notify(
        t("This browser has not seen this game before, so it cannot check the earlier moves against yours."),
        "next-screen",
      );
    const unusual = kind === "new" && optionWords(link.setup);
    if (unusual) notify(unusual, "next-screen");
    replaceWith("game", id);
  }, [link, kind, id]);
  return null;
}

function LinkGameScreen({ packed }: { packed: string }): JSX.Element {
  const received = useMemo(() => receive(packed), [packed]);
  if (typeof received === "string") return <ErrorScreen title={t("No game to open")} detail={received} />;
  const { link, outcome } = received;
  if (!("difference" in outcome)) return <OpenGame {...received} />;
  const own = outcome.kind === "own";
  return (
    <main class="sheet">
      <Bar title={own ? t("Your own link") : t("The moves differ")} />
      <p role="alert">
        {own
          ? t("You made it on this device. Send it to your friend, and open the link that comes back.")
          : `${t("This link does not continue the game that you have.")} ${outcome.difference} ${t("Your copy is kept either way.")}`}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => replaceWith("game", outcome.id)}>
          {t("Open my game")}
        </button>
        <button type="button" class="button" onClick={() => replaceWith("game", saveLinkedGame(link))}>
          {own ? t("Play their side here too") : t("Go on from the link")}
        </button>
      </div>
    </main>
  );
}

export const screenAt = ([, packed]: readonly string[]): JSX.Element | null =>
  packed ? <LinkGameScreen packed={packed} /> : null;
