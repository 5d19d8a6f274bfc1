"""Spherical Chess, Space Chess and orthodox chess. The rules are those of Orrery's C library."""

from . import engine, pgn, tablebase
from ._ruleset import LIBRARY, VARIANTS
from .board import Board, LegalMoves
from .errors import AmbiguousMoveError, IllegalMoveError, MalformedError, Note, OrreryError
from .values import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    Move,
    Outcome,
    Piece,
    Route,
    Termination,
)

__version__ = LIBRARY["version"]

__all__ = [
    "AmbiguousMoveError",
    "BISHOP",
    "BLACK",
    "Board",
    "IllegalMoveError",
    "KING",
    "KNIGHT",
    "LegalMoves",
    "MalformedError",
    "Move",
    "Note",
    "OrreryError",
    "Outcome",
    "PAWN",
    "Piece",
    "QUEEN",
    "ROOK",
    "Route",
    "Termination",
    "VARIANTS",
    "WHITE",
    "engine",
    "pgn",
    "tablebase",
]
