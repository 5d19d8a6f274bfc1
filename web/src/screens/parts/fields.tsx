// Fields of a form.
import "./choice.css";
import "./name-field.css";
import "./fields.css";
import type { ComponentChildren, InputHTMLAttributes, JSX, PartialInputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

type InputProps = Omit<PartialInputHTMLAttributes<HTMLInputElement>, "value" | "onChange" | "role" | "type">;

interface FieldProps extends InputProps {
  readonly label: string;
  readonly type?: "text" | "password" | "number" | "datetime-local";
  readonly note?: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Field({ label, note, onChange, ...input }: FieldProps): JSX.Element {
  const noteId = useId();
  return (
    <div class="field">
      <label class="name-field">
        {label}
        <input
          {...(input as InputHTMLAttributes)}
          aria-describedby={note && noteId}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      {note && (
        <p id={noteId} class="soft small">
          {note}
        </p>
      )}
    </div>
  );
}

export function Tick({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="tick-field">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface SeveralProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly values: readonly T[];
  readonly onChange: (values: T[]) => void;
}

/** Like `Choice`, but any number may be chosen. */
export function Several<const T>({ label, options, values, onChange }: SeveralProps<T>): JSX.Element {
  const toggle = (toggled: T): void =>
    onChange(
      options.map(([value]) => value).filter((value) => values.includes(value) !== (value === toggled)),
    );
  return (
    <fieldset class="choice several">
      <legend>{label}</legend>
      <div class="choice-row" data-count={options.length}>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="checkbox" checked={values.includes(option)} onChange={() => toggle(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: readonly (readonly [string, string])[];
  value: string;
  onChange: (value: string) => void;
}): JSX.Element {
  return (
    <label class="name-field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
