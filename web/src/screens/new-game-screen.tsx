import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Variant } from "../core/types";
import { type Opponent, startGame } from "../state/new-game";
import { CLOCKS, changeSettings, LEVELS, settings } from "../state/settings";
import { TITLES } from "../state/words";
import { PieceIcon } from "../views/flat/piece-icon";
import { Bar } from "./parts/bar";
import { Choice } from "./parts/choice";
import { SpaceSettings } from "./space-settings";

function levelNote(level: number): string {
  if (level <= 2) return "For someone who has just learnt the rules.";
  if (level <= 4) return "It looks one move ahead, and often overlooks a long route.";
  if (level <= 7) return "It sees short tactics, but slips now and then.";
  return level <= 9 ? "It sees well ahead, and seldom slips." : "Full strength, at about two seconds a move.";
}

function ComputerOptions(): JSX.Element {
  const { level, colour } = settings.value;
  return (
    <>
      <Choice
        label="Level"
        options={LEVELS.map((each) => [each, each])}
        value={level}
        note={levelNote(level)}
        onChange={(chosen) => changeSettings({ level: chosen })}
      />
      <Choice
        label="You play"
        options={[
          ["white", [<PieceIcon key="icon" colour="white" role="king" />, "White"]],
          ["random", "Either"],
          ["black", [<PieceIcon key="icon" colour="black" role="king" />, "Black"]],
        ]}
        value={colour}
        onChange={(chosen) => changeSettings({ colour: chosen })}
      />
    </>
  );
}

export function NewGameScreen({ variant }: { variant: Variant }): JSX.Element {
  const [opponent, setOpponent] = useState<Opponent>("computer");
  const { clock } = settings.value;
  const [minutes, seconds] = clock.split("+");
  return (
    <main class="sheet">
      <Bar title={TITLES[variant]} />
      <Choice
        label="Opponent"
        options={[
          ["computer", "The computer"],
          ["friend", "A friend at this screen"],
        ]}
        value={opponent}
        onChange={setOpponent}
      />
      {opponent === "computer" && <ComputerOptions />}
      <Choice
        label="Clock"
        options={CLOCKS.map((each) => [each, each === "none" ? "None" : each])}
        value={clock}
        note={
          clock === "none"
            ? undefined
            : `${minutes} minutes each, and ${seconds} seconds more with every move.`
        }
        onChange={(chosen) => changeSettings({ clock: chosen })}
      />
      {variant === "space" && <SpaceSettings />}
      <button type="button" class="button primary" onClick={() => startGame(variant, opponent)}>
        Start the game
      </button>
    </main>
  );
}
