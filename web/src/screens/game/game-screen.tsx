import "./game-screen.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { Refused } from "../../core/game";
import { changeSettings, settings } from "../../state/settings";
import { isReadable, loadGame } from "../../state/shelf";
import { brokeTheRules } from "../../state/summary";
import { Table } from "../../state/table";
import { TITLES } from "../../state/words";
import { Bar } from "../parts/bar";
import { Board } from "../parts/board";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { MoveEntry } from "../parts/move-entry";
import { SettingsDialog } from "../parts/settings-dialog";
import { Trouble } from "../parts/trouble";
import { ViewSwitch } from "../parts/view-switch";
import { RulesSheet } from "../rules/rules-sheet";
import { Actions } from "./actions";
import { MoveList } from "./move-list";
import { Player } from "./player";
import { Prompt } from "./prompt";
import { Result } from "./result";

/** The table, or why the game cannot be opened. */
function openTable(id: string): Table | string {
  const kept = loadGame(id);
  if (!kept) return "It is not kept in this browser. Games stay on the device where they were played.";
  if (!isReadable(kept)) return kept.problem;
  try {
    return new Table(kept);
  } catch (error) {
    if (error instanceof Refused) return brokeTheRules(error);
    throw error;
  }
}

function GameAtTable({ table }: { table: Table }): JSX.Element {
  const [dialog, setDialog] = useState<"rules" | "settings" | null>(null);
  const { variant } = table.match.layout;
  const { sound } = settings.value;
  // The names stay put while a shared globe swings between the players.
  const near = table.sharesGlobe.value ? "white" : table.orientation.value;
  const close = (): void => setDialog(null);
  return (
    <main class="game">
      <Bar title={TITLES[variant]}>
        <IconButton
          icon={sound ? ICONS.sound : ICONS.mute}
          label="Mute"
          pressed={!sound}
          onClick={() => changeSettings({ sound: !sound })}
        />
        <IconButton icon={ICONS.rules} label="Rules" onClick={() => setDialog("rules")} />
        <IconButton icon={ICONS.settings} label="Settings" onClick={() => setDialog("settings")} />
      </Bar>
      <Player match={table.match} colour={opponentOf(near)} place="far" />
      <Board desk={table}>{table.match.standing.value.over && <Result match={table.match} />}</Board>
      <Player match={table.match} colour={near} place="near" />
      <Prompt table={table} />
      <MoveEntry layout={table.layout} onMove={(text) => table.type(text)} />
      <MoveList match={table.match} />
      <ViewSwitch desk={table} fixed={table.sharesGlobe.value} />
      <Actions table={table} />
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "rules" && (
        <Dialog title={TITLES[variant]} onClose={close} wide>
          <RulesSheet variant={variant} />
        </Dialog>
      )}
    </main>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const table = useMemo(() => openTable(id), [id]);
  useEffect(() => (typeof table === "string" ? undefined : () => table.close()), [table]);
  return typeof table === "string" ? (
    <Trouble title="No game to open" detail={table} />
  ) : (
    <GameAtTable table={table} />
  );
}
