import type { Layout } from "orrery-chess/types";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { asTyped } from "../../state/notation";

interface MoveEntryProps {
  readonly layout: Layout;
  /** Returns false to leave the text in place, selected, so that it can be corrected, sent again or typed over. */
  readonly onMove: (text: string) => boolean;
}

export function MoveEntry({ layout, onMove }: MoveEntryProps): JSX.Element {
  const [text, setText] = useState("");
  const [reached, setReached] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() !== "" && onMove(text)) setText("");
    else field.current?.select();
  };
  return (
    <form class="move-entry" data-reached={reached} onSubmit={submit}>
      <input
        ref={field}
        aria-label={t("Type a move")}
        placeholder={t("Type a move: {example}", { example: asTyped(layout.levels > 1 ? "Nf3/B" : "Nf3") })}
        value={text}
        maxLength={64}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="send"
        onFocus={() => setReached(true)}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
