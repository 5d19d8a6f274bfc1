"""A position, with the moves that led to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Self

from . import _native
from ._ruleset import VARIANTS, checked_letters, ruleset_for
from .errors import MalformedError, Note, OrreryError
from .values import _SQUARE, KING, WHITE, Move, Outcome, Piece, Route, Termination, _name_of, _square_named

_CLAIMED = (Termination.THREEFOLD_REPETITION, Termination.FIFTY_MOVES)


def _uci_of(move: Move) -> str:
    if not isinstance(move, Move):
        raise TypeError(f"expected a Move, not {type(move).__name__}; for text, use push_san or parse_san")
    return move._uci


class LegalMoves(tuple[Move, ...]):
    """The legal moves at the time of asking."""

    __slots__ = ()

    def count(self, move: Move | None = None) -> int:
        return len(self) if move is None else super().count(move)


class Board:
    """
    `variant` is "spherical", "space" or "chess", and then any options: "space;stars=c3,d4".

    A square is level * 64 + rank * 8 + file, each counted from 0.
    """

    def __init__(self, variant: str = VARIANTS[0], fen: str | None = None) -> None:
        self._rules = ruleset_for(variant)
        self.set_fen(self._rules.start if fen is None else fen)

    def set_fen(self, fen: str) -> None:
        """Also forgets the moves."""
        self._position = _native.position_new(self._rules.handle, fen)
        self._root_fen = self.fen()
        self._stack: list[Move] = []

    def reset(self) -> None:
        self.set_fen(self._rules.start)

    @property
    def variant(self) -> str:
        return self._rules.variant

    @property
    def ruleset(self) -> str:
        """The variant with its options, as the constructor takes them. Equal rules have equal texts."""
        return self._rules.text

    @property
    def levels(self) -> int:
        return self._rules.levels

    @property
    def stars(self) -> frozenset[int]:
        return self._rules.stars

    @property
    def king_squares(self) -> frozenset[int]:
        return self._rules.king_squares

    def square_name(self, square: int) -> str:
        return _name_of(self._checked(square), self.levels)

    def parse_square(self, name: str) -> int:
        if not _SQUARE.fullmatch(name) or (len(name) == 3) != (self.levels > 1):
            raise MalformedError(f"{name[:64]!r} is not a square, such as {self.square_name(28)!r}")
        return _square_named(name)

    def fen(self) -> str:
        return _native.fen(self._position)

    @property
    def turn(self) -> bool:
        return _native.state(self._position)[0]

    @property
    def fullmove_number(self) -> int:
        return _native.state(self._position)[1]

    @property
    def halfmove_clock(self) -> int:
        return int(self.fen().split()[4])

    @property
    def ep_square(self) -> int | None:
        """Set only while the capture is legal."""
        name = self.fen().split()[3]
        return None if name == "-" else _square_named(name)

    def transposition_key(self) -> int:
        """Equal for positions that count as a repetition. It may differ between versions, so do not store it."""
        return _native.state(self._position)[3]

    def piece_map(self) -> dict[int, Piece]:
        return {square: Piece.from_symbol(symbol) for square, symbol, _ in _native.pieces(self._position)}

    def piece_at(self, square: int) -> Piece | None:
        self._checked(square)
        return next((Piece.from_symbol(s) for at, s, _ in _native.pieces(self._position) if at == square), None)

    def pieces(self, piece_type: int, color: bool) -> frozenset[int]:
        symbol = Piece(piece_type, color).symbol()
        return frozenset(square for square, each, _ in _native.pieces(self._position) if each == symbol)

    def king(self, color: bool) -> int:
        return min(self.pieces(KING, color))

    def unmoved(self) -> frozenset[int]:
        """In Space, all pieces with their first move still to make. Elsewhere, those with a castling right."""
        return frozenset(square for square, _, is_unmoved in _native.pieces(self._position) if is_unmoved)

    def attackers(self, color: bool, square: int) -> frozenset[int]:
        return frozenset(_native.attackers(self._position, color, self._checked(square)))

    def is_attacked_by(self, color: bool, square: int) -> bool:
        return bool(self.attackers(color, square))

    @property
    def legal_moves(self) -> LegalMoves:
        return LegalMoves(_native.legal_moves(self._position, self._rules.known_moves, Move))

    def is_legal(self, move: Move) -> bool:
        return move in self.legal_moves

    def parse_san(self, text: str, *, letters: str | None = None) -> Move:
        """Reads SAN or UCI as people type it. `letters` is a language of piece letters, such as "de"."""
        return Move(_native.read_move(self._position, text, checked_letters(letters)))

    def parse_uci(self, uci: str) -> Move:
        move = Move(uci)
        self.san(move)
        return move

    def why_not(self, move: Move | str) -> Note | None:
        """Why the move cannot be played, or None if it can."""
        try:
            self.parse_san(move) if isinstance(move, str) else self.san(move)
        except OrreryError as error:
            return error.notes[0] if error.notes else Note("", str(error))
        return None

    def san(self, move: Move) -> str:
        return _native.san(self._position, _uci_of(move))

    def variation_san(self, moves: Iterable[Move]) -> str:
        board = self.copy(stack=False)
        words: list[str] = []
        for move in moves:
            number = f"{board.fullmove_number}. " if board.turn else "" if words else f"{board.fullmove_number}..."
            words.append(number + board.san_and_push(move))
        return " ".join(words)

    def describe(self, move: Move) -> str:
        """The move in words: "knight g1 to b2 over the south pole"."""
        return _native.describe(self._position, _uci_of(move))[3]

    def is_capture(self, move: Move) -> bool:
        return _native.describe(self._position, _uci_of(move))[1] >= 0

    def is_en_passant(self, move: Move) -> bool:
        landing, captured_on, _, _ = _native.describe(self._position, _uci_of(move))
        return captured_on not in (-1, landing)

    def is_castling(self, move: Move) -> bool:
        return _native.describe(self._position, _uci_of(move))[2] >= 0

    def gives_check(self, move: Move) -> bool:
        return self.san(move).endswith(("+", "#"))

    def routes(self, move: Move) -> list[Route]:
        """Every open route, the shortest first. Castling has the king's, and then the rook's."""
        return self._routes(_uci_of(move))

    def check_routes(self) -> list[Route]:
        """From each checking piece to the king."""
        return self._routes(None)

    def push(self, move: Move) -> None:
        """Raises IllegalMoveError unless the move is legal here."""
        _native.push(self._position, _uci_of(move))
        self._stack.append(move)

    def push_san(self, text: str, *, letters: str | None = None) -> Move:
        move = self.parse_san(text, letters=letters)
        self.push(move)
        return move

    def push_uci(self, uci: str) -> Move:
        move = Move(uci)
        self.push(move)
        return move

    def san_and_push(self, move: Move) -> str:
        san = self.san(move)
        self.push(move)
        return san

    def pop(self) -> Move:
        move = self.peek()
        _native.pop(self._position)
        del self._stack[-1]
        return move

    def peek(self) -> Move:
        if not self._stack:
            raise IndexError("no move has been made")
        return self._stack[-1]

    @property
    def move_stack(self) -> list[Move]:
        """A copy."""
        return self._stack.copy()

    def ply(self) -> int:
        return 2 * (self.fullmove_number - 1) + (not self.turn)

    def is_check(self) -> bool:
        return _native.state(self._position)[2] >= 0

    def outcome(self, *, claim_draw: bool = False) -> Outcome | None:
        """With `claim_draw`, a draw counts that the player to move could claim, at once or with a move."""
        ending = _native.standing(self._position)
        if ending is None and claim_draw and (move := _native.drawing_move(self._position)):
            after = _native.copy(self._position)
            _native.push(after, move)
            ending = _native.standing(after)
        if ending is None:
            return None
        termination = Termination(ending)
        if termination in _CLAIMED and not claim_draw:
            return None
        return Outcome(termination, not self.turn if termination is Termination.CHECKMATE else None)

    def is_game_over(self, *, claim_draw: bool = False) -> bool:
        return self.outcome(claim_draw=claim_draw) is not None

    def result(self, *, claim_draw: bool = False) -> str:
        outcome = self.outcome(claim_draw=claim_draw)
        return outcome.result() if outcome else "*"

    def is_checkmate(self) -> bool:
        return _native.standing(self._position) == Termination.CHECKMATE.value

    def is_stalemate(self) -> bool:
        return _native.standing(self._position) == Termination.STALEMATE.value

    def is_insufficient_material(self) -> bool:
        return _native.standing(self._position) == Termination.INSUFFICIENT_MATERIAL.value

    def can_claim_draw(self) -> bool:
        return not self.is_game_over() and self.is_game_over(claim_draw=True)

    def svg(self, *, orientation: bool = WHITE, caption: str | None = None) -> str:
        """A diagram with the last move and any check. A notebook shows this for a board."""
        return _native.svg(self._position, orientation, caption)

    def root(self) -> Self:
        """The position before the first move."""
        board = self.copy(stack=False)
        board.set_fen(self._root_fen)
        return board

    def copy(self, *, stack: bool = True) -> Self:
        board = object.__new__(type(self))
        board.__dict__.update(self.__dict__, _position=_native.copy(self._position), _stack=self.move_stack)
        if not stack:
            board.set_fen(self.fen())
        return board

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        others = {k: v for k, v in self.__dict__.items() if k not in ("_rules", "_position", "_root_fen", "_stack")}
        moves = " ".join(map(str, self._stack))
        return {"version": 1, "ruleset": self.ruleset, "fen": self._root_fen, "moves": moves, "others": others}

    def __setstate__(self, state: dict[str, Any]) -> None:
        _require_version(state, 1)
        Board.__init__(self, state["ruleset"], state["fen"])
        for uci in state["moves"].split():
            Board.push(self, Move(uci))
        self.__dict__.update(state["others"])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.ruleset, self.fen()) == (other.ruleset, other.fen())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.ruleset!r}, {self.fen()!r})"

    def __str__(self) -> str:
        """Levels stand side by side, from A."""
        pieces = self.piece_map()

        def rows(rank: int) -> Iterator[str]:
            for start in range(rank * 8, self.levels * 64, 64):
                yield " ".join(str(pieces.get(square, ".")) for square in range(start, start + 8))

        return "\n".join("   ".join(rows(rank)) for rank in reversed(range(8)))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _routes(self, uci: str | None) -> list[Route]:
        found = _native.routes(self._position, uci)
        return [Route(tuple(squares), None if to < 0 else to, way) for squares, to, way in found]

    def _checked(self, square: int) -> int:
        if square not in range(self.levels * 64):
            raise IndexError(f"the squares of this game are 0 to {self.levels * 64 - 1}")
        return square


def _require_version(state: dict[str, Any], version: int) -> None:
    if state["version"] > version:
        raise OrreryError("it was pickled by a newer version of orrery")
