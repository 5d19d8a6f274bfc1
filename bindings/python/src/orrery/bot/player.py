"""Who chooses a bot's moves."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..board import Board
from ..engine import Engine, Limit
from ..values import Move

# For the move to reach the server.
_LAG_S = 0.3
_LONGEST_THOUGHT_S = 3


class OnlineBoard(Board):
    """The position of a game on a server. It is the player's own copy."""

    game_id: str
    limit: Limit
    """The clocks as they stand, with three seconds at most for the move."""


Player = Callable[[OnlineBoard], Move | str]


def engine_at(level: int) -> Player:
    Engine(level, hash_mb=1)  # refuses a wrong level now, and not in the first game
    return lambda board: Engine(level).play(board, board.limit).move or ""


def board_of(state: dict[str, Any], moves: list[str]) -> OnlineBoard:
    """From a `game` message, and all the game's moves."""
    options = {name: value for name, value in state["setup"].items() if value is not None}
    variant, fen = options.pop("variant"), options.pop("fen", None)
    # A list of squares may have semicolons for commas, which here would end the option.
    board = OnlineBoard(";".join([variant, *(f"{k}={v.replace(';', ',')}" for k, v in options.items())]), fen)
    for uci in moves:
        board.push_uci(uci)
    board.game_id = state["game"]
    board.limit = Limit(time=_LONGEST_THOUGHT_S)
    if state["clockMs"]:
        white, black = (max(0, state["clockMs"][side] / 1000 - _LAG_S) for side in ("white", "black"))
        added = state["clock"].get("incrementMs", 0) / 1000
        board.limit = Limit(
            time=_LONGEST_THOUGHT_S, white_clock=white, black_clock=black, white_inc=added, black_inc=added
        )
    return board
