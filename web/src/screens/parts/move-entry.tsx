import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../../core/types";

interface MoveEntryProps {
  readonly layout: Layout;
  /** Returns false to leave the text in place, so that it can be corrected or sent again. */
  readonly onMove: (text: string) => boolean;
}

export function MoveEntry({ layout, onMove }: MoveEntryProps): JSX.Element {
  const [text, setText] = useState("");
  const [reached, setReached] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() !== "" && onMove(text)) setText("");
  };
  return (
    <form class="move-entry" data-reached={reached} onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={`Type a move: ${layout.levels > 1 ? "Nf3/B" : "Nf3"}`}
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
