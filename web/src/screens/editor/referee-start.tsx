import "./referee-start.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { lastDispute, lastVariant } from "../../state/editor/saved-setups";
import { linkTo } from "../../state/router";
import { Icon } from "../../views/icon";
import { Bar } from "../parts/bar";
import { ICONS } from "../parts/icons";
import { OptionsForm, SquareGuide } from "../parts/variant-parts";
import { GameChoice } from "./game-choice";

function StartLink({
  href,
  icon,
  title,
  detail,
}: Record<"href" | "icon" | "title" | "detail", string>): JSX.Element {
  return (
    <a class="referee-way" href={href}>
      <Icon path={icon} />
      <span>
        <strong>{title}</strong> <span class="soft">{detail}</span>
      </span>
    </a>
  );
}

export function RefereeStart(): JSX.Element {
  const [variant, setVariant] = useState(lastVariant);
  const last = lastDispute();
  return (
    <main class="sheet referee-start">
      <Bar title={t("Is this legal?")} />
      <p>
        {t(
          "Show Orrery the game on your table, and try the move. It says whether that is legal, or mate, and why.",
        )}
      </p>
      <GameChoice value={variant} onChange={setVariant} />
      <OptionsForm variant={variant} />
      <div>
        <StartLink
          href={linkTo("edit", variant)}
          icon={ICONS.pencil}
          title={t("Copy the position")}
          detail={t("Put each piece where it stands on your table.")}
        />
        <StartLink
          href={linkTo("legal", variant)}
          icon={ICONS.play}
          title={t("Play the moves in")}
          detail={t("Start from the opening. Quicker early in a game.")}
        />
        {last && (
          <StartLink
            href={linkTo("legal", last)}
            icon={ICONS.games}
            title={t("Carry on")}
            detail={t("Go back to the position that you last asked about.")}
          />
        )}
      </div>
      <SquareGuide variant={variant} label={t("How to name the squares")} />
    </main>
  );
}
