// A game that has one player so far: its creator invites, and a guest joins by a tap of their own.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import type { Variant } from "../../core/types";
import { isSolid, viewFor } from "../../state/board/view-choice";
import type { GameSubscription, Report } from "../../state/online/subscription";
import { clockNote, clockWords } from "../../state/online/text";
import { fullLink } from "../../state/share/link";
import { capitalised, TITLES } from "../../state/text";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { Bar } from "../parts/bar";
import { isLoopback, LinkField } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";
import { RulesSheet } from "../rules/rules-sheet";
import { ConnectionBadge } from "./connection-badge";
import { PrivateLink } from "./links-dialog";
import { NameField } from "./name-field";
import { QrCode } from "./qr-code";
import { RequestState, useRequest } from "./request";

function Inviting({ visit, report }: { visit: GameSubscription; report: Report }): JSX.Element {
  const invitation = visit.invitation.value;
  const link = fullLink("online", visit.id, ...(invitation ? [invitation] : []));
  return (
    <>
      <section class="invitation" aria-label="Invite a friend">
        <h2>Invite a friend</h2>
        <p>
          Send this link, or let them scan the code. The game begins when{" "}
          {report.listed ? "they, or anyone in the lobby, join" : "they join"}.
        </p>
        <LinkField label="Invitation" text={link} message={`Play ${TITLES[report.setup.variant]} with me.`} />
        <QrCode text={link} label="The invitation as a QR code" />
        {isLoopback() && (
          <p class="soft small">
            This address leads to your own computer, so it works in another browser here and nowhere else. For
            your home network, run <code>orrery serve --host 0.0.0.0</code>, or <code>make play LAN=1</code>,
            and open the address that it prints.
          </p>
        )}
      </section>
      <PrivateLink visit={visit} />
      <button type="button" class="button" onClick={() => visit.act("abort")}>
        Withdraw the game
      </button>
    </>
  );
}

/** In a dialog, since the way back from another screen would not lead to the invitation. */
function RulesFirst({ variant }: { variant: Variant }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Read the rules first
      </button>
      {open && (
        <Dialog title={TITLES[variant]} onClose={() => setOpen(false)} wide>
          <RulesSheet variant={variant} />
        </Dialog>
      )}
    </>
  );
}

function Joining({
  visit,
  report,
  invitation,
}: {
  visit: GameSubscription;
  report: Report;
  invitation?: string;
}): JSX.Element {
  const request = useRequest();
  if (!invitation && !report.listed)
    return <p>This link is for watching. The board appears when the invited player has joined.</p>;
  const join = (event: Event): void => {
    event.preventDefault();
    request.start(() => visit.join(invitation));
  };
  return (
    <form class="joining" onSubmit={join}>
      <p class="soft">{clockNote(report.clock)}</p>
      <NameField />
      <RequestState request={request} />
      <button type="submit" class="button primary" disabled={request.busy}>
        Join the game
      </button>
    </form>
  );
}

export function WaitingRoom(props: {
  visit: GameSubscription;
  report: Report;
  invitation?: string;
}): JSX.Element {
  const { setup, clock, players } = props.report;
  const seat = props.visit.seat.value;
  const host = players.white ? "white" : "black";
  const scene = useIllustration(setup);
  const mayJoin = Boolean(props.invitation) || props.report.listed;
  return (
    <main class="sheet online-sheet">
      <Bar title={TITLES[setup.variant]} status={<ConnectionBadge />} />
      <div class="terms">
        <Picture scene={scene} solid={!setup.fen && isSolid(viewFor(setup.variant))} />
        <div>
          <strong>
            {seat
              ? "Waiting for an opponent"
              : `${players[host]?.name ?? "Someone"} ${mayJoin ? "invites you to play" : "is waiting for a friend"}`}
          </strong>
          <span>
            {(seat || mayJoin) && `You play ${capitalised(seat ? host : opponentOf(host))} · `}
            {clockWords(clock)}
          </span>
          {setup.fen && <span class="soft">From a set-up position</span>}
        </div>
      </div>
      {seat ? <Inviting {...props} /> : <Joining {...props} />}
      {!seat && setup.variant !== "chess" && <RulesFirst variant={setup.variant} />}
    </main>
  );
}
