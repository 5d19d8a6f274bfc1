import { studyOf } from "orrery-chess/study";
import { sameOptions } from "orrery-chess/unusual-options";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { openAnalysis } from "../../state/analysis/open";
import { type Dispute, draftAfter, packDispute } from "../../state/editor/dispute";
import { Referee } from "../../state/editor/referee";
import { chosenSetup, ownRulesOf, playFrom } from "../../state/game/new-game";
import { goTo } from "../../state/router";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { ViewSwitch } from "../board/view-switch";
import { Bar } from "../parts/bar";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { optionsForms } from "../parts/variant-parts";
import { RulesDialog } from "../rules/rules-dialog";
import { Answer } from "./answer";
import { NotYourSet, SetForm } from "./set-form";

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
        disabled={referee.isOver.value}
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

export function RefereeScreen({ start }: { start: Dispute }): JSX.Element {
  const [referee, setReferee] = useState(() => new Referee(start));
  const [ownRules, setOwnRules] = useState(() => ownRulesOf(start.setup));
  const [dialog, setDialog] = useState<"rules" | "options" | null>(null);
  const { variant } = referee.layout;
  const rules = ownRules ?? chosenSetup(variant);
  useEffect(() => {
    // A glance at the opening is not worth the dispute that is saved.
    if (start.setup.fen || start.moves.length > 0) referee.save();
  }, []);
  useEffect(() => () => referee.close(), [referee]);
  // Not while the form is open, since a set that is half marked would forbid moves already played.
  useLayoutEffect(() => {
    if (dialog !== "options" && !sameOptions(rules, referee.dispute.setup))
      setReferee(referee.withOptions(rules));
  });
  const close = (): void => setDialog(null);
  const setTitle = ownRules ? t("Its set") : t("Your set");
  return (
    <main class="game referee">
      <Bar title={t("Is this legal?")} status={ownRules && <NotYourSet />}>
        {optionsForms.of(variant) && (
          <button type="button" class="button quiet" onClick={() => setDialog("options")}>
            {setTitle}
          </button>
        )}
        <IconButton icon={ICONS.rules} label={t("Rules")} onClick={() => setDialog("rules")} />
      </Bar>
      <Board controller={referee} key={JSON.stringify(referee.layout)} />
      <Answer referee={referee} />
      <ViewSwitch controller={referee} />
      <MoveEntry layout={referee.layout} onMove={(text) => referee.type(text)} />
      <Actions referee={referee} />
      {dialog === "options" && (
        <Dialog title={setTitle} onClose={close}>
          <SetForm variant={variant} ownRules={ownRules} onOwnRules={setOwnRules} open />
          <button type="button" class="button primary" onClick={close}>
            {t("Done")}
          </button>
        </Dialog>
      )}
      {dialog === "rules" && <RulesDialog setup={rules} onClose={close} />}
    </main>
  );
}
