import type { JSX } from "preact";
import { t, tx } from "../../core/messages";
import { hasUnsent } from "../../state/game/by-link";
import type { LocalGame } from "../../state/game/local-game";
import { LONGEST_NAME, settings } from "../../state/settings";
import { cleanName, gameLink } from "../../state/share/play-by-link";
import { titleOf } from "../../variants";
import { LinkField } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";
import { NameField } from "../parts/name-field";
import { LocalAddressNote } from "./local-address";

interface Props {
  readonly game: LocalGame;
  readonly onClose: () => void;
  /** Given if the player was on the way to another game. */
  readonly onLeave?: () => void;
}

function FriendField({ game }: { game: LocalGame }): JSX.Element {
  return (
    <label class="name-field">
      {tx("Your friend's name <soft>(optional)</soft>", {
        soft: (words) => <span class="soft">{words}</span>,
      })}
      <input
        defaultValue={game.record.peek().post?.friend}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        onInput={(event) => game.nameFriend(cleanName(event.currentTarget.value))}
      />
    </label>
  );
}

export function SendDialog({ game, onClose, onLeave }: Props): JSX.Element {
  const record = game.record.value;
  const { over, sentence } = game.standing.value;
  const title = titleOf(game.layout.variant);
  const message = over
    ? t("{game}: {ending}.", { game: title, ending: sentence })
    : t("{game}: your move.", { game: title });
  return (
    <Dialog title={t("Send to your friend")} onClose={onClose}>
      <p>
        {over
          ? t("The link holds the whole game. Send it, so that your friend sees how it ended.")
          : t("The link holds the whole game. Your friend opens it, moves, and sends a link back.")}
      </p>
      <LinkField
        label={t("Link")}
        text={gameLink(record, settings.value.name)}
        message={message}
        onTaken={() => game.markSent()}
      />
      {onLeave ? (
        <button type="button" class={hasUnsent(record) ? "button" : "button primary"} onClick={onLeave}>
          {hasUnsent(record) ? t("Go on without sending") : t("Go on")}
        </button>
      ) : (
        <>
          <NameField />
          <FriendField game={game} />
        </>
      )}
      <LocalAddressNote />
    </Dialog>
  );
}
