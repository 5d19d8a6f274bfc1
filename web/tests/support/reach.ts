import type { BoardElement } from "../../src/views/view";
import { BOARD, type Player } from "./player";

/** How many cells a tap can reach with no turning, and the least distance between two of their points. */
export async function reachOf(player: Player, cells: number): Promise<{ squares: number; apart: number }> {
  await player.locate("a1");
  return player.page.evaluate(
    ([selector, count]) => {
      const view = document.querySelector<BoardElement>(selector);
      const points = Array.from({ length: count }, (_, cell) => view?.locate?.(cell))
        .flatMap((point) => point ?? [])
        .filter(({ x, y }) => document.elementFromPoint(x, y)?.closest("canvas, .flat-drawing"));
      const gaps = points.flatMap((a, index) =>
        points.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      return { squares: points.length, apart: Math.min(...gaps) };
    },
    [BOARD, cells] as const,
  );
}
