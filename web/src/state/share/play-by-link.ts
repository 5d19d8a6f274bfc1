// Play by link: a game goes to and fro between two browsers, each of which keeps its own copy.
import { opponentOf } from "../../core/cells";
import { ACTIONS, Game, Refused, withGame } from "../../core/game";
import type { Colour, Setup } from "../../core/types";
import { applyEvent, type GameEvent, type GameRecord, isColour, isSetup } from "../game/record";
import { beginGame, isReadable, loadGames, saveGame } from "../game/saved-games";
import { parseFields } from "../storage/storage";
import { fullLink, pack, unpack } from "./link";

/** What a link carries. A deed is a move in UCI, or an action such as "white:resign". */
export interface LinkedGame {
  readonly key: string;
  readonly to: Colour;
  readonly setup: Setup;
  readonly deeds: readonly string[];
}

/** Above the 17,700 plies of the longest legal game of chess. */
const MOST_DEEDS = 20_000;

/** Only a last move that has not been sent can be taken back, so an undo cancels the deed before it. */
function deedsOf(events: readonly GameEvent[]): string[] {
  const deeds: string[] = [];
  for (const event of events) {
    if ("undo" in event) deeds.pop();
    else deeds.push("move" in event ? event.move : `${event.by}:${event.action}`);
  }
  return deeds;
}

function eventOf(deed: string): GameEvent {
  const [by, name] = deed.split(":");
  const action = ACTIONS.find((each) => each === name);
  return isColour(by) && action ? { at: 0, by, action } : { at: 0, move: deed };
}

export function gameLink({ setup, events, post }: GameRecord): string {
  const letter = post && {
    key: post.key,
    to: opponentOf(post.colour),
    setup,
    deeds: deedsOf(events).join(" "),
  };
  return fullLink("letter", pack(JSON.stringify(letter)));
}

/** Whether the player has done something that the friend has yet to be sent. */
export const hasUnsent = ({ events, post }: GameRecord): boolean =>
  deedsOf(events).length > deedsOf(events.slice(0, post?.sent)).length;

/** Throws an error that says what is wrong with the link. */
export function readGameLink(packed: string): LinkedGame {
  const { key, to, setup, deeds } = parseFields(unpack(packed)) ?? {};
  if (
    typeof key !== "string" ||
    key.length > 64 ||
    !isColour(to) ||
    !isSetup(setup) ||
    typeof deeds !== "string"
  )
    throw new Error("The link does not hold a game.");
  const list = deeds.split(" ").filter(Boolean);
  if (list.length > MOST_DEEDS) throw new Error(`A game by link may have ${MOST_DEEDS} moves.`);
  const { variant, stars, kingSquares, enPassant, fen } = setup;
  return { key, to, setup: { variant, stars, kingSquares, enPassant, fen }, deeds: list };
}

interface Deed {
  readonly by: Colour;
  /** "12... Nf6" */
  readonly words: string;
}

/** Throws an error if the deeds break the rules. */
function describe(setup: Setup, deeds: readonly string[]): Deed[] {
  try {
    return withGame(new Game(setup), (game) =>
      deeds.map(eventOf).map((event) => {
        const { turn, moveNumber } = game.positionAt();
        applyEvent(game, event);
        if ("action" in event)
          return { by: event.by, words: `"${event.action.replace("-", " ")}" by ${event.by}` };
        return {
          by: turn,
          words: `${moveNumber}${turn === "white" ? "." : "..."} ${game.moves.at(-1)?.san}`,
        };
      }),
    );
  } catch (error) {
    throw error instanceof Refused
      ? new Error(`The game in the link breaks the rules: ${error.message}.`)
      : error;
  }
}

export type Delivery =
  | { readonly kind: "new" | "reply" | "old"; readonly id: string }
  | { readonly kind: "own" | "differs"; readonly id: string; readonly difference: string };

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((deed, at) => deed !== b[at]);
  return index < 0 ? a.length : index;
}

const termsOf = ({ variant, stars, kingSquares, enPassant, fen }: Setup): string =>
  JSON.stringify([variant, stars, kingSquares, enPassant, fen]);

/** How the letter departs from the kept game, or null if it only adds the friend's deeds to it. */
function difference(kept: GameRecord, letter: LinkedGame, told: readonly Deed[]): string | null {
  if (termsOf(kept.setup) !== termsOf(letter.setup))
    return "It starts from another position, or has other settings.";
  const known = deedsOf(kept.events);
  const shared = sharedLength(known, letter.deeds);
  const theirs = told[shared];
  const ours = theirs && shared < known.length && describe(kept.setup, known)[shared];
  if (ours) return `Your copy has ${ours.words}, but the link has ${theirs.words}.`;
  const forUs = told.slice(shared).find((deed) => deed.by === letter.to);
  return forUs ? `It has ${forUs.words} for your side, which was not played on this device.` : null;
}

/** Keeps the letter's game apart from any other copy, and returns its id. */
export function saveLinkedGame({ key, to, setup, deeds }: LinkedGame): string {
  const post = { key, colour: to, sent: deeds.length };
  return beginGame({ setup, computer: null, clock: null, post }, deeds.map(eventOf)).id;
}

/** Adds the letter to its game where that is safe. Throws an error if it breaks the rules. */
export function deliver(letter: LinkedGame): Delivery {
  const told = describe(letter.setup, letter.deeds);
  const copies = loadGames().flatMap((game) =>
    isReadable(game) && game.post?.key === letter.key ? game : [],
  );
  const ours = copies.filter((game) => game.post?.colour === letter.to);
  const kept = ours.find((game) => difference(game, letter, told) === null) ?? ours[0];
  if (!kept)
    return copies[0]
      ? { kind: "own", id: copies[0].id, difference: "" }
      : { kind: "new", id: saveLinkedGame(letter) };
  const found = difference(kept, letter, told);
  if (found) return { kind: "differs", id: kept.id, difference: found };

  const known = deedsOf(kept.events).length;
  if (letter.deeds.length <= known)
    return { kind: letter.deeds.length < known ? "old" : "reply", id: kept.id };
  const added = letter.deeds.slice(known).map((deed) => ({ ...eventOf(deed), at: kept.elapsedMs }));
  const events = [...kept.events, ...added];
  const post = { key: letter.key, colour: letter.to, sent: events.length };
  return { kind: "reply", id: saveGame({ ...kept, events, post, updated: Date.now() }).id };
}
