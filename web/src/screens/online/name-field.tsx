import type { JSX } from "preact";
import { changeSettings, LONGEST_NAME, settings } from "../../state/settings";

export function NameField(): JSX.Element {
  return (
    <label class="name-field">
      Your name <span class="soft">(optional)</span>
      <input
        value={settings.value.name}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        onInput={(event) => changeSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}
