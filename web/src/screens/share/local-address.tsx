import type { JSX } from "preact";
import { t } from "../../core/messages";
import { isLoopback } from "../parts/copy-field";

export function LocalAddressNote(): JSX.Element | null {
  if (!isLoopback()) return null;
  return (
    <p class="soft small">
      {t(
        "This address leads to your own computer. Someone elsewhere can paste the link into Import, in any Orrery.",
      )}
    </p>
  );
}
