import type { JSX } from "preact";
import { announcements } from "../../state/notices";

/** What screen readers are told. */
export function Announcements(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
