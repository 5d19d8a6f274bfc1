#!/usr/bin/env python3
"""Usage: manual.py [--check] ORRERY

Rewrites the COMMANDS section of orrery.6 from the program's own help. The rest of the page is written by
hand. With --check it changes nothing, and fails if the page is out of date.
"""

import re
import sys
from pathlib import Path
from subprocess import check_output
from typing import NamedTuple

PAGE = Path(__file__).with_name("orrery.6")
SECTION = re.compile(r'(?<=Written by manual\.py from here\.\n).*(?=\.\\" Up to here\.)', re.S)


class Flag(NamedTuple):
    name: str
    value: str
    meaning: str


class Help(NamedTuple):
    command: str
    summary: str
    operands: str
    flags: list[Flag]
    examples: list[str]
    notes: str


def read_help(program: str, command: str) -> Help:
    title, usage, examples, *notes = check_output([program, command, "--help"], text=True).split("\n\n")
    synopsis, *rows = re.split(r"\n(?:  -\w,|     ) (?=--)", usage)
    flags = []
    for row in rows:
        form, meaning = re.split(r"\s{2,}", row, maxsplit=1)
        name, _, value = form.partition(" " if " " in form else "=")
        flags.append(Flag(name, value, " ".join(meaning.split())))
    operands = " ".join(synopsis.split()[3:-1])
    lines = [line.strip() for line in examples.splitlines()[1:]]
    return Help(command, title.split(": ", 1)[1], operands, flags, lines, "\n".join(notes).strip())


def read_all_help(program: str) -> list[Help]:
    listing = check_output([program, "--help"], text=True).split("Commands:\n")[1].split("\n\n")[0]
    return [read_help(program, line.split()[0]) for line in listing.splitlines()]


def literal(text: str) -> str:
    for plain, escape in ("\\", r"\e"), ("-", r"\-"), ("'", r"\(aq"), ("~", r"\(ti"):
        text = text.replace(plain, escape)
    return text


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def describe(entry: Help) -> list[str]:
    lines = [f'.SS "{f"orrery {entry.command} {entry.operands}".strip()}"', sentence(entry.summary)]
    lines += literal(entry.notes).splitlines()
    for flag in entry.flags:
        if flag.name != "--help":
            value = rf" \fI{flag.value}\fR" if flag.value else ""
            lines += [".TP", rf"\fB{literal(flag.name)}\fR{value}", literal(flag.meaning)]
    return [*lines, ".PP", ".EX", *map(literal, entry.examples), ".EE"]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    section = "".join(f"{line}\n" for entry in read_all_help(sys.argv[-1]) for line in describe(entry))
    old = PAGE.read_text()
    new, count = SECTION.subn(lambda _: section, old)
    if count != 1:
        sys.exit(f"{PAGE} has lost the comments that mark its commands")
    if sys.argv[1] != "--check":
        PAGE.write_text(new)
    elif new != old:
        sys.exit(f"{PAGE} is out of date: run {sys.argv[0]} {sys.argv[-1]}")


if __name__ == "__main__":
    main()
