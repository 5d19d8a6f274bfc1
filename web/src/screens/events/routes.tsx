import type { JSX } from "preact";
import { t } from "../../core/messages";
import { hasServer } from "../../state/online/has-server";
import { ConnectionBadge, ServerWait } from "../online/connection-badge";
import { useTopic } from "../online/use-topic";
import { Bar } from "../parts/bar";
import { ErrorScreen } from "../parts/error-screen";
import { optionsForms } from "../parts/variant-parts";
import { EventForm } from "./event-form";
import { EventScreen } from "./event-screen";
import { ProjectorScreen } from "./projector-screen";

function FollowedEvent({ id, part }: { id: string; part?: string }): JSX.Element {
  const { message: event, problem } = useTopic("event", { id });
  if (problem) return <ErrorScreen title={t("No event to open")} detail={problem} />;
  if (!event)
    return (
      <main class="sheet online-sheet">
        <Bar title={t("Event")} status={<ConnectionBadge />} />
        <ServerWait />
      </main>
    );
  if (part === "edit") return <EventForm event={event} />;
  return part === "projector" ? <ProjectorScreen event={event} /> : <EventScreen event={event} />;
}

export const prepare = (): Promise<void> => optionsForms.fetch();

export function screenAt([, id, part]: readonly string[]): JSX.Element | null {
  if (!id || !hasServer) return null;
  return id === "new" ? <EventForm /> : <FollowedEvent id={id} part={part} />;
}
