// The usual clocks, and two fields for any other.
import "./clock-choice.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t, tc } from "../../core/messages";
import { CLOCK_LIMITS, timeControl } from "../../state/game/clocks";
import { Choice } from "./choice";

/** A number is days for each move. */
type Clock = string | number;

const OTHER = "other";

const labelOf = (clock: Clock): string =>
  typeof clock === "number"
    ? t("{days, plural, one {# day} other {# days}}", { days: clock })
    : clock === "none"
      ? tc("clock", "None")
      : clock;

interface Props<Preset extends Clock> {
  readonly presets: readonly Preset[];
  readonly value: Preset | string;
  readonly note?: string;
  readonly onChange: (clock: Preset | string) => void;
  /** Told whether the fields hold something that is no clock, so that no game starts with an earlier one. */
  readonly onFault: (isFaulty: boolean) => void;
}

interface Typed {
  readonly minutes: string;
  readonly seconds: string;
}

function typedFrom(clock: Clock): Typed {
  const [minutes = "", seconds = ""] = (timeControl(String(clock)) ? String(clock) : "5+0").split("+");
  return { minutes, seconds };
}

const clockOf = ({ minutes, seconds }: Typed): string => `${Number(minutes)}+${Number(seconds)}`;

export function ClockChoice<Preset extends Clock>(props: Props<Preset>): JSX.Element {
  const { presets, value, note, onChange, onFault } = props;
  const [typed, setTyped] = useState(() =>
    presets.some((each) => each === value) ? null : typedFrom(value),
  );
  const [isUnreadable, setUnreadable] = useState(false);
  const isFaulty = typed !== null && (isUnreadable || !timeControl(clockOf(typed)));
  useLayoutEffect(() => {
    onFault(isFaulty);
    return () => onFault(false);
  }, [isFaulty]);
  const type = (next: Typed): void => {
    setTyped(next);
    if (timeControl(clockOf(next))) onChange(clockOf(next));
  };
  const choose = (chosen: Preset | string): void => {
    setUnreadable(false);
    if (chosen === OTHER) type(typedFrom(value));
    else {
      setTyped(null);
      onChange(chosen);
    }
  };
  const field = (name: keyof Typed, label: string, typedNow: Typed): JSX.Element => (
    <label class="name-field">
      {label}
      <input
        type="number"
        inputMode={name === "minutes" ? "decimal" : "numeric"}
        min={0}
        step={name === "minutes" ? "any" : 1}
        defaultValue={typedNow[name]}
        aria-invalid={isFaulty}
        onInput={({ currentTarget }) => {
          setUnreadable(currentTarget.validity.badInput);
          type({ ...typedNow, [name]: currentTarget.value });
        }}
      />
    </label>
  );
  return (
    <div class="clock-choice">
      <Choice
        label={t("Clock")}
        options={[...presets.map((each) => [each, labelOf(each)] as const), [OTHER, tc("clock", "Other")]]}
        value={typed ? OTHER : (presets.find((each) => each === value) ?? OTHER)}
        onChange={choose}
      />
      {typed && (
        <div class="clock-fields">
          {field("minutes", t("Minutes each"), typed)}
          {field("seconds", t("Seconds a move"), typed)}
        </div>
      )}
      {isFaulty ? (
        <p class="clock-fault" role="alert">
          {t(
            "Give {leastMinutes} to {mostMinutes} minutes, with at most two decimals, and up to {mostSeconds} whole seconds.",
            CLOCK_LIMITS,
          )}
        </p>
      ) : (
        note && <p class="soft">{note}</p>
      )}
    </div>
  );
}
