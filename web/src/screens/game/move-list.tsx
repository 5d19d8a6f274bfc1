import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Match } from "../../state/match";
import { moveWords } from "../../state/words";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function useStepKeys(match: Match): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const step = KEY_STEPS[event.key];
      const elsewhere = event.target instanceof Element && event.target.closest("input, dialog");
      if (!step || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      match.show(match.shownPly.peek() + step);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [match]);
}

export function MoveList({ match }: { match: Match }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const moves = match.moves.value;
  const shown = match.shownPly.value;
  useStepKeys(match);
  useEffect(() => {
    list.current?.children[Math.max(0, shown - 1)]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [shown]);

  const blackBegan = moves[0]?.piece.colour === "black" ? 1 : 0;
  return (
    <section class="moves" aria-label="Moves">
      <ol ref={list}>
        {moves.map((move, ply) => (
          <li key={`${ply}${move.uci}`} data-colour={move.piece.colour}>
            {move.piece.colour === "white" && <span class="soft">{(ply + blackBegan) / 2 + 1}.</span>}
            <button
              type="button"
              title={moveWords(move, match.layout.variant)}
              aria-current={ply + 1 === shown}
              tabIndex={ply + 1 === Math.max(1, shown) ? 0 : -1}
              onClick={() => match.show(ply + 1)}
            >
              {move.san}
            </button>
          </li>
        ))}
      </ol>
      <div class="steps">
        <IconButton
          icon={ICONS.first}
          label="Starting position"
          disabled={shown === 0}
          onClick={() => match.show(0)}
        />
        <IconButton
          icon={ICONS.back}
          label="Previous move"
          disabled={shown === 0}
          onClick={() => match.show(shown - 1)}
        />
        <IconButton
          icon={ICONS.forward}
          label="Next move"
          disabled={match.isLive.value}
          onClick={() => match.show(shown + 1)}
        />
        <IconButton
          icon={ICONS.last}
          label="Latest position"
          disabled={match.isLive.value}
          onClick={() => match.show(moves.length)}
        />
      </div>
    </section>
  );
}
