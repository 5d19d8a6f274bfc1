import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { tc } from "../../core/messages";
import { titleOf } from "../../variants";
import { Choice } from "./choice";

interface Props {
  readonly games: readonly Variant[];
  readonly game: Variant;
  readonly onChange: (game: Variant) => void;
}

export function GameChoice({ games, game, onChange }: Props): JSX.Element {
  return (
    <div class="game-choice">
      <Choice
        label={tc("variant of chess", "Game")}
        options={games.map((name) => [name, titleOf(name)])}
        value={game}
        onChange={onChange}
      />
    </div>
  );
}
