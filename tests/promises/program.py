"""Runs the program that $ORRERY names."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

ORRERY = os.environ["ORRERY"]
SAMPLES = Path(__file__).with_name("samples")


def run(
    *arguments: str | Path, stdin: str = "", tables: str | Path = "/dev/null/tables", status: int = 0
) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "ORRERY_TABLES": str(tables)}
    done = subprocess.run([ORRERY, *arguments], input=stdin, env=environment, capture_output=True, text=True)
    assert done.returncode == status, f"{arguments} ended with {done.returncode}: {done.stderr}"
    return done


def fields_of(path: str, value: object) -> Iterator[str]:
    """A line for each value within some JSON: its path and its kind. Null, which says nothing, has none."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from fields_of(f"{path}.{name}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from fields_of(f"{path}[]", inner)
    elif value is not None:
        yield f"{path} {type(value).__name__}"
