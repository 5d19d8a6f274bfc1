import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Settings } from "../../state/settings";
import { Choice } from "./choice";

interface Props {
  readonly theme: Settings["theme"];
  readonly onChange: (theme: Settings["theme"]) => void;
}

export function ThemeChoice({ theme, onChange }: Props): JSX.Element {
  return (
    <Choice
      label={t("Theme")}
      options={[
        ["system", t("Automatic")],
        ["light", t("Light")],
        ["dark", t("Dark")],
      ]}
      value={theme}
      onChange={onChange}
    />
  );
}
