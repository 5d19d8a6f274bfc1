import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { studyOf } from "../../core/study";
import { openAnalysis } from "../../state/analysis/open";
import { type Dispute, draftAfter, packDispute } from "../../state/editor/dispute";
import { keepLast } from "../../state/editor/kept";
import { Referee } from "../../state/editor/referee";
import { playFrom } from "../../state/new-game";
import { goTo } from "../../state/router";
import { TITLES } from "../../state/words";
import { Action } from "../parts/action";
import { Bar } from "../parts/bar";
import { Board } from "../parts/board";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { MoveEntry } from "../parts/move-entry";
import { ViewSwitch } from "../parts/view-switch";
import { RulesSheet } from "../rules/rules-sheet";
import { Answer } from "./answer";

function Onward({ referee }: { referee: Referee }): JSX.Element {
  const moves = referee.moves.value;
  return (
    <div class="actions">
      <Action
        icon={ICONS.undo}
        label="Take back"
        disabled={moves.length === 0}
        onClick={() => referee.takeBack()}
      />
      <Action icon={ICONS.pencil} label="Edit" onClick={() => goTo("edit", packDispute(referee.dispute))} />
      <Action icon={ICONS.play} label="Play" onClick={() => playFrom(draftAfter(referee.dispute).setup)} />
      <Action
        icon={ICONS.review}
        label="Analyse"
        onClick={() => openAnalysis(studyOf(referee.dispute.setup, moves))}
      />
    </div>
  );
}

export function RefereeScreen({ start }: { start: Dispute }): JSX.Element {
  const [referee] = useState(() => new Referee(start));
  const [reading, setReading] = useState(false);
  const { variant } = referee.layout;
  useEffect(() => {
    // A glance at the opening is not worth the dispute that is kept.
    if (start.setup.fen || start.moves.length > 0) keepLast({ variant, dispute: packDispute(start) });
    return () => referee.close();
  }, []);
  return (
    <main class="game referee">
      <Bar title="Is this legal?">
        <IconButton icon={ICONS.rules} label="Rules" onClick={() => setReading(true)} />
      </Bar>
      <Board desk={referee} />
      <Answer referee={referee} />
      <ViewSwitch desk={referee} />
      <MoveEntry layout={referee.layout} onMove={(text) => referee.ask(text)} />
      <Onward referee={referee} />
      {reading && (
        <Dialog title={TITLES[variant]} onClose={() => setReading(false)} wide>
          <RulesSheet variant={variant} />
        </Dialog>
      )}
    </main>
  );
}
