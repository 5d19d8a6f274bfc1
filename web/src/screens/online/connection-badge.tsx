import "./online.css";
import type { JSX } from "preact";
import { connection } from "../../state/online/connection";

const WORDS = { connecting: "Connecting…", connected: "Connected", lost: "Reconnecting…" } as const;

export function ConnectionBadge(): JSX.Element {
  return (
    <span class="connection" role="status" data-state={connection.value}>
      {WORDS[connection.value]}
    </span>
  );
}
