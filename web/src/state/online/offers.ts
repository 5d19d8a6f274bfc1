// Draws, take-backs and rematches: what one player has asked, and the other has yet to answer.

import { opponentOf } from "orrery-chess/cells";
import type { Colour } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { GameState } from "./protocol";

const OFFERS = ["takeback", "drawOffer", "rematch"] as const;
type Offer = (typeof OFFERS)[number];

const TITLES: Readonly<Record<Offer, string>> = {
  takeback: t("Take-back asked"),
  drawOffer: t("Draw offered"),
  rematch: t("Rematch offered"),
};

const REFUSALS: Readonly<Record<Offer, string>> = {
  takeback: t("They refused the take-back."),
  drawOffer: t("They declined the draw."),
  rematch: t("They declined the rematch."),
};

const PENDING: Readonly<Record<Offer, string>> = {
  takeback: t("You have asked to take a move back."),
  drawOffer: t("You have offered a draw."),
  rematch: t("You have offered a rematch."),
};

const offerTo = (state: GameState, side: Colour): Offer | undefined =>
  state.next ? undefined : OFFERS.find((offer) => state[offer] === opponentOf(side));

/** A few words for the tab's title, while `side` owes an answer. */
export function offerTitle(state: GameState, side: Colour): string | undefined {
  const offer = offerTo(state, side);
  return offer && TITLES[offer];
}

/** Empty unless `side` waits for an answer. */
export function ownOfferWords(state: GameState, side: Colour): string {
  const them = opponentOf(side);
  const offer = offerTo(state, them);
  if (offer === "rematch" && !state.players[them]?.present)
    return t("They have left. Your offer of a rematch stands.");
  return offer ? PENDING[offer] : "";
}

export function hasNewOffer(before: GameState, after: GameState, side: Colour): boolean {
  const offer = offerTo(after, side);
  return offer !== undefined && before[offer] !== after[offer];
}

/** Empty unless an offer by `side` has gone while nothing else happened. */
export function refusalWords(before: GameState, after: GameState, side: Colour): string {
  if (before.ply !== after.ply || before.status !== after.status || after.next) return "";
  const offer = OFFERS.find((kind) => before[kind] === side && after[kind] === null);
  return offer ? REFUSALS[offer] : "";
}
