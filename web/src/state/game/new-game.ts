import { opponentOf } from "orrery-chess/cells";
import { Game, withGame } from "orrery-chess/game";
import { optionsOf, rulesOf } from "orrery-chess/ruleset";
import { studyOf } from "orrery-chess/study";
import type { Colour, Setup, Variant } from "orrery-chess/types";
import { sameOptions } from "orrery-chess/unusual-options";
import { fallback, optional, parse, picklist, pipe, regex, string } from "valibot";
import { t } from "../../core/messages";
import type { ComputerOpponent } from "../progress/rating";
import { resultsIn, UNFINISHED } from "../progress/results";
import { goTo } from "../router";
import { changeSettings, type Settings, settings, variantSetting } from "../settings";
import { packStudy } from "../share/link";
import { rematchByLink } from "./by-link";
import { timeControl } from "./clocks";
import { oddsWords, setupAtOdds } from "./odds";
import type { GameRecord } from "./record";
import { beginGame, isReadable, loadGame, newId, randomNumber } from "./saved-games";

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

const newLinkState = (colour: Colour): GameRecord["post"] => ({ key: newId(), colour, sent: 0 });

/** The last choices that a button which starts a game at once must show: "level 2 · as Black · 5+3". */
export function termsAgainstComputer(): string {
  const { level, colour, clock, odds } = settings.value;
  const side = { white: "", black: t("as Black"), random: t("either colour") }[colour];
  const terms = [t("level {level}", { level }), side, clock !== "none" && clock, odds && oddsWords(odds)];
  return terms.filter(Boolean).join(" · ");
}

type Plan = Parameters<typeof beginGame>[0];

function begin(plan: Plan): void {
  const { setup, computer, odds } = plan;
  const start = computer && odds ? setupAtOdds(setup, odds, computer.colour) : setup;
  goTo("game", beginGame({ ...plan, setup: start }).id);
}

/** Starts a game with the player's last choices. Odds are given only from the usual start. */
export function startGame(setup: Setup, opponent: Opponent): void {
  const { colour, level, clock, odds } = settings.peek();
  const own: Colour = colour !== "random" ? colour : randomNumber() % 2 ? "white" : "black";
  const computer = opponent === "computer" ? { colour: opponentOf(own), level, seed: randomNumber() } : null;
  const terms =
    opponent === "link" ? { post: newLinkState(own), clock: null } : { clock: timeControl(clock) };
  begin({ setup, computer, ...terms, ...(computer && odds && !setup.fen && { odds }) });
}

/** The rated game that counts as a loss until it is finished, if it is still saved here. */
export function unfinishedRatedGame(variant: Variant): string | undefined {
  return resultsIn(variant).find(({ id, revision }) => {
    const saved = revision === UNFINISHED && loadGame(id);
    return saved && isReadable(saved);
  })?.id;
}

/** From the usual start, with no clock, and with White and Black in turn. An unfinished rated game comes first. */
export function startAgainst(variant: Variant, { level, rated }: ComputerOpponent): void {
  const unfinished = rated && unfinishedRatedGame(variant);
  if (unfinished) {
    goTo("game", unfinished);
    return;
  }
  const played = resultsIn(variant).filter((result) => result.rated === rated).length;
  const computer = { colour: played % 2 === 0 ? "black" : "white", level, seed: randomNumber() } as const;
  if (!rated) changeSettings({ level });
  begin({ setup: { variant }, computer, clock: null, ...(rated && { rated }) });
}

/** Asks whom to play, and then starts from the set-up. */
export const playFrom = (setup: Setup): void => goTo("new", packStudy(studyOf(setup)));

/** The same again, with the colours changed. */
export function startRematch({ setup, clock, computer, post, odds, rated }: GameRecord): void {
  const swapped = computer && { ...computer, colour: opponentOf(computer.colour), seed: randomNumber() };
  if (post) goTo("game", rematchByLink(setup, post).id);
  else if (computer && rated) startAgainst(setup.variant, { level: computer.level, rated });
  else begin({ setup, clock, computer: swapped, ...(odds && { odds }) });
}
