import "./choice.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, label: ComponentChildren])[];
  readonly value: T;
  readonly onChange: (value: NoInfer<T>) => void;
  readonly note?: string;
}

/** A row of radio buttons that look like one switch. */
export function Choice<const T>({ label, options, value, onChange, note }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choice-row" data-count={options.length}>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {note && <p class="soft">{note}</p>}
    </fieldset>
  );
}
