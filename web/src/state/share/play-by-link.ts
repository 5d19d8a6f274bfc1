// Play by link: a game goes to and fro between two browsers, each of which keeps its own copy.

import { opponentOf } from "orrery-chess/cells";
import { ACTIONS, Game, Refused, withGame } from "orrery-chess/game";
import { rulesetOf, rulesOf } from "orrery-chess/ruleset";
import type { Action, Colour, Setup } from "orrery-chess/types";
import { fallback, maxLength, object, pipe, safeParse, string } from "valibot";
import { t } from "../../core/messages";
import { copiesOf, entriesOf, hasUnsent } from "../game/by-link";
import {
  applyEvent,
  type GameEvent,
  type GameRecord,
  isColour,
  StoredColour,
  StoredSetup,
} from "../game/record";
import { beginGame, saveGame } from "../game/saved-games";
import { shownMove } from "../notation";
import { LONGEST_NAME } from "../settings";
import { parseFields } from "../storage/storage";
import { fullLink, pack, unpack } from "./link";

/** What a link carries. */
export interface LinkedGame {
  readonly key: string;
  readonly to: Colour;
  readonly setup: Setup;
  readonly entries: readonly string[];
  /** The sender's, or empty. */
  readonly name: string;
}

const LinkFields = object({
  key: pipe(string(), maxLength(64)),
  to: StoredColour,
  setup: StoredSetup,
  /** The entries, with spaces between them. */
  deeds: string(),
  name: fallback(string(), ""),
});

/** Above the 17,700 plies of the longest legal game of chess. */
const MOST_ENTRIES = 20_000;

/** One line, without the characters that would turn round the words beside it. */
export const cleanName = (name: string): string =>
  name
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim()
    .slice(0, LONGEST_NAME);

function eventOf(entry: string): GameEvent {
  const [by] = entry.split(":");
  const action = ACTIONS.find((each) => entry === `${by}:${each}`);
  return isColour(by) && action ? { at: 0, by, action } : { at: 0, move: entry };
}

export function gameLink({ setup, events, post }: GameRecord, ownName: string): string {
  const link = post && {
    key: post.key,
    to: opponentOf(post.colour),
    setup,
    deeds: entriesOf(events).join(" "),
    name: cleanName(ownName) || undefined,
  };
  return fullLink("letter", pack(JSON.stringify(link)));
}

/** Throws an error that says what is wrong with the link. */
export function readGameLink(packed: string): LinkedGame {
  const { success, output } = safeParse(LinkFields, parseFields(unpack(packed)));
  if (!success) throw new Error(t("The link does not hold a game."));
  const { key, to, setup } = output;
  const list = output.deeds.split(" ").filter(Boolean);
  if (list.length > MOST_ENTRIES)
    throw new Error(t("A game by link may have {count} moves.", { count: MOST_ENTRIES }));
  return {
    key,
    to,
    setup: { ...rulesOf(setup), fen: setup.fen },
    entries: list,
    name: cleanName(output.name),
  };
}

interface DescribedEntry {
  readonly by: Colour;
  /** "12... Nf6" */
  readonly words: string;
}

const actionWords = (action: Action, colour: Colour): string =>
  // Translators: it stands in for a move, where two copies of a game are compared.
  t(
    '"{action, select, resign {resign} offer_draw {offer draw} accept_draw {accept draw} decline_draw {decline draw} other {claim draw}}" by {colour}',
    { action: action.replace("-", "_"), colour },
  );

/** Throws an error if the entries break the rules. */
function describe(setup: Setup, entries: readonly string[]): DescribedEntry[] {
  try {
    return withGame(new Game(setup), (game) =>
      entries.map(eventOf).map((event) => {
        const { turn, moveNumber } = game.positionAt();
        applyEvent(game, event);
        if ("action" in event) return { by: event.by, words: actionWords(event.action, event.by) };
        return {
          by: turn,
          words: `${moveNumber}${turn === "white" ? "." : "..."} ${shownMove(game.moves.at(-1)?.san ?? "")}`,
        };
      }),
    );
  } catch (error) {
    throw error instanceof Refused
      ? new Error(t("The game in the link breaks the rules: {reason}.", { reason: error.message }))
      : error;
  }
}

export type Outcome =
  | { readonly kind: "new" | "reply" | "old" | "crossed"; readonly id: string }
  | { readonly kind: "own" | "differs"; readonly id: string; readonly difference: string };

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((entry, at) => entry !== b[at]);
  return index < 0 ? a.length : index;
}

const isSameStart = (a: Setup, b: Setup): boolean => rulesetOf(a) === rulesetOf(b) && a.fen === b.fen;

const isResignation = (entry: string): boolean => entry.endsWith(":resign");

/** Without any resignation: the one entry that can be made out of turn, and so can cross the friend's link. */
const playOf = (entries: readonly string[]): string[] => entries.filter((entry) => !isResignation(entry));

/** How the link departs from the saved game, or null if it only adds the friend's entries to it. */
function difference(saved: GameRecord, link: LinkedGame): string | null {
  if (!isSameStart(saved.setup, link.setup))
    return t("It starts from another position, or has other settings.");
  const known = entriesOf(saved.events);
  const [ourPlay, theirPlay] = [playOf(known), playOf(link.entries)];
  const shared = sharedLength(ourPlay, theirPlay);
  const described = describe(link.setup, link.entries);
  const theirs = shared < theirPlay.length && described[shared];
  const ours = theirs && shared < ourPlay.length && describe(saved.setup, known)[shared];
  if (theirs && ours)
    return t("Your copy has {ours}, but the link has {theirs}.", { ours: ours.words, theirs: theirs.words });
  const hasResigned = known.includes(`${link.to}:resign`);
  const forUs = described
    .slice(shared, hasResigned ? theirPlay.length : undefined)
    .find((entry) => entry.by === link.to);
  return forUs
    ? t("It has {move} for your side, which was not played on this device.", { move: forUs.words })
    : null;
}

/**
 * Joins two copies, of which one may have more play and either may have a resignation. Both friends must get the
 * same, whoever opens which link first. So all the play is kept, and a resignation follows it unless the game is
 * over by then. If both have resigned, that of the side to move counts.
 */
function join(setup: Setup, a: readonly string[], b: readonly string[]): string[] {
  const play = playOf(playOf(a).length > playOf(b).length ? a : b);
  const resignations = [...a, ...b].filter(isResignation);
  return withGame(new Game(setup), (game) => {
    for (const entry of play) applyEvent(game, eventOf(entry));
    if (game.standingAt(0).over) return play;
    const movers = `${game.positionAt().turn}:resign`;
    return [...play, ...(resignations.includes(movers) ? [movers] : resignations.slice(0, 1))];
  });
}

/** Saves the link's game apart from any other copy, and returns its id. */
export function saveLinkedGame({ key, to, setup, entries, name }: LinkedGame): string {
  const post = { key, colour: to, sent: entries.length, friend: name || undefined };
  return beginGame({ setup, computer: null, clock: null, post }, entries.map(eventOf)).id;
}

function addTo(saved: GameRecord, link: LinkedGame): Outcome {
  const { id } = saved;
  const known = entriesOf(saved.events);
  const joined = join(link.setup, known, link.entries);
  const shared = sharedLength(known, joined);
  // A name that the player has given, or has got used to, stays.
  const friend = saved.post?.friend ?? (link.name || undefined);
  const post = { key: link.key, colour: link.to, sent: saved.post?.sent ?? 0, friend };
  const isWhole = joined.join() === link.entries.join();
  if (shared === joined.length) {
    if (friend !== saved.post?.friend) saveGame({ ...saved, post });
    return { kind: isWhole ? "reply" : "old", id };
  }
  // All that can give way is a resignation, which is the last event.
  const events = [
    ...saved.events.slice(0, shared < known.length ? -1 : undefined),
    ...joined.slice(shared).map((entry) => ({ ...eventOf(entry), at: saved.elapsedMs })),
  ];
  const owesResignation = hasUnsent(saved) && joined.at(-1) === `${link.to}:resign`;
  const sent = events.length - (owesResignation ? 1 : 0);
  saveGame({ ...saved, events, post: { ...post, sent }, updated: Date.now() });
  return { kind: isWhole && shared === known.length ? "reply" : "crossed", id };
}

/** Adds the link to its game where that is safe. Throws an error if it breaks the rules. */
export function receiveLink(link: LinkedGame): Outcome {
  describe(link.setup, link.entries);
  const copies = copiesOf(link.key);
  const ours = copies.filter((game) => game.post?.colour === link.to);
  const saved = ours.find((game) => difference(game, link) === null) ?? ours[0];
  if (!saved)
    return copies[0]
      ? { kind: "own", id: copies[0].id, difference: "" }
      : { kind: "new", id: saveLinkedGame(link) };
  const found = difference(saved, link);
  return found ? { kind: "differs", id: saved.id, difference: found } : addTo(saved, link);
}
