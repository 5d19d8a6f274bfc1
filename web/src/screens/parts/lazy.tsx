// Parts of the page that are fetched when they are first shown.
import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages";

/** A browser remembers that a script could not be fetched, so only a reload tries it again. */
function NotFetched(): JSX.Element {
  return (
    <div class="not-fetched" role="alert">
      <p>{t("This part of Orrery could not be fetched. Check your connection.")}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("Reload")}
      </button>
    </div>
  );
}

/** `frame` goes round the words that stand in for the part, while it is on its way or if it cannot be fetched. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  frame: (words: JSX.Element, props: Props, isComing: boolean) => ComponentChildren = (words) => words,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  return (props) => {
    const Part = loaded.value;
    useLayoutEffect(() => {
      if (typeof loaded.peek() === "function") return;
      load().then(
        (part) => {
          loaded.value = part;
        },
        () => {
          loaded.value = "failed";
        },
      );
    }, []);
    if (Part === "failed") return frame(<NotFetched />, props, false);
    return Part ? <Part {...props} /> : frame(<p class="fetching soft">{t("One moment…")}</p>, props, true);
  };
}
