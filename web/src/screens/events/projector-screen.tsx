// An event for the whole room: large, and with nothing to touch.
import "./events.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { keepAwake } from "../../state/browser/wake-lock";
import { currentPairings } from "../../state/events/crosstable";
import { isOver } from "../../state/events/text";
import type { EventState } from "../../state/online/site-protocol";
import { linkTo } from "../../state/router";
import { previewLink } from "../../state/share/preview-link";
import { ConnectionBadge } from "../online/connection-badge";
import { QrCode } from "../online/qr-code";
import { Bar } from "../parts/bar";
import { eventTerms, Progress } from "./event-screen";
import { Pairings, Standings } from "./standings";

const ROWS = 12;
const BOARDS = 6;
const PAGE_MS = 8000;

function pageOf<Item>(items: readonly Item[], size: number, turn: number): Item[] {
  const start = (turn % Math.max(1, Math.ceil(items.length / size))) * size;
  return items.slice(start, start + size);
}

export function ProjectorScreen({ event }: { event: EventState }): JSX.Element {
  const [turn, setTurn] = useState(0);
  useEffect(keepAwake, []);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const link = previewLink("event", event.event);
  const pairings = isOver(event) ? [] : currentPairings(event);
  return (
    <main class="projector" data-status={event.status}>
      <Bar title={event.name} status={<span class="soft">{eventTerms(event)}</span>}>
        <ConnectionBadge />
        <a class="button" href={linkTo("event", event.event)}>
          {t("Close")}
        </a>
      </Bar>
      <div>
        {event.standings.length > 0 ? (
          <Standings event={event} rows={pageOf(event.standings, ROWS, turn)} />
        ) : (
          <p class="soft">{t("Nobody has entered yet.")}</p>
        )}
      </div>
      <div class="projector-side">
        <Progress event={event} />
        {pairings.length > 0 && event.nextRoundAt !== null && (
          <span class="soft">{t("Results of round {round}", { round: event.round })}</span>
        )}
        {pairings.length > 0 && <Pairings event={event} pairings={pageOf(pairings, BOARDS, turn)} />}
        <QrCode text={link} label={t("The link as a QR code")} />
        <span class="projector-link">
          {event.takesEntries ? t("Scan to enter") : t("Scan to follow")}
          <small class="soft">{link}</small>
        </span>
      </div>
    </main>
  );
}
