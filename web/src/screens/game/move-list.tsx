import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scoresheet } from "../../state/scoresheet";
import { moveWords } from "../../state/words";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function useStepKeys(sheet: Scoresheet): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const step = KEY_STEPS[event.key];
      const elsewhere = event.target instanceof Element && event.target.closest("input, dialog");
      if (!step || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      sheet.show(sheet.shownPly.peek() + step);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [sheet]);
}

export function MoveList({ sheet }: { sheet: Scoresheet }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const moves = sheet.moves.value;
  const shown = sheet.shownPly.value;
  useStepKeys(sheet);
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
              title={moveWords(move, sheet.layout.variant)}
              aria-current={ply + 1 === shown}
              tabIndex={ply + 1 === Math.max(1, shown) ? 0 : -1}
              onClick={() => sheet.show(ply + 1)}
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
          onClick={() => sheet.show(0)}
        />
        <IconButton
          icon={ICONS.back}
          label="Previous move"
          disabled={shown === 0}
          onClick={() => sheet.show(shown - 1)}
        />
        <IconButton
          icon={ICONS.forward}
          label="Next move"
          disabled={sheet.isLive.value}
          onClick={() => sheet.show(shown + 1)}
        />
        <IconButton
          icon={ICONS.last}
          label="Latest position"
          disabled={sheet.isLive.value}
          onClick={() => sheet.show(moves.length)}
        />
      </div>
    </section>
  );
}
