// One event, for its players, its organiser and anyone who watches.
import "./events.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t, tx } from "../../core/messages";
import { keepAwake } from "../../state/browser/wake-lock";
import { currentPairings } from "../../state/events/crosstable";
import { FORMAT_NAMES, FORMAT_NOTES, isOver, progressWords } from "../../state/events/text";
import { allOf, momentWords } from "../../state/locale";
import { getText } from "../../state/online/api";
import { identity, me } from "../../state/online/identity";
import type { EventState } from "../../state/online/site-protocol";
import { personWords, termsWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { download, fileName, PGN_TYPE } from "../../state/share/export";
import { previewLink } from "../../state/share/preview-link";
import { titleOf } from "../../variants";
import { EventChat } from "../chat/chat";
import { ConnectionBadge, ServerWait } from "../online/connection-badge";
import { Name } from "../online/name";
import { QrCode } from "../online/qr-code";
import { RequestButton, RequestState, useRequest } from "../online/request";
import { useMine, useServerDate } from "../online/use-topic";
import { Bar } from "../parts/bar";
import { isLoopback, LinkField } from "../parts/copy-field";
import { UnusualRules } from "../parts/unusual-rules";
import { RulesDialog } from "../rules/rules-dialog";
import { OwnEntry } from "./entry";
import { Organising } from "./organising";
import { Pairings, Standings } from "./standings";

/** A longer list waits behind a button. */
const ROWS_SHOWN = 24;
const PAIRINGS_SHOWN = 12;

export function Progress({ event }: { event: EventState }): JSX.Element {
  const now = useServerDate();
  const winners =
    event.status === "finished" ? event.standings.filter(({ rank, points }) => rank === 1 && points > 0) : [];
  return (
    <strong class="event-progress">
      {winners.length > 0
        ? t("Won by {names}", { names: allOf(winners.map(personWords)) })
        : progressWords(event, now)}
    </strong>
  );
}

export const eventTerms = (event: EventState): string =>
  [FORMAT_NAMES[event.format], titleOf(event.setup.variant), termsWords(event)].join(" · ");

function About({ event }: { event: EventState }): JSX.Element {
  const [showsRules, setShowsRules] = useState(false);
  const { organiser, status, format, rounds, deadline } = event;
  return (
    <div class="event-about">
      <Progress event={event} />
      <span>{eventTerms(event)}</span>
      <UnusualRules setup={event.setup} />
      {status === "upcoming" && format !== "round-robin" && (
        <span class="soft">
          {deadline
            ? t("Games by {moment}", { moment: momentWords(deadline) })
            : t("{rounds, plural, one {# round} other {# rounds}}", { rounds })}
        </span>
      )}
      {organiser && (
        <span class="soft">
          {tx("Run by <name></name>", {
            name: () => <Name person={{ name: organiser, account: "member" }} />,
          })}
        </span>
      )}
      {status === "upcoming" && (
        <button type="button" class="button" onClick={() => setShowsRules(true)}>
          {t("Read the rules first")}
        </button>
      )}
      {showsRules && <RulesDialog setup={event.setup} onClose={() => setShowsRules(false)} />}
    </div>
  );
}

function Results({ event, own }: { event: EventState; own?: number }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const pairings = isOver(event) ? [] : currentPairings(event);
  const rows = event.standings.filter(
    ({ number }, index) => showsAll || index < ROWS_SHOWN || number === own,
  );
  const title = event.pairings.length > 0 ? t("Standings") : t("Players");
  const gamesTitle = event.format === "league" ? t("Live games") : t("Round {round}", { round: event.round });
  return (
    <>
      <section class="online-section" aria-label={title}>
        <h2>{title}</h2>
        {rows.length > 0 ? (
          <Standings event={event} own={own} rows={rows} />
        ) : (
          <p class="soft">{t("Nobody has entered yet.")}</p>
        )}
      </section>
      {pairings.length > 0 && (
        <section class="online-section" aria-label={gamesTitle}>
          <h2>{gamesTitle}</h2>
          <Pairings event={event} pairings={showsAll ? pairings : pairings.slice(0, PAIRINGS_SHOWN)} />
        </section>
      )}
      {!showsAll && event.standings.length > ROWS_SHOWN && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          {t("Show everyone")}
        </button>
      )}
    </>
  );
}

function Sharing({ event }: { event: EventState }): JSX.Element {
  const request = useRequest();
  const link = previewLink("event", event.event);
  // A spreadsheet needs the byte order mark, which reading the reply as text has taken off.
  const save =
    (extension: string, type: string, start = "") =>
    async (until: AbortSignal): Promise<void> =>
      download(
        fileName("event", extension, event.starts),
        type,
        start + (await getText(`events/${event.event}.${extension}`, until)),
      );
  return (
    <section class="online-section" aria-label={t("Share")}>
      <h2>{t("Share")}</h2>
      <LinkField label={t("Link to the event")} text={link} message={event.name} />
      {event.takesEntries && <QrCode text={link} label={t("The link as a QR code")} />}
      {event.takesEntries && isLoopback() && (
        <p class="soft small">
          {t(
            "This address leads to your own computer, so it works in another browser here and nowhere else.",
          )}
        </p>
      )}
      <RequestState request={request} />
      <div class="buttons">
        <a class="button" href={linkTo("event", event.event, "projector")}>
          {t("Projector view")}
        </a>
        {event.pairings.some(({ state }) => state === "played") && (
          <RequestButton request={request} work={save("pgn", PGN_TYPE)}>
            {t("Games as PGN")}
          </RequestButton>
        )}
        {event.pairings.length > 0 && (
          <RequestButton request={request} work={save("csv", "text/csv", "\ufeff")}>
            {t("Results as CSV")}
          </RequestButton>
        )}
      </div>
    </section>
  );
}

export function EventScreen({ event }: { event: EventState }): JSX.Element {
  const mine = useMine();
  const entry = mine?.events.find((each) => each.event === event.event)?.entry ?? null;
  const organises = event.organiser !== null && event.organiser === identity.value.member;
  // A phone that locks between rounds would miss the next.
  const awaitsRound = entry?.state === "active" && event.format !== "league" && !isOver(event);
  useEffect(() => (awaitsRound ? keepAwake() : undefined), [awaitsRound]);
  const invites = organises && event.status === "upcoming";
  return (
    <main class="sheet online-sheet">
      <Bar title={event.name} status={<ConnectionBadge />} />
      <About event={event} />
      {invites && <Sharing event={event} />}
      {mine ? <OwnEntry event={event} entry={entry} /> : <ServerWait />}
      {organises && <Organising event={event} />}
      <Results event={event} own={entry?.number} />
      {me.value?.chat && (
        <section class="online-section" aria-label={t("Chat")}>
          <h2>{t("Chat")}</h2>
          <EventChat
            room={event.event}
            attempt={mine?.games.filter((game) => game.event === event.event).length ?? 0}
          />
        </section>
      )}
      {!invites && <Sharing event={event} />}
      <p class="soft small">
        {FORMAT_NOTES[event.format]}{" "}
        {event.format === "swiss" &&
          t(
            "Ties go first to Buchholz, which is the sum of your opponents' points. Under each result is the opponent's row, on the colour that you played.",
          )}{" "}
        {t("Sonneborn-Berger (SB) adds up the points of those whom you beat, and half for a draw.")}{" "}
        {t("A result in italics is of a game that was not played.")}
      </p>
    </main>
  );
}
