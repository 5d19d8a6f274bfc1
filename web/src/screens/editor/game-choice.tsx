import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { tc } from "../../core/messages";
import { VARIANTS } from "../../variants";
import { Choice } from "../parts/choice";

export function GameChoice(props: { value: Variant; onChange: (variant: Variant) => void }): JSX.Element {
  const options = VARIANTS.map(({ name, shortTitle }) => [name, shortTitle] as const);
  return <Choice label={tc("variant of chess", "Game")} options={options} {...props} />;
}
