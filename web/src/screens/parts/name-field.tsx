import "./name-field.css";
import type { JSX } from "preact";
import { t, tx } from "../../core/messages";
import { changeSettings, LONGEST_NAME, settings } from "../../state/settings";

export function NameField({ required }: { required?: boolean }): JSX.Element {
  return (
    <label class="name-field">
      {required
        ? t("Your name")
        : tx("Your name <soft>(optional)</soft>", { soft: (words) => <span class="soft">{words}</span> })}
      <input
        value={settings.value.name}
        maxLength={LONGEST_NAME}
        required={required}
        autocomplete="nickname"
        onInput={(event) => changeSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}
