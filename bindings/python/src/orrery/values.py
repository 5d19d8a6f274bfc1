"""The small, immutable values that a board takes and gives."""

from __future__ import annotations

import enum
import re
from dataclasses import dataclass

from .errors import MalformedError

WHITE, BLACK = True, False
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(1, 7)

_SYMBOLS = " pnbrqk"
_LEVELS, _FILES = "ABC", "abcdefgh"
_SQUARE = re.compile(r"[ABC]?[a-h][1-8]")
_UCI = re.compile(r"(?:(?:[a-h][1-8]){2}|(?:[ABC][a-h][1-8]){2})[nbrq]?")


def _square_named(name: str) -> int:
    level = _LEVELS.index(name[0]) if len(name) == 3 else 0
    return level * 64 + (int(name[-1]) - 1) * 8 + _FILES.index(name[-2])


def _name_of(square: int, levels: int) -> str:
    return f"{_LEVELS[square // 64] if levels > 1 else ''}{_FILES[square % 8]}{square // 8 % 8 + 1}"


@dataclass(frozen=True)
class Piece:
    piece_type: int
    color: bool

    @classmethod
    def from_symbol(cls, symbol: str) -> Piece:
        if len(symbol) != 1 or symbol.lower() not in _SYMBOLS[PAWN:]:
            raise MalformedError(f"{symbol!r} is not a piece's letter")
        return cls(_SYMBOLS.index(symbol.lower()), symbol.isupper())

    def symbol(self) -> str:
        letter = _SYMBOLS[self.piece_type]
        return letter.upper() if self.color else letter

    def __str__(self) -> str:
        return self.symbol()


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A move by its UCI, such as "g1f3" or "Ce2Be4". It belongs to no position: a board checks it at each use."""

    _uci: str

    def __post_init__(self) -> None:
        if not _UCI.fullmatch(self._uci):
            raise MalformedError(f"{self._uci[:64]!r} is not a move in UCI")

    @classmethod
    def from_uci(cls, uci: str) -> Move:
        return cls(uci)

    def uci(self) -> str:
        return self._uci

    @property
    def from_square(self) -> int:
        return _square_named(_SQUARE.findall(self._uci)[0])

    @property
    def to_square(self) -> int:
        """Where the piece stands after any transfer."""
        return _square_named(_SQUARE.findall(self._uci)[1])

    @property
    def promotion(self) -> int | None:
        return None if self._uci[-1].isdigit() else _SYMBOLS.index(self._uci[-1])

    def __str__(self) -> str:
        return self._uci

    def __repr__(self) -> str:
        return f"Move.from_uci({self._uci!r})"


@dataclass(frozen=True)
class Route:
    """One way that a move or a check takes. On the sphere there can be several."""

    squares: tuple[int, ...]
    """From the piece to the end of its ordinary move."""
    transfer: int | None
    """The square on another level that the piece then goes to."""
    way: str
    """Such as "over the north pole". Empty if it crosses no edge."""


class Termination(enum.Enum):
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "dead"
    SEVENTYFIVE_MOVES = "seventy-five"
    FIVEFOLD_REPETITION = "fivefold"
    FIFTY_MOVES = "fifty"
    THREEFOLD_REPETITION = "threefold"


@dataclass(frozen=True)
class Outcome:
    termination: Termination
    winner: bool | None

    def result(self) -> str:
        return "1/2-1/2" if self.winner is None else "1-0" if self.winner else "0-1"
