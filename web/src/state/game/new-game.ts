import { opponentOf } from "../../core/cells";
import type { TimeControl } from "../../core/game";
import { studyOf } from "../../core/study";
import type { Colour, Setup, Variant } from "../../core/types";
import { descriptorOf } from "../../variants";
import { goTo } from "../router";
import { type Settings, settings, variantSetting } from "../settings";
import { packStudy } from "../share/link";
import type { GameRecord } from "./record";
import { beginGame, newId, randomNumber } from "./saved-games";

export type Opponent = "computer" | "friend" | "link";

export function chosenSetup(variant: Variant): Setup {
  const squares = (value: unknown): string | null =>
    typeof value === "string" && /^(-|[a-h][1-8](,[a-h][1-8]){0,63})$/.test(value) ? value : null;
  const [stars, kingSquares] = [squares(variantSetting("stars")), squares(variantSetting("kingSquares"))];
  const enPassant = variantSetting("enPassant") === "departure" ? "departure" : "arrival";
  if (!descriptorOf(variant).optionsForm) return { variant };
  return {
    variant,
    enPassant,
    ...(stars !== null && { stars }),
    ...(kingSquares !== null && { kingSquares }),
  };
}

export function timeControl(clock: Settings["clock"]): TimeControl | null {
  const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
  return clock === "none" ? null : { initialMs: minutes * 60_000, incrementMs: seconds * 1000 };
}

const newLinkState = (colour: Colour): GameRecord["post"] => ({ key: newId(), colour, sent: 0 });

/** Starts a game with the player's last choices. */
export function startGame(setup: Setup, opponent: Opponent): void {
  const { colour, level, clock } = settings.peek();
  const own: Colour = colour !== "random" ? colour : randomNumber() % 2 ? "white" : "black";
  const computer = opponent === "computer" ? { colour: opponentOf(own), level, seed: randomNumber() } : null;
  const terms =
    opponent === "link" ? { post: newLinkState(own), clock: null } : { clock: timeControl(clock) };
  goTo("game", beginGame({ setup, computer, ...terms }).id);
}

/** Asks whom to play, and then starts from the set-up. */
export const playFrom = (setup: Setup): void => goTo("new", packStudy(studyOf(setup)));

/** The same again, with the colours changed. */
export function startRematch({ setup, clock, computer, post }: GameRecord): void {
  const swapped = computer && { ...computer, colour: opponentOf(computer.colour), seed: randomNumber() };
  goTo(
    "game",
    beginGame({ setup, clock, computer: swapped, post: post && newLinkState(opponentOf(post.colour)) }).id,
  );
}
