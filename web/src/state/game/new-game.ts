import { fallback, optional, parse, picklist, pipe, regex, string } from "valibot";
import { opponentOf } from "../../core/cells";
import { Game, type TimeControl, withGame } from "../../core/game";
import { t } from "../../core/messages";
import { optionsOf, rulesOf } from "../../core/ruleset";
import { studyOf } from "../../core/study";
import type { Colour, Setup, Variant } from "../../core/types";
import { sameOptions } from "../../core/unusual-options";
import { goTo } from "../router";
import { type Settings, settings, variantSetting } from "../settings";
import { packStudy } from "../share/link";
import { rematchByLink } from "./by-link";
import type { GameRecord } from "./record";
import { beginGame, newId, randomNumber } from "./saved-games";

/** Those for whom no server is needed. */
export type Opponent = Exclude<Settings["opponent"], "online">;

const StoredSquares = fallback(
  optional(pipe(string(), regex(/^(-|[a-h][1-8](,[a-h][1-8]){0,63})$/))),
  undefined,
);

/** With the options that the player last chose. One that is not understood takes its default. */
export function chosenSetup(variant: Variant): Setup {
  const options = optionsOf(variant).map(({ name, kind, choices, default: usual }) => {
    const schema = kind === "squares" ? StoredSquares : fallback(picklist(choices), usual);
    return [name, parse(schema, variantSetting(name))];
  });
  return rulesOf({ variant, ...Object.fromEntries(options) });
}

/** The set-up's options if they are not the player's, as in someone else's game. Otherwise null. */
export const ownRulesOf = (setup: Setup): Setup | null =>
  sameOptions(setup, chosenSetup(setup.variant)) ? null : rulesOf(setup);

/** "White wins by checkmate", if a game from here would be over before it began. Otherwise empty. */
export const endingAtStart = (setup: Setup): string =>
  withGame(new Game(setup), (game) => game.standingAt(0).sentence);

export function timeControl(clock: Settings["clock"]): TimeControl | null {
  const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
  return clock === "none" ? null : { initialMs: minutes * 60_000, incrementMs: seconds * 1000 };
}

const newLinkState = (colour: Colour): GameRecord["post"] => ({ key: newId(), colour, sent: 0 });

/** The last choices that a button which starts a game at once must show: "level 2 · as Black · 5+3". */
export function termsAgainstComputer(): string {
  const { level, colour, clock } = settings.value;
  const side = { white: "", black: t("as Black"), random: t("either colour") }[colour];
  return [t("level {level}", { level }), side, clock !== "none" && clock].filter(Boolean).join(" · ");
}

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
  goTo("game", (post ? rematchByLink(setup, post) : beginGame({ setup, clock, computer: swapped })).id);
}
