import "./game-screen.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { Refused } from "../../core/game";
import { t } from "../../core/messages";
import type { Colour } from "../../core/types";
import { hasUnsent } from "../../state/game/by-link";
import { LocalController } from "../../state/game/local-controller";
import type { LocalGame } from "../../state/game/local-game";
import { startRematch } from "../../state/game/new-game";
import { ownColour } from "../../state/game/record";
import { isReadable, loadGame } from "../../state/game/saved-games";
import { brokeTheRules } from "../../state/game/summary";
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

/** The controller, or why the game cannot be opened. */
function openGame(id: string): LocalController | string {
  const kept = loadGame(id);
  if (!kept) return t("It is not kept in this browser. Games stay on the device where they were played.");
  if (!isReadable(kept)) return kept.problem;
  try {
    return new LocalController(kept);
  } catch (error) {
    if (error instanceof Refused) return brokeTheRules(error);
    throw error;
  }
}

function LocalPlayer({
  game,
  colour,
  place,
}: {
  game: LocalGame;
  colour: Colour;
  place: "near" | "far";
}): JSX.Element {
  const record = game.record.value;
  const { over, ticking } = game.standing.value;
  return (
    <Player history={game} colour={colour} place={place} name={playerName(record, colour)} playing={!over}>
      {record.clock && <Clock ms={game.clockMs.value[colour]} colour={colour} ticking={ticking === colour} />}
    </Player>
  );
}

function Result({ game }: { game: LocalGame }): JSX.Element {
  const record = game.record.value;
  return (
    <ResultCard
      outcome={game.standing.value}
      own={ownColour(record)}
      againstComputer={record.computer !== null}
      // The prompt, which it would cover, asks for the last move to be sent.
      hidden={!game.isLive.value || hasUnsent(record)}
    >
      <button type="button" class="button primary" onClick={() => startRematch(record)}>
        {t("Play again")}
      </button>
    </ResultCard>
  );
}

function OpenGame({ controller }: { controller: LocalController }): JSX.Element {
  const { game } = controller;
  const near = controller.orientation.value;
  return (
    <main class="game">
      <GameBar setup={game.record.value.setup} />
      <LocalPlayer game={game} colour={opponentOf(near)} place="far" />
      <Board controller={controller} />
      <LocalPlayer game={game} colour={near} place="near" />
      <Prompt controller={controller} />
      {game.standing.value.over && <Result game={game} />}
      <MoveEntry layout={controller.layout} onMove={(text) => controller.type(text)} />
      <MoveList history={game} />
      <ViewSwitch controller={controller} />
      <Actions controller={controller} />
    </main>
  );
}

export function GameScreen({ id }: { id: string }): JSX.Element {
  const controller = useMemo(() => openGame(id), [id]);
  useEffect(() => (typeof controller === "string" ? undefined : () => controller.close()), [controller]);
  if (typeof controller === "string") return <ErrorScreen title={t("No game to open")} detail={controller} />;
  const problem = controller.game.problem.value;
  return problem ? (
    <ErrorScreen title={t("No game to open")} detail={problem} />
  ) : (
    <OpenGame controller={controller} />
  );
}
