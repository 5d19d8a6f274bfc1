// Tells a player who is on another screen that someone has joined their game.
import { opponentOf } from "orrery-chess/cells";
import type { Colour } from "orrery-chess/types";
import { t, tc } from "../../core/messages";
import { titleOf } from "../../variants";
import { playSound } from "../browser/sounds";
import { dismiss, notify } from "../notices";
import { linkTo } from "../router";
import { listen, request, send } from "./connection";
import { type GameState, ServerError } from "./protocol";
import { loadSeats, markWaiting } from "./seats";

/** What stops the listening, by game. */
const watched = new Map<string, () => void>();
const onScreen = new Set<string>();

/** On another device, or in another tab. */
export const hasMoved = ({ ply, turn }: Pick<GameState, "ply" | "turn">, colour: Colour): boolean =>
  ply > (turn === colour ? 1 : 0);

function tellOfJoining({ game, players, setup }: GameState, colour: Colour): void {
  const [name, title] = [players[opponentOf(colour)]?.name, titleOf(setup.variant)];
  const text = name
    ? t("{name} has joined your game of {game}.", { name, game: title })
    : t("Someone has joined your game of {game}.", { game: title });
  notify(text, "every-screen", { label: tc("a game", "Open"), address: linkTo("online", game) });
  playSound("begin");
}

function stopWatching(game: string): void {
  watched.get(game)?.();
  if (watched.delete(game)) dismiss(linkTo("online", game));
}

/** As an onlooker, so that the opponent is not told that the player is at the board. */
function watch(game: string, colour: Colour): () => void {
  let isTold = false;
  const finish = (): void => {
    markWaiting(game, false);
    stopWatching(game);
    send({ type: "unwatch", game });
  };
  return listen({
    opened: () =>
      request("watch", { game }).catch((error: unknown) => {
        // After any other failure, the next connection tries again.
        if (error instanceof ServerError && error.code === "not-found" && watched.has(game)) finish();
      }),
    received: (message) => {
      if (message.type !== "game" || message.game !== game || message.status === "waiting") return;
      if (message.status === "over" || hasMoved(message, colour)) return finish();
      if (!isTold) tellOfJoining(message, colour);
      isTold = true;
    },
  });
}

/** It connects only while a game of this browser, from any of its tabs, waits for an opponent. */
export function watchWaitingSeats(): void {
  for (const { game, colour, waiting } of loadSeats())
    if (waiting && colour && !watched.has(game) && !onScreen.has(game))
      watched.set(game, watch(game, colour));
}

/** A connection watches a game only once, so the game's own screen takes over until it calls what this returns. */
export function takeOverWatching(game: string): () => void {
  onScreen.add(game);
  stopWatching(game);
  return (): void => {
    onScreen.delete(game);
    watchWaitingSeats();
  };
}
