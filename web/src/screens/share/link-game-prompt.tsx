// The prompt of a game by link, which asks for each move to be sent.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { hasUnsent } from "../../state/game/by-link";
import type { LocalController } from "../../state/game/local-controller";
import { Icon } from "../../views/icon";
import { MovePrompt } from "../board/move-prompt";
import { Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { lazy } from "../parts/lazy";

export const SendDialog = lazy(
  async () => (await import("./send-dialog")).SendDialog,
  (words, { onClose }) => (
    <Dialog title={t("Send to your friend")} onClose={onClose}>
      {words}
    </Dialog>
  ),
);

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
