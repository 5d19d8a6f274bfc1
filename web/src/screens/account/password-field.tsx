import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Field, Tick } from "../parts/fields";

interface Props {
  readonly label: string;
  readonly isNew?: boolean;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** A new one can be shown, since it is typed only once. */
export function PasswordField({ isNew, ...props }: Props): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <div>
      <Field
        {...props}
        type={isShown ? "text" : "password"}
        autocomplete={isNew ? "new-password" : "current-password"}
        autocapitalize="none"
        spellcheck={false}
        required
        note={isNew ? t("At least 8 characters. A few unrelated words are best.") : undefined}
      />
      {isNew && (
        <Tick checked={isShown} onChange={setShown}>
          {t("Show it")}
        </Tick>
      )}
    </div>
  );
}
