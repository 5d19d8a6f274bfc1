import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { clockOf } from "../../state/analysis/notes";
import { hasPlayers, nameOf, resultOf } from "../../state/analysis/players";
import type { TreeCursor } from "../../state/analysis/tree-cursor";
import { colourName } from "../../state/text";

/** The names and the result from the tags, and the clocks from the comments. */
export function Players({ treeCursor }: { treeCursor: TreeCursor }): JSX.Element | null {
  const { study, entries } = treeCursor.tree;
  const result = resultOf(study);
  const timed = entries.value.slice(0, 2).some(({ step }) => clockOf(step));
  if (!hasPlayers(study) && !result && !timed) return null;
  const player = (colour: Colour): JSX.Element => {
    const last = treeCursor.line.value.slice(-2).find(({ move }) => move.piece.colour === colour);
    const clock = last && clockOf(last);
    return (
      <span class="players-one" data-colour={colour}>
        <span class="side-dot" data-colour={colour} role="img" aria-label={colourName(colour)} />
        <strong title={nameOf(study, colour)}>{nameOf(study, colour)}</strong>
        {clock && <span class="soft">{clock}</span>}
      </span>
    );
  };
  return (
    <p class="players">
      {player("white")}
      <span class="players-result">{result}</span>
      {player("black")}
    </p>
  );
}
