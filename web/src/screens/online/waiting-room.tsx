// A game that has one player so far: its creator invites, and a guest joins by a tap of their own.

import { opponentOf } from "orrery-chess/cells";
import type { Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tx } from "../../core/messages";
import { isSolid, viewFor } from "../../state/board/view-choice";
import { requestOnce } from "../../state/online/connection";
import { identity, isMember } from "../../state/online/identity";
import type { GameSubscription, Snapshot } from "../../state/online/subscription";
import { clockNote, termsWords } from "../../state/online/text";
import { fullLink } from "../../state/share/link";
import { descriptorOf, titleOf } from "../../variants";
import { SignInFirst } from "../account/sign-in-first";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { Bar } from "../parts/bar";
import { isLoopback, LinkField } from "../parts/copy-field";
import { UnusualRules } from "../parts/unusual-rules";
import { RulesDialog } from "../rules/rules-dialog";
import { AlertOffer } from "./alert-offer";
import { ConnectionBadge } from "./connection-badge";
import { GuestName } from "./guest-name";
import { PrivateLink } from "./links-dialog";
import { Mark, Name } from "./name";
import { QrCode } from "./qr-code";
import { RequestButton, RequestForm, RequestState, useRequest } from "./request";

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
  );
}

function Waiting({
  subscription,
  snapshot,
}: {
  subscription: GameSubscription;
  snapshot: Snapshot;
}): JSX.Element {
  const { challenged } = snapshot;
  return (
    <>
      {challenged ? (
        <p>
          {tx("You have challenged <name></name>.", { name: () => <Name person={challenged} links /> })}{" "}
          {t("You will be told, even if you play the computer meanwhile.")}
        </p>
      ) : (
        <Inviting subscription={subscription} snapshot={snapshot} />
      )}
      <AlertOffer question={t("Be told when the game begins, even if you close this page?")} />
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
  mayJoin,
}: {
  subscription: GameSubscription;
  snapshot: Snapshot;
  invitation?: string;
  mayJoin: boolean;
}): JSX.Element {
  const declining = useRequest();
  const { challenged, rated, game } = snapshot;
  if (challenged && !isMember())
    return (
      <SignInFirst
        why={t("This challenge is for {name}. Sign in if that is you.", { name: challenged.name ?? "" })}
      />
    );
  if (!mayJoin)
    return <p>{t("This link is for watching. The board appears when the invited player has joined.")}</p>;
  if (rated && !isMember()) return <SignInFirst why={t("Rated games are for members. Sign in first.")} />;
  return (
    <>
      <RequestForm submit={t("Join the game")} onSubmit={() => subscription.join(invitation)}>
        <p class="soft">{clockNote(snapshot.clock)}</p>
        <GuestName />
      </RequestForm>
      <RequestState request={declining} />
      {challenged && (
        <RequestButton request={declining} work={(until) => requestOnce("decline", { game }, until)}>
          {t("Decline")}
        </RequestButton>
      )}
    </>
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
  const { setup, players, challenged } = props.snapshot;
  const seat = props.subscription.seat.value;
  const host = players.white ? "white" : "black";
  const scene = useIllustration(setup);
  const mayJoin = challenged
    ? challenged.name === identity.value.member
    : Boolean(props.invitation) || props.snapshot.listed;
  return (
    <main class="sheet online-sheet">
      <Bar title={titleOf(setup.variant)} status={<ConnectionBadge />} />
      <div class="terms">
        <Picture scene={scene} solid={!setup.fen && isSolid(viewFor(setup.variant))} />
        <div>
          <strong>
            {!seat && players[host]?.name && <Mark account={players[host].account} />}
            {seat ? t("Waiting for an opponent") : hostWords(players[host]?.name, mayJoin)}
          </strong>
          <span>
            {(seat || mayJoin) &&
              `${t("You play {colour, select, white {White} other {Black}}", { colour: seat ? host : opponentOf(host) })} · `}
            {termsWords(props.snapshot)}
          </span>
          {setup.fen && <span class="soft">{t("From a set-up position")}</span>}
          <UnusualRules setup={setup} />
        </div>
      </div>
      {seat ? <Waiting {...props} /> : <Joining {...props} mayJoin={mayJoin} />}
      {!seat && descriptorOf(setup.variant).rulesSheet && <RulesFirst setup={setup} />}
    </main>
  );
}
