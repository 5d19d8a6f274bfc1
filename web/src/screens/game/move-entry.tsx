import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../../state/notices";
import type { Table } from "../../state/table";

export function MoveEntry({ table }: { table: Table }): JSX.Element {
  const [text, setText] = useState("");
  const { match, hand } = table;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() === "") return;
    // The text stays, so that it can be sent again when the turn comes.
    if (!match.humanToMove.peek())
      announce(match.standing.peek().over ? "The game is over." : "It is not your move yet.");
    else if (hand.type(text)) setText("");
  };
  return (
    <form class="move-entry" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={`Type a move, such as ${match.layout.levels > 1 ? "Nf3/B" : "Nf3"}`}
        value={text}
        maxLength={64}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="send"
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  );
}
