"""Where the tests find the checkout. They run outside it, against the installed package."""

import re
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
VECTORS = PROJECT / "tests/vectors"
OPTIONS = {"--stars": "stars", "--king-squares": "kingSquares", "--en-passant": "enPassant"}


def ruleset_of(flags):
    words = flags.split()
    given = dict(zip(words[::2], words[1::2]))
    return ";".join([given.pop("--variant"), *(f"{OPTIONS[flag]}={value}" for flag, value in given.items())])


def rows_of(name) -> Iterator[list[str]]:
    for line in (VECTORS / name).read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            yield line.split("\t")


def examples_in(page):
    """Each Python block, with the text block that follows it, if one does."""
    text = (PROJECT / page).read_text(encoding="utf-8")
    return re.findall(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", text, re.DOTALL)
