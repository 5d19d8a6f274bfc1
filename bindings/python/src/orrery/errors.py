"""What the library refuses, and why."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._native import RawNote


@dataclass(frozen=True)
class Note:
    """One reason for a refusal, or one repair that was made to a PGN."""

    id: str
    """Such as "illegal_own_piece". It keeps its meaning in later versions, where the sentence may not."""
    sentence: str
    squares: tuple[int, ...] = ()
    candidates: tuple[str, ...] = ()
    """The moves that ambiguous text fits, in UCI."""
    line: int = 0
    """Of a PGN, from 1."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.sentence}" if self.line else self.sentence


class OrreryError(ValueError):
    """By itself, a set-up or option that the rules refuse, or input past a limit."""

    notes: tuple[Note, ...] = ()


class MalformedError(OrreryError):
    """The text cannot be read as a move, a FEN or a PGN."""


class IllegalMoveError(OrreryError):
    """The move cannot be played in this position."""


class AmbiguousMoveError(OrreryError):
    """The text fits several legal moves."""


# By orrery_status, each with the words for a refusal that comes without a note.
_KINDS = {
    3: (MalformedError, "it cannot be read"),
    5: (IllegalMoveError, "that is not one of the position's legal moves"),
    6: (AmbiguousMoveError, "it fits several moves"),
    7: (OrreryError, "it is too large"),
}


def _notes_from(raw: list[RawNote], *, warnings: bool) -> tuple[Note, ...]:
    return tuple(
        Note(name, sentence, tuple(squares), tuple(candidates), line)
        for name, sentence, squares, candidates, line, is_warning in raw
        if is_warning == warnings
    )


def _error_for(status: int, raw: list[RawNote]) -> OrreryError:
    """The native module calls this, and raises the result."""
    kind, plain_words = _KINDS.get(status, (OrreryError, "the library refused an argument"))
    notes = _notes_from(raw, warnings=False)
    error = kind("; ".join(map(str, notes)) or plain_words)
    error.notes = notes
    return error
