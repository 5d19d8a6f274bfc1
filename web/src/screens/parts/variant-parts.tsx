// The places where a game's descriptor may put something of its own.

import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import type { OptionsFormProps } from "../../variants/descriptor";
import { LazyPart } from "../../variants/lazy-part";

export const optionsForms = new LazyPart(({ optionsForm }) => optionsForm);
export const squareGuides = new LazyPart(({ squareGuide }) => squareGuide);

export function OptionsForm({
  variant,
  ...props
}: { variant: Variant } & OptionsFormProps): JSX.Element | null {
  const Form = optionsForms.of(variant);
  return Form ? <Form {...props} /> : null;
}

export function SquareGuide({ variant, label }: { variant: Variant; label?: string }): JSX.Element | null {
  const Guide = squareGuides.of(variant);
  return Guide ? <Guide label={label} /> : null;
}
