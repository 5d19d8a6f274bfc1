// Dates, numbers and lists, as the player's language writes them. The first use of `Intl` lists every locale, which
// holds a slow phone up for a third of a second. So what the first screens show does without it in English.
import { locale } from "../core/language";
import { language } from "../core/messages";

const written = (time: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(time).toLocaleString(locale(), options);

export function dateText(time: number): string {
  if (language() !== "en") return written(time, { dateStyle: "medium", timeStyle: "short" });
  const date = new Date(time);
  return `${date.toDateString()}, ${date.toTimeString().slice(0, 5)}`;
}

/** "15 January" */
export const dayText = (time: number): string => written(time, { day: "numeric", month: "long" });

export const dateWords = (time: number): string => written(time, { dateStyle: "long" });

/** In the reader's own time zone. */
export const momentWords = (time: number): string =>
  written(time, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** Gives a number that is already written the language's decimal sign. */
export const decimal = (number: string | number): string =>
  language() === "en"
    ? `${number}`
    : `${number}`.replace(".", () => (0.5).toLocaleString(locale()).charAt(1));

export const allOf = (items: readonly string[]): string => new Intl.ListFormat(locale()).format(items);

export const anyOf = (items: readonly string[]): string =>
  new Intl.ListFormat(locale(), { type: "disjunction" }).format(items);
