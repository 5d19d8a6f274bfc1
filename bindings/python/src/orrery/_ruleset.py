"""A game with its options. Making one builds its move tables, so boards share them."""

from __future__ import annotations

import functools

from . import _native
from .errors import OrreryError
from .values import Move

LIBRARY = _native.about()
VARIANTS = tuple(LIBRARY["variants"])


class Ruleset:
    def __init__(self, text: str) -> None:
        self.handle, self.variant, self.text, self.start, self.levels, stars, kings = _native.rules_new(text)
        self.stars, self.king_squares = frozenset(stars), frozenset(kings)
        self.known_moves: dict[int, Move] = {}


@functools.lru_cache(maxsize=32)
def ruleset_for(text: str) -> Ruleset:
    return Ruleset(text)


def checked_letters(letters: str | None) -> str | None:
    if letters is not None and letters not in LIBRARY["letters"]:
        raise OrreryError(f"letters must be None for English, or one of {', '.join(LIBRARY['letters'])}")
    return letters
