import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { MoveHistory } from "../../state/board/move-history";
import { shownMove } from "../../state/notation";
import { moveWords } from "../../state/text";
import { Steps } from "../board/steps";

export function MoveList({ history }: { history: MoveHistory }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const moves = history.moves.value;
  const shown = history.shownPly.value;
  const stepBy = (plies: number): void => history.show(history.shownPly.peek() + plies);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const move = element.children[Math.max(0, shown - 1)];
    if (element.contains(document.activeElement)) move?.querySelector("button")?.focus();
    // It reports the present size too, so this serves for a new move as well as for a turned phone.
    const observer = new ResizeObserver(() => move?.scrollIntoView({ block: "nearest", inline: "nearest" }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [shown]);

  return (
    <section class="moves" aria-label={t("Moves")}>
      <ol ref={list}>
        {moves.map((move, ply) => (
          <li key={`${ply}${move.uci}`} data-colour={move.piece.colour}>
            {(move.piece.colour === "white" || ply === 0) && (
              <span class="soft">{history.numberOf(ply)}</span>
            )}
            <button
              type="button"
              title={moveWords(move)}
              aria-current={ply + 1 === shown}
              tabIndex={ply + 1 === Math.max(1, shown) ? 0 : -1}
              onClick={() => history.show(ply + 1)}
            >
              {shownMove(move.san)}
            </button>
          </li>
        ))}
      </ol>
      <Steps
        toStart={() => history.show(0)}
        back={() => stepBy(-1)}
        forward={() => stepBy(1)}
        toEnd={() => stepBy(Number.POSITIVE_INFINITY)}
        atStart={shown === 0}
        atEnd={history.isLive.value}
        endLabel={t("Latest position")}
      />
    </section>
  );
}
