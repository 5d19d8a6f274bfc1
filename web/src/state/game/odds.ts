// The computer without a piece.
import { fileOf } from "orrery-chess/cells";
import { Game, withGame } from "orrery-chess/game";
import { fenOf, letterOf } from "orrery-chess/placement";
import { rulesOf } from "orrery-chess/ruleset";
import type { Colour, Setup } from "orrery-chess/types";
import { t } from "../../core/messages";

export const ODDS = ["knight", "rook", "queen"] as const;
export type Odds = (typeof ODDS)[number];

/** The usual start, less one of the giver's pieces. By custom it is the one on the queen's side. */
export function setupAtOdds(setup: Setup, odds: Odds, giver: Colour): Setup {
  const rules = rulesOf(setup);
  const pieces = [...withGame(new Game(rules), (game) => game.positionAt().pieces)];
  const [given] = pieces
    .filter(([, { colour, role }]) => colour === giver && role === odds)
    .sort(([a], [b]) => fileOf(a) - fileOf(b));
  const left = pieces.filter((piece) => piece !== given);
  const letters = new Map(left.map(([cell, { colour, role }]) => [cell, letterOf(colour, role)]));
  return { ...rules, fen: fenOf(rules, { letters, moved: [] }) };
}

export const oddsWords = (odds: Odds): string =>
  t("{odds, select, knight {knight odds} rook {rook odds} other {queen odds}}", { odds });
