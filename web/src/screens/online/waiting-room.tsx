// A game that has one player so far: its creator invites, and a guest joins by a tap of their own.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { t, tx } from "../../core/messages";
import type { Setup } from "../../core/types";
import { isSolid, viewFor } from "../../state/board/view-choice";
import type { GameSubscription, Snapshot } from "../../state/online/subscription";
import { clockNote, clockWords } from "../../state/online/text";
import { fullLink } from "../../state/share/link";
import { descriptorOf, titleOf } from "../../variants";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { Bar } from "../parts/bar";
import { isLoopback, LinkField } from "../parts/copy-field";
import { NameField } from "../parts/name-field";
import { UnusualRules } from "../parts/unusual-rules";
import { RulesDialog } from "../rules/rules-dialog";
import { ConnectionBadge } from "./connection-badge";
import { PrivateLink } from "./links-dialog";
import { QrCode } from "./qr-code";
import { RequestState, useRequest } from "./request";

function Inviting({
  subscription,
  snapshot,
}: {
  subscription: GameSubscription;
  snapshot: Snapshot;
}): JSX.Element {
  const invitation = subscription.invitation.value;
  const link = fullLink("online", subscription.id, ...(invitation ? [invitation] : []));
  return (
    <>
      <section class="invitation" aria-label={t("Invite a friend")}>
        <h2>{t("Invite a friend")}</h2>
        <p>
          {t("Send this link, or let them scan the code.")}{" "}
          {snapshot.listed
            ? t("The game begins when they, or anyone in the lobby, join.")
            : t("The game begins when they join.")}{" "}
          {t("You will be told, even if you play the computer meanwhile.")}
        </p>
        <LinkField
          label={t("Invitation")}
          text={link}
          message={t("Play {game} with me.", { game: titleOf(snapshot.setup.variant) })}
        />
        <QrCode text={link} label={t("The invitation as a QR code")} />
        {isLoopback() && (
          <p class="soft small">
            {t(
              "This address leads to your own computer, so it works in another browser here and nowhere else.",
            )}{" "}
            {tx(
              "For your home network, run <code>orrery serve --host 0.0.0.0</code>, or <code>make play LAN=1</code>, and open the address that it prints.",
              { code: (command) => <code>{command}</code> },
            )}
          </p>
        )}
      </section>
      <PrivateLink subscription={subscription} />
      <button type="button" class="button" onClick={() => subscription.act("abort")}>
        {t("Withdraw the game")}
      </button>
    </>
  );
}

/** In a dialog, since the way back from another screen would not lead to the invitation. */
function RulesFirst({ setup }: { setup: Setup }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("Read the rules first")}
      </button>
      {open && <RulesDialog setup={setup} onClose={() => setOpen(false)} />}
    </>
  );
}

function Joining({
  subscription,
  snapshot,
  invitation,
}: {
  subscription: GameSubscription;
  snapshot: Snapshot;
  invitation?: string;
}): JSX.Element {
  const request = useRequest();
  if (!invitation && !snapshot.listed)
    return <p>{t("This link is for watching. The board appears when the invited player has joined.")}</p>;
  const join = (event: Event): void => {
    event.preventDefault();
    request.start(() => subscription.join(invitation));
  };
  return (
    <form class="joining" onSubmit={join}>
      <p class="soft">{clockNote(snapshot.clock)}</p>
      <NameField />
      <RequestState request={request} />
      <button type="submit" class="button primary" disabled={request.busy}>
        {t("Join the game")}
      </button>
    </form>
  );
}

function hostWords(name: string | null | undefined, mayJoin: boolean): string {
  if (!name) return mayJoin ? t("Someone invites you to play") : t("Someone is waiting for a friend");
  return mayJoin ? t("{name} invites you to play", { name }) : t("{name} is waiting for a friend", { name });
}

export function WaitingRoom(props: {
  subscription: GameSubscription;
  snapshot: Snapshot;
  invitation?: string;
}): JSX.Element {
  const { setup, clock, players } = props.snapshot;
  const seat = props.subscription.seat.value;
  const host = players.white ? "white" : "black";
  const scene = useIllustration(setup);
  const mayJoin = Boolean(props.invitation) || props.snapshot.listed;
  return (
    <main class="sheet online-sheet">
      <Bar title={titleOf(setup.variant)} status={<ConnectionBadge />} />
      <div class="terms">
        <Picture scene={scene} solid={!setup.fen && isSolid(viewFor(setup.variant))} />
        <div>
          <strong>{seat ? t("Waiting for an opponent") : hostWords(players[host]?.name, mayJoin)}</strong>
          <span>
            {(seat || mayJoin) &&
              `${t("You play {colour, select, white {White} other {Black}}", { colour: seat ? host : opponentOf(host) })} · `}
            {clockWords(clock)}
          </span>
          {setup.fen && <span class="soft">{t("From a set-up position")}</span>}
          <UnusualRules setup={setup} />
        </div>
      </div>
      {seat ? <Inviting {...props} /> : <Joining {...props} />}
      {!seat && descriptorOf(setup.variant).rulesSheet && <RulesFirst setup={setup} />}
    </main>
  );
}
