import "../game/game-screen.css";
import "./analysis-screen.css";
import { COLOURS } from "orrery-chess/decode";
import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { EXPLORER } from "../../state/analysis/explorer";
import { hasOpenings } from "../../state/analysis/openings";
import { materialLead } from "../../state/board/material";
import { announce } from "../../state/notices";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { ViewSwitch } from "../board/view-switch";
import { Bar } from "../parts/bar";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { UnusualRules } from "../parts/unusual-rules";
import { ShareDialog } from "../share/share-dialog";
import { EnginePanel } from "./engine-panel";
import { EvaluationBar } from "./evaluation-bar";
import { ANALYSIS_ICONS } from "./icons";
import { MoreDialog } from "./more-dialog";
import { MoveTree } from "./move-tree";
import { NotesPanel } from "./notes-panel";
import { OpeningsPanel } from "./openings-panel";
import { Players } from "./players";
import { attackWords, Prompt } from "./prompt";
import { RetryPanel } from "./retry-panel";
import { ReviewPanel } from "./review-panel";
import { TreeSteps } from "./tree-steps";

const TABS = [
  ["moves", t("Moves"), ANALYSIS_ICONS.moves],
  ["engine", t("Engine"), ANALYSIS_ICONS.engine],
  ["notes", t("Notes"), ANALYSIS_ICONS.notes],
  ["review", t("Review"), ICONS.review],
] as const;

type Tab = (typeof TABS)[number][0];

const OVERLAYS: readonly { label: string; sides: readonly Colour[] }[] = [
  { label: t("Attacks"), sides: [] },
  { label: t("By White"), sides: ["white"] },
  { label: t("By Black"), sides: ["black"] },
  { label: t("By both"), sides: ["white", "black"] },
];

function AttacksAction({ analysis: { attackers } }: { analysis: Analysis }): JSX.Element {
  const index = OVERLAYS.findIndex(({ sides }) => sides.join() === attackers.value.join());
  const showNext = (): void => {
    attackers.value = OVERLAYS[index + 1]?.sides ?? [];
    announce(attackWords(attackers.value) || t("Attacks are hidden."));
  };
  const label = OVERLAYS[index]?.label ?? "";
  return <Action icon={ANALYSIS_ICONS.attacks} label={label} pressed={index > 0} onClick={showNext} />;
}

function DrawAction({ analysis: { drawing, moveInput, retry } }: { analysis: Analysis }): JSX.Element {
  const isDrawing = drawing.pen.value !== null;
  const toggle = (): void => {
    moveInput.clear();
    drawing.takePen(isDrawing ? null : "green");
  };
  return (
    <Action
      icon={ICONS.pencil}
      label={t("Arrows")}
      pressed={isDrawing}
      disabled={retry.active.value}
      onClick={toggle}
    />
  );
}

function Material({ analysis: { layout, treeCursor } }: { analysis: Analysis }): JSX.Element {
  const leads = COLOURS.map((side) => [side, materialLead(layout, treeCursor.shown.value, side)] as const);
  const [side, lead = ""] = leads.find(([, each]) => each) ?? [];
  return (
    <small class="soft">
      {side
        ? t("Material: {colour, select, white {White} other {Black}} {lead}", { colour: side, lead })
        : t("Material is level")}
    </small>
  );
}

/** The style sheet decides which panels there is room for besides that of the tab. */
export function AnalysisScreen({ analysis, firstTab }: { analysis: Analysis; firstTab: Tab }): JSX.Element {
  const [chosenTab, setTab] = useState(firstTab);
  const [dialog, setDialog] = useState<"share" | "more" | null>(null);
  const { treeCursor, retry, explorer } = analysis;
  const tab = explorer.isOpen.value ? EXPLORER : chosenTab;
  const retrying = retry.active.value;
  const close = (): void => setDialog(null);
  const choose = (chosen: Tab | typeof EXPLORER): void => {
    retry.end();
    if (chosen === EXPLORER) return void explorer.open();
    explorer.close();
    setTab(chosen);
  };
  return (
    <main class="game analysis" data-tab={tab}>
      <Bar
        title={t("Analysis")}
        status={
          <>
            <UnusualRules setup={treeCursor.tree.study.setup} brief />
            <Material analysis={analysis} />
          </>
        }
      >
        {hasOpenings(analysis.layout.variant) && (
          <IconButton
            icon={ICONS.signpost}
            label={t("Openings")}
            pressed={tab === EXPLORER}
            onClick={() => choose(tab === EXPLORER ? "moves" : EXPLORER)}
          />
        )}
        <IconButton icon={ICONS.share} label={t("Share")} onClick={() => setDialog("share")} />
        <IconButton icon={ANALYSIS_ICONS.more} label={t("More")} onClick={() => setDialog("more")} />
      </Bar>
      <Players treeCursor={treeCursor} />
      <EvaluationBar analysis={analysis} />
      <Board controller={analysis} />
      <Prompt analysis={analysis} />
      <MoveEntry layout={analysis.layout} onMove={(text) => analysis.type(text)} />
      <div class="panels">
        {retrying && <RetryPanel retry={retry} />}
        <div class="panels-first" hidden={retrying}>
          <EnginePanel analysis={analysis} />
          <MoveTree treeCursor={treeCursor} answers={analysis.answers} />
          {tab === EXPLORER && <OpeningsPanel analysis={analysis} onAskEngine={() => choose("engine")} />}
        </div>
        <div class="panels-second" hidden={retrying}>
          <ReviewPanel analysis={analysis} />
          <NotesPanel treeCursor={treeCursor} />
        </div>
      </div>
      <ViewSwitch controller={analysis} />
      <TreeSteps
        treeCursor={treeCursor}
        locked={retrying}
        busy={dialog !== null || analysis.isHandled.value}
      />
      <div class="actions">
        {TABS.map(([name, label, icon]) => (
          <Action key={name} icon={icon} label={label} pressed={name === tab} onClick={() => choose(name)} />
        ))}
        <DrawAction analysis={analysis} />
        <AttacksAction analysis={analysis} />
      </div>
      {dialog === "more" && <MoreDialog treeCursor={treeCursor} onClose={close} />}
      {dialog === "share" && (
        <ShareDialog
          study={treeCursor.tree.study}
          line={treeCursor.line.peek().map(({ move }) => move)}
          orientation={analysis.orientation.peek()}
          onClose={close}
        />
      )}
    </main>
  );
}
