"""Games with their variations, comments and tags, read from PGN and written to it."""

from __future__ import annotations

import io
import weakref
from collections.abc import Iterator
from typing import IO, Any, Self

from . import _native
from ._ruleset import VARIANTS, checked_letters, ruleset_for
from .board import Board, _require_version
from .errors import Note, OrreryError, _notes_from
from .values import Move

# As orrery_item_kind has them.
_MOVE, _MARK, _COMMENT, _OPEN, _CLOSE = range(5)
_Item = tuple[int, str]


class GameNode:
    """The start of a game, or the position after a move."""

    parent: GameNode | None = None
    move: Move | None = None

    def __init__(self) -> None:
        self.variations: list[ChildNode] = []
        """The first goes on with the line."""
        self.comment = ""

    def game(self) -> Game:
        node = self
        while node.parent:
            node = node.parent
        assert isinstance(node, Game)
        return node

    def board(self) -> Board:
        """A new board, with the moves that lead here."""
        board = self.game()._start.copy()
        for node in self._path():
            board.push(node.move)
        return board

    def next(self) -> ChildNode | None:
        return self.variations[0] if self.variations else None

    def end(self) -> GameNode:
        return [self, *self.mainline()][-1]

    def mainline(self) -> Iterator[ChildNode]:
        node = self.next()
        while node:
            yield node
            node = node.next()

    def mainline_moves(self) -> list[Move]:
        return [node.move for node in self.mainline()]

    def add_variation(self, move: Move, *, comment: str = "") -> ChildNode:
        """Raises IllegalMoveError unless the move is legal here."""
        self.board().push(move)
        node = ChildNode(self, move)
        node.comment = comment
        return node

    def add_main_variation(self, move: Move, *, comment: str = "") -> ChildNode:
        node = self.add_variation(move, comment=comment)
        self.variations.insert(0, self.variations.pop())
        return node

    def _path(self) -> list[ChildNode]:
        path, node = [], self
        while isinstance(node, ChildNode):
            path.append(node)
            node = node.parent
        return path[::-1]

    def _repr_svg_(self) -> str:
        return self.board().svg()


class ChildNode(GameNode):
    parent: GameNode
    move: Move

    def __init__(self, parent: GameNode, move: Move) -> None:
        super().__init__()
        self.parent, self.move = parent, move
        self.starting_comment = ""
        """It stands before the move, at the head of a variation."""
        self.nags: set[int] = set()
        parent.variations.append(self)

    def san(self) -> str:
        return self.parent.board().san(self.move)

    def __reduce__(self) -> tuple[Any, ...]:
        return _node_at, (self.game(), [node.parent.variations.index(node) for node in self._path()])


def _node_at(node: GameNode, path: list[int]) -> GameNode:
    for index in path:
        node = node.variations[index]
    return node


class Game(GameNode):
    """`str(game)` is its PGN."""

    def __init__(self, variant: str = VARIANTS[0], fen: str | None = None) -> None:
        super().__init__()
        self._start = Board(variant, fen)
        self.headers = {"Result": "*"}
        """Without Variant, FEN and the options' tags, which follow from the board."""
        self.repairs: tuple[Note, ...] = ()
        """What the reader had to put right."""

    @classmethod
    def from_board(cls, board: Board) -> Self:
        game = cls(board.ruleset, board.root().fen())
        node: GameNode = game
        for move in board.move_stack:
            node = ChildNode(node, move)
        game.headers["Result"] = board.result()
        return game

    def __str__(self) -> str:
        return _native.write_game(self._start._position, tuple(self.headers.items()), tuple(_movetext_of(self)))

    def __getstate__(self) -> dict[str, Any]:
        # Flat, since pickle would recurse once for each move.
        start, items = self._start, _movetext_of(self)
        return {"version": 1, "start": start, "headers": dict(self.headers), "repairs": self.repairs, "items": items}

    def __setstate__(self, state: dict[str, Any]) -> None:
        _require_version(state, 1)
        GameNode.__init__(self)
        self._start, self.headers, self.repairs = state["start"], state["headers"], state["repairs"]
        _add_movetext(self, state["items"])


def _movetext_of(game: Game) -> list[_Item]:
    def remark(text: str) -> list[_Item]:
        return [(_COMMENT, text)] if text else []

    def own_items(node: ChildNode) -> list[_Item]:
        marks = [(_MARK, str(int(nag))) for nag in sorted(node.nags)]
        return [*remark(node.starting_comment), (_MOVE, node.move.uci()), *marks, *remark(node.comment)]

    items: list[_Item] = remark(game.comment)
    to_do: list[GameNode | _Item] = [game]
    while to_do:
        next_up = to_do.pop()
        if isinstance(next_up, tuple):
            items.append(next_up)
        elif next_up.variations:
            main, *others = next_up.variations
            ahead: list[GameNode | _Item] = [*own_items(main)]
            for other in others:
                ahead += [(_OPEN, ""), *own_items(other), other, (_CLOSE, "")]
            to_do += [main, *reversed(ahead)]
    return items


def _add_movetext(game: Game, items: list[_Item]) -> None:
    def joined(before: str, text: str) -> str:
        return f"{before} {text}" if before and text else before or text

    node: GameNode = game
    outer: list[GameNode] = []
    # At the head of a variation there is no move yet for a comment or a mark to belong to.
    is_at_head, preface = False, ""
    marks: set[int] = set()
    for kind, value in items:
        if kind == _MOVE:
            node = child = ChildNode(node, Move(value))
            child.starting_comment, child.nags = preface, marks
            is_at_head, preface, marks = False, "", set()
        elif kind == _OPEN:
            outer.append(node)
            node, is_at_head = node.parent or node, True
        elif kind == _CLOSE:
            node = outer.pop()
            node.comment = joined(node.comment, preface)
            is_at_head, preface, marks = False, "", set()
        elif kind == _MARK:
            (node.nags if isinstance(node, ChildNode) and not is_at_head else marks).add(int(value))
        elif is_at_head:
            preface = joined(preface, value)
        else:
            node.comment = joined(node.comment, value)


class _Reading:
    """The library's reader, and what was read of a file ahead of it. It does not keep the file alive."""

    def __init__(self, variant: str, letters: str | None) -> None:
        self.handle = _native.reader_new(ruleset_for(variant).handle, checked_letters(letters))
        self.ahead = b""

    def next_game(self, file: IO[str] | IO[bytes]) -> Game | None:
        def read(size: int) -> bytes:
            if not self.ahead:
                chunk = file.read(size)
                self.ahead = chunk.encode(errors="surrogateescape") if isinstance(chunk, str) else chunk
            given, self.ahead = self.ahead[:size], self.ahead[size:]
            return given

        found = _native.read_game(self.handle, read)
        if found is None:
            return None
        ruleset, fen, tags, items, notes = found
        game = Game(";".join(ruleset), fen)
        game.headers, game.repairs = dict(tags), _notes_from(notes, warnings=True)
        _add_movetext(game, items)
        return game


class Reader(Iterator[Game]):
    """
    The games of a file, or of a PGN given whole. A game that cannot be read raises, and the next call goes on.

    Open a file with "rb", so that the reader can tell its encoding. `variant` is for games without that tag.
    """

    def __init__(
        self, source: IO[str] | IO[bytes] | str | bytes, *, variant: str = "chess", letters: str | None = None
    ) -> None:
        if isinstance(source, str):
            source = io.StringIO(source)
        self._file = io.BytesIO(source) if isinstance(source, bytes) else source
        self._reading = _Reading(variant, letters)

    def __next__(self) -> Game:
        game = self._reading.next_game(self._file)
        if game is None:
            raise StopIteration
        return game


# For each file that read_game has seen: its reading, and the place and options that this is good for.
_readings: weakref.WeakKeyDictionary[Any, tuple[_Reading, int | None, tuple[str, str | None]]]
_readings = weakref.WeakKeyDictionary()


def read_game(
    source: IO[str] | IO[bytes] | str | bytes, *, variant: str = "chess", letters: str | None = None
) -> Game | None:
    """The next game of a file, or the first of a PGN given whole. None after the last."""
    if isinstance(source, (str, bytes)):
        return next(Reader(source, variant=variant, letters=letters), None)
    file = source

    def place() -> int | None:
        return file.tell() if file.seekable() else None

    reading, left_at, options = _readings.get(file, (None, None, None))
    if reading is None or left_at != place():
        reading = _Reading(variant, letters)
    elif options != (variant, letters):
        raise OrreryError("the games of one file must be read with the same variant and letters")
    try:
        return reading.next_game(file)
    finally:
        _readings[file] = reading, place(), (variant, letters)
