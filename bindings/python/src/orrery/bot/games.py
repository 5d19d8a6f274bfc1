"""Playing the games that one connection watches."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from .connection import Connection, Message, Refused
from .player import Player, board_of

log = logging.getLogger("orrery.bot")

# How long an opponent has to ask for a rematch.
_LINGER_S = 120
_RETRY_S = 1


@dataclass
class WatchedGame:
    state: Message = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def update(self, state: Message) -> None:
        self.state = state
        self.moves[state["from"] :] = state["moves"]
        self.changed.set()


def _choose(player: Player, state: Message, moves: list[str]) -> str | None:
    """None if the player has failed."""
    try:
        move = player(board_of(state, moves))
        return board_of(state, moves).parse_san(str(move)).uci()
    except Exception:
        log.exception("game %s: the player failed, so the bot resigns", state["game"])
        return None


async def play_game(
    connection: Connection, game_id: str, game: WatchedGame, player: Player, has_room: Callable[[], bool]
) -> None:
    """Returns a while after the game's end."""

    async def send(kind: str, **fields: object) -> None:
        try:
            await connection.ask(kind, game=game_id, **fields)
        except Refused as refusal:
            # Any other refusal means that the game went on meanwhile, and a message about that is on its way.
            if refusal.code == "limit":
                await asyncio.sleep(_RETRY_S)
                game.changed.set()

    colour = (await connection.ask("watch", game=game_id, own=True))["colour"]
    while await game.changed.wait() and game.state["status"] != "over":
        game.changed.clear()
        state, moves = game.state, game.moves.copy()
        if state["takeback"] not in (None, colour):
            await send("act", action="decline-takeback")
        elif state["status"] == "playing" and state["turn"] == colour:
            move = await asyncio.to_thread(_choose, player, state, moves)
            await (send("move", ply=state["ply"], move=move) if move else send("act", action="resign"))

    log.info("game %s: %s %s", game_id, game.state["result"], game.state["sentence"])
    try:
        async with asyncio.timeout(_LINGER_S):
            while game.state["rematch"] in (None, colour):
                game.changed.clear()
                await game.changed.wait()
        await send("act", action="offer-rematch" if has_room() else "decline-rematch")
    except TimeoutError:
        pass
    await send("unwatch")
