import { opponentOf } from "../core/cells";
import type { TimeControl } from "../core/game";
import type { Colour, Setup, Variant } from "../core/types";
import type { GameRecord } from "./record";
import { goTo } from "./router";
import { type Settings, settings } from "./settings";
import { beginGame, randomNumber } from "./shelf";

export type Opponent = "computer" | "friend";

export function chosenSetup(variant: Variant): Setup {
  const { stars, kingSquares, enPassant } = settings.value;
  if (variant !== "space") return { variant };
  return {
    variant,
    enPassant,
    ...(stars !== null && { stars }),
    ...(kingSquares !== null && { kingSquares }),
  };
}

function timeControl(clock: Settings["clock"]): TimeControl | null {
  const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
  return clock === "none" ? null : { initialMs: minutes * 60_000, incrementMs: seconds * 1000 };
}

/** Starts a game with the player's last choices. */
export function startGame(variant: Variant, opponent: Opponent): void {
  const { colour, level, clock } = settings.peek();
  const own: Colour = colour !== "random" ? colour : randomNumber() % 2 ? "white" : "black";
  const computer = opponent === "computer" ? { colour: opponentOf(own), level, seed: randomNumber() } : null;
  goTo("game", beginGame({ setup: chosenSetup(variant), computer, clock: timeControl(clock) }).id);
}

/** The same again, with the colours changed. */
export function startRematch({ setup, clock, computer }: GameRecord): void {
  const swapped = computer && { ...computer, colour: opponentOf(computer.colour), seed: randomNumber() };
  goTo("game", beginGame({ setup, clock, computer: swapped }).id);
}
