import { levelName } from "orrery-chess/cells";
import type { JSX } from "preact";
import { t } from "../core/messages";
import type { ViewProps } from "./view";

interface Props extends ViewProps {
  readonly level: number;
  readonly enlarged: boolean;
  readonly enlarge: () => void;
}

/** A level's letter. It answers "End on which level?", and between moves it enlarges the level. */
export function LevelButton({ scene, input, level, enlarged, enlarge }: Props): JSX.Element {
  const letter = levelName(level);
  const offered = scene.levelChoices.includes(level);
  const idle = scene.selected === null;
  return (
    <button
      type="button"
      class="level-button"
      data-offered={offered}
      aria-label={offered ? t("End on level {letter}", { letter }) : t("Enlarge level {letter}", { letter })}
      aria-pressed={offered ? undefined : enlarged}
      aria-disabled={!offered && !idle}
      onClick={() => (offered ? input?.chooseLevel?.(level) : idle && enlarge())}
    >
      <span>{letter}</span>
    </button>
  );
}
