import type { JSX } from "preact";
import type { Variant } from "../../core/types";
import { VARIANTS } from "../../variants";
import { Choice } from "../parts/choice";

export function GameChoice(props: { value: Variant; onChange: (variant: Variant) => void }): JSX.Element {
  const options = VARIANTS.map(({ name, shortTitle }) => [name, shortTitle] as const);
  return <Choice label="Game" options={options} {...props} />;
}
