"""Solved endings: up to four pieces on one board, or three in Space."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from .board import Board
from .errors import OrreryError
from .values import Move

if TYPE_CHECKING:
    from ._native import TablesHandle

# By orrery_probe_outcome.
_WDL = {0: 1, 1: 0, 2: -1}
_TOO_MANY = 4


class MissingTableError(OrreryError):
    """No table holds the position."""


@dataclass(frozen=True)
class Solution:
    """For the side to move, with perfect play, and ignoring the fifty-move rule."""

    wdl: int
    """1 for a win, 0 for a draw and -1 for a loss."""
    moves_to_mate: int
    """0 in a draw."""
    best: Move | None


class Tablebase:
    """It solves an ending, without the GIL, when first asked, and keeps it in memory. A copy starts empty."""

    def __init__(self) -> None:
        self._tables: dict[str, TablesHandle] = {}
        self._lock = threading.RLock()

    def probe(self, board: Board) -> Solution:
        board = board.copy()
        with self._lock:
            if board.ruleset not in self._tables:
                self._tables[board.ruleset] = _native.tables_new(board._rules.handle)
            outcome, moves, best = _native.probe(self._tables[board.ruleset], board._position)
        if outcome == _TOO_MANY:
            raise MissingTableError("tables have up to four pieces on one board, or three in Space")
        if outcome not in _WDL:
            raise MissingTableError("no table has a castling right, or a piece with its first move to make")
        return Solution(_WDL[outcome], moves, Move(best) if best else None)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()
