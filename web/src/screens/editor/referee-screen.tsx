import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { studyOf } from "../../core/study";
import type { Setup } from "../../core/types";
import { openAnalysis } from "../../state/analysis/open";
import { type Dispute, draftAfter, packDispute } from "../../state/editor/dispute";
import { Referee } from "../../state/editor/referee";
import { saveLastUsed } from "../../state/editor/saved-setups";
import { playFrom } from "../../state/game/new-game";
import { goTo } from "../../state/router";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { ViewSwitch } from "../board/view-switch";
import { Bar } from "../parts/bar";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { OptionsForm, optionsForms } from "../parts/variant-parts";
import { RulesDialog } from "../rules/rules-dialog";
import { Answer } from "./answer";

function Actions({ referee }: { referee: Referee }): JSX.Element {
  const moves = referee.moves.value;
  return (
    <div class="actions">
      <Action
        icon={ICONS.undo}
        label={t("Take back")}
        disabled={moves.length === 0}
        onClick={() => referee.takeBack()}
      />
      <Action
        icon={ICONS.pencil}
        label={t("Edit")}
        onClick={() => goTo("edit", packDispute(referee.dispute))}
      />
      <Action
        icon={ICONS.play}
        label={t("Play")}
        onClick={() => playFrom(draftAfter(referee.dispute).setup)}
      />
      <Action
        icon={ICONS.review}
        label={t("Analyse")}
        onClick={() => openAnalysis(studyOf(referee.dispute.setup, moves))}
      />
    </div>
  );
}

/** The options apply when it closes, since a set that is half marked would forbid moves already played. */
function OptionsDialog({
  setup,
  onClose,
}: {
  setup: Setup;
  onClose: (changed: Setup | null) => void;
}): JSX.Element {
  const [changed, setChanged] = useState<Setup | null>(null);
  const close = (): void => onClose(changed);
  return (
    <Dialog title={t("Your set")} onClose={close}>
      <OptionsForm variant={setup.variant} setup={changed ?? setup} open onChange={setChanged} />
      <button type="button" class="button primary" onClick={close}>
        {t("Done")}
      </button>
    </Dialog>
  );
}

export function RefereeScreen({ start }: { start: Dispute }): JSX.Element {
  const [referee, setReferee] = useState(() => new Referee(start));
  const [dialog, setDialog] = useState<"rules" | "options" | null>(null);
  const { variant } = referee.layout;
  useEffect(() => {
    // A glance at the opening is not worth the dispute that is saved.
    if (start.setup.fen || start.moves.length > 0) saveLastUsed({ variant, dispute: packDispute(start) });
  }, []);
  useEffect(() => () => referee.close(), [referee]);
  const changeOptions = (rules: Setup | null): void => {
    setDialog(null);
    if (rules) setReferee(referee.withOptions(rules));
  };
  return (
    <main class="game referee">
      <Bar title={t("Is this legal?")}>
        {optionsForms.of(variant) && (
          <button type="button" class="button quiet" onClick={() => setDialog("options")}>
            {t("Your set")}
          </button>
        )}
        <IconButton icon={ICONS.rules} label={t("Rules")} onClick={() => setDialog("rules")} />
      </Bar>
      <Board controller={referee} key={JSON.stringify(referee.layout)} />
      <Answer referee={referee} />
      <ViewSwitch controller={referee} />
      <MoveEntry layout={referee.layout} onMove={(text) => referee.ask(text)} />
      <Actions referee={referee} />
      {dialog === "options" && <OptionsDialog setup={referee.dispute.setup} onClose={changeOptions} />}
      {dialog === "rules" && <RulesDialog variant={variant} onClose={() => setDialog(null)} />}
    </main>
  );
}
