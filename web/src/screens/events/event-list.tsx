// The lobby's events.
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { FORMAT_NAMES, isOver, summaryWords } from "../../state/events/text";
import type { EventSummary } from "../../state/online/site-protocol";
import { termsWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { descriptorOf } from "../../variants";
import { ICONS } from "../parts/icons";
import { LinkList, LinkRow } from "../parts/link-list";

const FINISHED_SHOWN = 5;

/** The player's own come first. */
export function EventList({
  own,
  shown,
}: {
  own: readonly EventSummary[];
  shown: readonly EventSummary[];
}): JSX.Element {
  const all = [...own, ...shown.filter(({ event }) => !own.some((each) => each.event === event))];
  const finished = all.filter(({ status }) => status === "finished").slice(0, FINISHED_SHOWN);
  return (
    <LinkList title={t("Events")}>
      {[...all.filter((event) => !isOver(event)), ...finished].map((event) => (
        <LinkRow
          key={event.event}
          icon={ICONS.cup}
          title={event.name}
          note={[
            summaryWords(event),
            FORMAT_NAMES[event.format],
            descriptorOf(event.setup.variant).shortTitle,
            termsWords(event),
          ].join(" · ")}
          to={linkTo("event", event.event)}
        />
      ))}
      <LinkRow
        icon={ICONS.plus}
        title={t("Run an event")}
        note={t("A Swiss, a round robin or a league, from one link")}
        to={linkTo("event", "new")}
      />
    </LinkList>
  );
}
