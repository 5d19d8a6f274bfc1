import type { JSX } from "preact";
import type { Variant } from "../../core/types";
import { Choice } from "../parts/choice";

export function GameChoice(props: { value: Variant; onChange: (variant: Variant) => void }): JSX.Element {
  const options = [
    ["spherical", "Spherical"],
    ["space", "Space"],
    ["chess", "Orthodox"],
  ] as const;
  return <Choice label="Game" options={options} {...props} />;
}
