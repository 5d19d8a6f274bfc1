import "./online.css";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { cannotSave, connection } from "../../state/online/connection";

const WORDS = { connecting: t("Connecting…"), connected: t("Connected"), lost: t("Reconnecting…") } as const;

export function ConnectionBadge(): JSX.Element {
  return (
    <span class="connection" role="status" data-state={connection.value}>
      {WORDS[connection.value]}
    </span>
  );
}

/** Stands in for what the server has yet to send. */
export function ServerWait(): JSX.Element {
  return (
    <p class="soft server-wait" role="status">
      {connection.value === "lost"
        ? t("The server cannot be reached just now. Orrery keeps trying, and carries on by itself.")
        : cannotSave.value
          ? t("The server cannot save just now. Orrery keeps trying, and carries on by itself.")
          : t("Waiting for the server…")}
    </p>
  );
}
