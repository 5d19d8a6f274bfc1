import type { JSX } from "preact";
import { t } from "../../core/messages";
import { Choice } from "../parts/choice";

export function RatedChoice({
  rated,
  onChange,
}: {
  rated: boolean;
  onChange: (rated: boolean) => void;
}): JSX.Element {
  return (
    <Choice
      label={t("Rating")}
      options={[
        [false, t("Casual")],
        [true, t("Rated")],
      ]}
      value={rated}
      note={rated ? t("Only members can play, and no move is taken back.") : undefined}
      onChange={onChange}
    />
  );
}
