import "./game-screen.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { Refused } from "../../core/game";
import type { Colour } from "../../core/types";
import { LocalController } from "../../state/game/local-controller";
import type { LocalGame } from "../../state/game/local-game";
import { startRematch } from "../../state/game/new-game";
import { ownColour } from "../../state/game/record";
import { isReadable, loadGame } from "../../state/game/saved-games";
import { brokeTheRules } from "../../state/game/summary";
import { hasUnsent } from "../../state/share/play-by-link";
import { playerName } from "../../state/text";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { ViewSwitch } from "../board/view-switch";
import { ErrorScreen } from "../parts/error-screen";
import { Actions } from "./actions";
import { GameBar } from "./game-bar";
import { MoveList } from "./move-list";
import { Clock, Player } from "./player";
import { Prompt } from "./prompt";
import { ResultCard } from "./result";

/** The table, or why the game cannot be opened. */
function openTable(id: string): LocalController | string {
  const kept = loadGame(id);
  if (!kept) return "It is not kept in this browser. Games stay on the device where they were played.";
  if (!isReadable(kept)) return kept.problem;
  try {
    return new LocalController(kept);
  } catch (error) {
    if (error instanceof Refused) return brokeTheRules(error);
    throw error;
  }
}

function LocalPlayer({
  match,
  colour,
  place,
}: {
  match: LocalGame;
  colour: Colour;
  place: "near" | "far";
}): JSX.Element {
  const record = match.record.value;
  const { over, ticking } = match.standing.value;
  return (
    <Player sheet={match} colour={colour} place={place} name={playerName(record, colour)} playing={!over}>
      {record.clock && (
        <Clock ms={match.clockMs.value[colour]} colour={colour} ticking={ticking === colour} />
      )}
    </Player>
  );
}

function Result({ match }: { match: LocalGame }): JSX.Element {
  const record = match.record.value;
  return (
    <ResultCard
      outcome={match.standing.value}
      own={ownColour(record)}
      opponent={record.computer ? "The computer" : undefined}
      // The prompt, which it would cover, asks for the last move to be sent.
      hidden={!match.isLive.value || hasUnsent(record)}
    >
      <button type="button" class="button primary" onClick={() => startRematch(record)}>
        Play again
      </button>
    </ResultCard>
  );
}

function GameAtTable({ table }: { table: LocalController }): JSX.Element {
  const { match } = table;
  const near = table.orientation.value;
  return (
    <main class="game">
      <GameBar variant={table.layout.variant} />
      <LocalPlayer match={match} colour={opponentOf(near)} place="far" />
      <Board controller={table} />
      <LocalPlayer match={match} colour={near} place="near" />
      <Prompt table={table} />
      {match.standing.value.over && <Result match={match} />}
      <MoveEntry layout={table.layout} onMove={(text) => table.type(text)} />
      <MoveList sheet={match} />
      <ViewSwitch controller={table} />
      <Actions table={table} />
    </main>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const table = useMemo(() => openTable(id), [id]);
  useEffect(() => (typeof table === "string" ? undefined : () => table.close()), [table]);
  return typeof table === "string" ? (
    <ErrorScreen title="No game to open" detail={table} />
  ) : (
    <GameAtTable table={table} />
  );
}
