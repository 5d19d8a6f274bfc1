import "./name-field.css";
import type { JSX } from "preact";
import { tx } from "../../core/messages";
import { changeSettings, LONGEST_NAME, settings } from "../../state/settings";

export function NameField(): JSX.Element {
  return (
    <label class="name-field">
      {tx("Your name <soft>(optional)</soft>", { soft: (words) => <span class="soft">{words}</span> })}
      <input
        value={settings.value.name}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        onInput={(event) => changeSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}
