// Play by link: a game goes to and fro between two browsers, each of which keeps its own copy.

import { maxLength, object, pipe, safeParse, string } from "valibot";
import { opponentOf } from "../../core/cells";
import { ACTIONS, Game, Refused, withGame } from "../../core/game";
import { t } from "../../core/messages";
import { rulesetOf, rulesOf } from "../../core/ruleset";
import type { Action, Colour, Setup } from "../../core/types";
import {
  applyEvent,
  type GameEvent,
  type GameRecord,
  isColour,
  StoredColour,
  StoredSetup,
} from "../game/record";
import { beginGame, isReadable, loadGames, saveGame } from "../game/saved-games";
import { parseFields } from "../storage/storage";
import { fullLink, pack, unpack } from "./link";

/** What a link carries. An entry is a move in UCI, or an action such as "white:resign". */
export interface LinkedGame {
  readonly key: string;
  readonly to: Colour;
  readonly setup: Setup;
  readonly entries: readonly string[];
}

const LinkFields = object({
  key: pipe(string(), maxLength(64)),
  to: StoredColour,
  setup: StoredSetup,
  /** The entries, with spaces between them. */
  deeds: string(),
});

/** Above the 17,700 plies of the longest legal game of chess. */
const MOST_ENTRIES = 20_000;

/** Only a last move that has not been sent can be taken back, so an undo cancels the entry before it. */
function entriesOf(events: readonly GameEvent[]): string[] {
  const entries: string[] = [];
  for (const event of events) {
    if ("undo" in event) entries.pop();
    else entries.push("move" in event ? event.move : `${event.by}:${event.action}`);
  }
  return entries;
}

function eventOf(entry: string): GameEvent {
  const [by, name] = entry.split(":");
  const action = ACTIONS.find((each) => each === name);
  return isColour(by) && action ? { at: 0, by, action } : { at: 0, move: entry };
}

export function gameLink({ setup, events, post }: GameRecord): string {
  const link = post && {
    key: post.key,
    to: opponentOf(post.colour),
    setup,
    deeds: entriesOf(events).join(" "),
  };
  return fullLink("letter", pack(JSON.stringify(link)));
}

/** Whether the player has done something that the friend has yet to be sent. */
export const hasUnsent = ({ events, post }: GameRecord): boolean =>
  entriesOf(events).length > entriesOf(events.slice(0, post?.sent)).length;

/** Throws an error that says what is wrong with the link. */
export function readGameLink(packed: string): LinkedGame {
  const { success, output } = safeParse(LinkFields, parseFields(unpack(packed)));
  if (!success) throw new Error(t("The link does not hold a game."));
  const { key, to, setup } = output;
  const list = output.deeds.split(" ").filter(Boolean);
  if (list.length > MOST_ENTRIES)
    throw new Error(t("A game by link may have {count} moves.", { count: MOST_ENTRIES }));
  return { key, to, setup: { ...rulesOf(setup), fen: setup.fen }, entries: list };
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
          words: `${moveNumber}${turn === "white" ? "." : "..."} ${game.moves.at(-1)?.san}`,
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
  | { readonly kind: "new" | "reply" | "old"; readonly id: string }
  | { readonly kind: "own" | "differs"; readonly id: string; readonly difference: string };

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((entry, at) => entry !== b[at]);
  return index < 0 ? a.length : index;
}

const isSameStart = (a: Setup, b: Setup): boolean => rulesetOf(a) === rulesetOf(b) && a.fen === b.fen;

/** How the link departs from the saved game, or null if it only adds the friend's entries to it. */
function difference(
  saved: GameRecord,
  link: LinkedGame,
  described: readonly DescribedEntry[],
): string | null {
  if (!isSameStart(saved.setup, link.setup))
    return t("It starts from another position, or has other settings.");
  const known = entriesOf(saved.events);
  const shared = sharedLength(known, link.entries);
  const theirs = described[shared];
  const ours = theirs && shared < known.length && describe(saved.setup, known)[shared];
  if (ours)
    return t("Your copy has {ours}, but the link has {theirs}.", { ours: ours.words, theirs: theirs.words });
  const forUs = described.slice(shared).find((entry) => entry.by === link.to);
  return forUs
    ? t("It has {move} for your side, which was not played on this device.", { move: forUs.words })
    : null;
}

/** Saves the link's game apart from any other copy, and returns its id. */
export function saveLinkedGame({ key, to, setup, entries }: LinkedGame): string {
  const post = { key, colour: to, sent: entries.length };
  return beginGame({ setup, computer: null, clock: null, post }, entries.map(eventOf)).id;
}

/** Adds the link to its game where that is safe. Throws an error if it breaks the rules. */
export function receiveLink(link: LinkedGame): Outcome {
  const described = describe(link.setup, link.entries);
  const copies = loadGames().flatMap((game) => (isReadable(game) && game.post?.key === link.key ? game : []));
  const ours = copies.filter((game) => game.post?.colour === link.to);
  const saved = ours.find((game) => difference(game, link, described) === null) ?? ours[0];
  if (!saved)
    return copies[0]
      ? { kind: "own", id: copies[0].id, difference: "" }
      : { kind: "new", id: saveLinkedGame(link) };
  const found = difference(saved, link, described);
  if (found) return { kind: "differs", id: saved.id, difference: found };

  const known = entriesOf(saved.events).length;
  if (link.entries.length <= known)
    return { kind: link.entries.length < known ? "old" : "reply", id: saved.id };
  const added = link.entries.slice(known).map((entry) => ({ ...eventOf(entry), at: saved.elapsedMs }));
  const events = [...saved.events, ...added];
  const post = { key: link.key, colour: link.to, sent: events.length };
  return { kind: "reply", id: saveGame({ ...saved, events, post, updated: Date.now() }).id };
}
