"""The computer opponent. It searches without the GIL, so engines in several threads run at once."""

from __future__ import annotations

import math
import random
import threading
from collections.abc import Generator
from dataclasses import dataclass, fields
from typing import Any, overload

from . import _native
from ._ruleset import LIBRARY
from .board import Board
from .errors import OrreryError
from .values import Move

MAX_LEVEL = LIBRARY["max_level"]

_SLICE_NODES = 100_000
_LARGEST_LIMIT = 10**9
_LARGEST_NODES = 10**18


def _within(name: str, value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        raise OrreryError(f"{name} must be from {least} to {most:,}")


@dataclass(frozen=True, kw_only=True)
class Limit:
    """A search ends at the first of these that it meets. Times are in seconds."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None
    mate: int | None = None
    white_clock: float | None = None
    black_clock: float | None = None
    white_inc: float | None = None
    black_inc: float | None = None
    remaining_moves: int | None = None

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self)):
            if (value := getattr(self, name)) is not None:
                least = 1 if name in ("depth", "nodes", "mate", "remaining_moves") else 0
                _within(name, value, least, _LARGEST_NODES if name == "nodes" else _LARGEST_LIMIT)


@dataclass(frozen=True)
class Line:
    """Scores are for the side to move."""

    pv: tuple[Move, ...]
    """The expected play. Empty where there is no legal move."""
    depth: int
    score: int
    """In hundredths of a pawn."""
    mate: int | None
    """Moves to mate, negative when being mated."""
    chances: float
    """The expected share of the point, from 0 to 1."""
    nodes: int
    time: float

    @property
    def move(self) -> Move | None:
        return self.pv[0] if self.pv else None


class Engine:
    """Levels go from 1 to MAX_LEVEL. The same `seed` repeats a lower level's choices. A copy starts afresh."""

    def __init__(self, level: int = MAX_LEVEL, *, hash_mb: int = 16, threads: int = 1, seed: int | None = None) -> None:
        _within("level", level, 1, MAX_LEVEL)
        _within("hash_mb", hash_mb, 1, LIBRARY["max_hash_mb"])
        _within("threads", threads, 1, LIBRARY["max_threads"])
        self._settings = {"level": level, "hash_mb": hash_mb, "threads": threads, "seed": seed}
        self._level, self._seed = level, seed
        self._handle = _native.engine_new(hash_mb, threads)
        self._lock = threading.RLock()
        self._search: object = None

    def play(self, board: Board, limit: Limit | None = None) -> Line:
        """The engine's choice is the line's `move`. The top level takes a second, unless `limit` says otherwise."""
        return self._final_lines(board, limit, 1, self._level)[0]

    @overload
    def analyse(self, board: Board, limit: Limit | None = None) -> Line: ...

    @overload
    def analyse(self, board: Board, limit: Limit | None = None, *, multipv: int) -> list[Line]: ...

    def analyse(self, board: Board, limit: Limit | None = None, *, multipv: int | None = None) -> Line | list[Line]:
        """At full strength, whatever the level. With `multipv` it gives that many lines, the best first."""
        lines = self._final_lines(board, limit, 1 if multipv is None else multipv, MAX_LEVEL)
        return lines[0] if multipv is None else lines

    def analysis(
        self, board: Board, limit: Limit | None = None, *, multipv: int = 1
    ) -> Generator[list[Line], None, None]:
        """The lines so far, several times a second. Without a limit it goes on until you stop asking."""
        return self._run(board.copy(), limit or Limit(), multipv, MAX_LEVEL)

    def clear(self) -> None:
        """Forgets earlier searches, as before a new game."""
        with self._lock:
            _native.engine_clear(self._handle)

    def __getstate__(self) -> dict[str, Any]:
        return self._settings

    def __setstate__(self, settings: dict[str, Any]) -> None:
        Engine.__init__(self, **settings)

    def _final_lines(self, board: Board, limit: Limit | None, count: int, level: int) -> list[Line]:
        limit = limit or Limit()
        own_clock = limit.white_clock if board.turn else limit.black_clock
        if level == MAX_LEVEL and {limit.time, limit.depth, limit.nodes, limit.mate, own_clock} == {None}:
            limit = Limit(time=1)
        with self._lock:
            *_, lines = self._run(board.copy(), limit, count, level)
        return lines

    def _run(self, board: Board, limit: Limit, count: int, level: int) -> Generator[list[Line], None, None]:
        _within("multipv", count, 1, LIBRARY["max_lines"])
        clock, increment = (limit.white_clock, limit.white_inc) if board.turn else (limit.black_clock, limit.black_inc)
        with self._lock:
            search = self._search = object()
            _native.search_start(
                self._handle,
                board._position,
                level,
                random.getrandbits(64) if self._seed is None else self._seed,
                count,
                limit.depth or 0,
                limit.nodes or 0,
                limit.mate or 0,
                0 if limit.time is None else max(1, math.ceil(limit.time * 1000)),
                -1 if clock is None else int(clock * 1000),
                int((increment or 0) * 1000),
                limit.remaining_moves or 0,
            )
        has_ended = False
        while not has_ended:
            with self._lock:
                if self._search is not search:
                    raise RuntimeError("the engine has begun another search")
                has_ended, found = _native.search_run(self._handle, board._position, _SLICE_NODES)
            yield [
                Line(tuple(map(Move, moves)), depth, score, mate or None, chances, nodes, elapsed_ms / 1000)
                for moves, depth, score, mate, nodes, elapsed_ms, chances in found
            ]
