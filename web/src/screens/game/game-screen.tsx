import "./game-screen.css";
import { opponentOf } from "orrery-chess/cells";
import { Refused } from "orrery-chess/game";
import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { LocalController } from "../../state/game/local-controller";
import type { LocalGame } from "../../state/game/local-game";
import { oddsWords } from "../../state/game/odds";
import type { GameRecord } from "../../state/game/record";
import { isReadable, loadGame } from "../../state/game/saved-games";
import { brokeTheRules } from "../../state/game/summary";
import { ratingIn, ratingOfLevel, ratingStepOf, ratingText } from "../../state/progress/rating";
import { capitalised, playerName } from "../../state/text";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { ViewSwitch } from "../board/view-switch";
import { ErrorScreen } from "../parts/error-screen";
import { Actions } from "./actions";
import { GameBar } from "./game-bar";
import { LocalResult } from "./local-result";
import { MoveList } from "./move-list";
import { Clock, Player } from "./player";
import { Prompt } from "./prompt";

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

/** The player's rating is the one that they came with, until the game is over. */
function ratedName(record: GameRecord, colour: Colour, over: boolean): string {
  const { computer, setup } = record;
  if (computer?.colour === colour) {
    const rating = String(ratingOfLevel(setup.variant, computer.level) ?? "?");
    return t("Level {level} ({rating})", { level: computer.level, rating });
  }
  const rating = ratingStepOf(record)?.[over ? "after" : "before"] ?? ratingIn(setup.variant);
  return rating ? t("You ({rating})", { rating: ratingText(rating) }) : t("You");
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
  const name = record.rated ? ratedName(record, colour, over) : playerName(record, colour);
  return (
    <Player history={game} colour={colour} place={place} name={name} playing={!over}>
      {record.clock && <Clock ms={game.clockMs.value[colour]} colour={colour} ticking={ticking === colour} />}
    </Player>
  );
}

function OpenGame({ controller }: { controller: LocalController }): JSX.Element {
  const { game } = controller;
  const near = controller.orientation.value;
  const { setup, rated, odds } = game.record.value;
  const terms = rated ? t("rated") : odds && oddsWords(odds);
  return (
    <main class="game">
      <GameBar setup={setup} status={terms && <small class="soft">{capitalised(terms)}</small>} />
      <LocalPlayer game={game} colour={opponentOf(near)} place="far" />
      <Board controller={controller} />
      <LocalPlayer game={game} colour={near} place="near" />
      <Prompt controller={controller} />
      {game.standing.value.over && <LocalResult game={game} />}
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
