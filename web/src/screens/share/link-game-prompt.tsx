// The prompt of a game by link, which asks for each move to be sent.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { LocalController } from "../../state/game/local-controller";
import type { LocalGame } from "../../state/game/local-game";
import { gameLink, hasUnsent } from "../../state/share/play-by-link";
import { titleOf } from "../../variants";
import { Icon } from "../../views/icon";
import { MovePrompt } from "../board/move-prompt";
import { LinkField } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { LocalAddressNote } from "./local-address";

function SendDialog({ game, onClose }: { game: LocalGame; onClose: () => void }): JSX.Element {
  const { over, sentence } = game.standing.value;
  const title = titleOf(game.layout.variant);
  const message = over
    ? t("{game}: {ending}.", { game: title, ending: sentence })
    : t("{game}: your move.", { game: title });
  return (
    <Dialog title={t("Send to your friend")} onClose={onClose}>
      <p>{t("The link holds the whole game. Your friend opens it, moves, and sends a link back.")}</p>
      <LinkField
        label={t("Link")}
        text={gameLink(game.record.value)}
        message={message}
        onTaken={() => game.markSent()}
      />
      <LocalAddressNote />
    </Dialog>
  );
}

/** `words` are those of any other game. */
export function LinkGamePrompt({
  controller: { game, moveInput },
  words,
}: {
  controller: LocalController;
  words: string;
}): JSX.Element {
  const [sending, setSending] = useState(false);
  const record = game.record.value;
  const { over } = game.standing.value;
  const due = hasUnsent(record);
  const invites = record.events.length === 0;
  const waits = !game.ownTurn.value && game.isLive.value && (due || !over);
  const state = over
    ? `${game.standing.value.sentence}. ${t("Let your friend know.")}`
    : invites
      ? t("Your friend moves first. Send them the game.")
      : due
        ? t("Now send your move to your friend.")
        : t("Waiting for your friend. Open their link when it comes.");
  return (
    <>
      <MovePrompt moveInput={moveInput} words={waits ? state : words}>
        {waits && (
          <button
            type="button"
            class={due || invites ? "button primary" : "button"}
            onClick={() => setSending(true)}
          >
            <Icon path={ICONS.share} />
            {t("Share")}
          </button>
        )}
      </MovePrompt>
      {sending && <SendDialog game={game} onClose={() => setSending(false)} />}
    </>
  );
}
