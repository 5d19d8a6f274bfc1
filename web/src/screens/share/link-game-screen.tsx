// Where a friend's link leads. It goes straight on to the game, unless something is amiss.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { messageOf, notify } from "../../state/notices";
import { replaceWith } from "../../state/router";
import {
  type Delivery,
  deliver,
  type LinkedGame,
  readGameLink,
  saveLinkedGame,
} from "../../state/share/play-by-link";
import { Bar } from "../parts/bar";
import { ErrorScreen } from "../parts/error-screen";

/** White's first move, and perhaps an offer: anything longer had a move of this player's in it. */
const FIRST_LETTER_DEEDS = 2;

function receive(packed: string): { letter: LinkedGame; delivery: Delivery } | string {
  try {
    const letter = readGameLink(packed);
    return { letter, delivery: deliver(letter) };
  } catch (error) {
    return messageOf(error);
  }
}

function Onward({ letter, delivery: { kind, id } }: { letter: LinkedGame; delivery: Delivery }): null {
  useLayoutEffect(() => {
    if (kind === "old")
      notify("That link is an earlier one. This is the game as it stands now.", "next screen");
    if (kind === "new" && letter.deeds.length >= FIRST_LETTER_DEEDS)
      notify(
        "This browser has not seen this game before, so it cannot check the earlier moves against yours.",
        "next screen",
      );
    replaceWith("game", id);
  }, [letter, kind, id]);
  return null;
}

function LetterScreen({ packed }: { packed: string }): JSX.Element {
  const received = useMemo(() => receive(packed), [packed]);
  if (typeof received === "string") return <ErrorScreen title="No game to open" detail={received} />;
  const { letter, delivery } = received;
  if (!("difference" in delivery)) return <Onward {...received} />;
  const own = delivery.kind === "own";
  return (
    <main class="sheet">
      <Bar title={own ? "Your own link" : "The moves differ"} />
      <p role="alert">
        {own
          ? "You made it on this device. Send it to your friend, and open the link that comes back."
          : `This link does not continue the game that you have. ${delivery.difference} Your copy is kept either way.`}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => replaceWith("game", delivery.id)}>
          Open my game
        </button>
        <button type="button" class="button" onClick={() => replaceWith("game", saveLinkedGame(letter))}>
          {own ? "Play their side here too" : "Go on from the link"}
        </button>
      </div>
    </main>
  );
}

export const screenAt = ([, packed]: readonly string[]): JSX.Element | null =>
  packed ? <LetterScreen packed={packed} /> : null;
