"""Usage: test_interface.py [--record]

Compares what the program offers with promised.txt. --record adds what is new, and removes nothing.
"""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from manual import read_all_help
from program import ORRERY, fields_of, run
from server_tour import tour_server

PROMISED = Path(__file__).with_name("promised.txt")


def commands_and_flags() -> Iterator[str]:
    for entry in read_all_help(ORRERY):
        yield f"command {entry.command}"
        for action in entry.operands.split(" ")[0].split("|") if entry.operands else []:
            yield f"command {entry.command} {action}"
        for flag in entry.flags:
            for value in flag.value.split("|") if "|" in flag.value else ["VALUE" if flag.value else ""]:
                yield f"flag {entry.command} {flag.name} {value}".strip()


def uci() -> Iterator[str]:
    said = run("uci", stdin="uci\ngo depth 2\n").stdout
    for name, kind, rest in re.findall(r"^option name (.*) type (\w+)(.*)", said, re.M):
        yield f"uci option {name}: {kind}"
        yield from (f"uci option {name}: {kind} {choice}" for choice in re.findall(r" var (\S+)", rest))
    for line in re.findall(r"^(?:info depth|bestmove) .*", said, re.M):
        first, *words = line.split()
        yield from (f"uci {first} {word}" for word in words if word.isalpha())


def json_outputs() -> Iterator[str]:
    lines = run("analyse", "--json", "--depth", "3", "--variant", "chess", "--moves", "f3 e5 g4")
    yield from fields_of("json analyse", json.loads(lines.stdout))
    games = run("review", "--json", "--nodes", "1000", "-", stdin="1. f3 e5 2. g4 Qh4# 0-1 1. e5 *", status=1)
    for line in games.stdout.splitlines():
        yield from fields_of("json review", json.loads(line))


def main() -> None:
    offered = {*commands_and_flags(), *uci(), *json_outputs(), *asyncio.run(tour_server())}
    promised = set(PROMISED.read_text().splitlines())
    faults = [f"promised, but gone: {line}" for line in sorted(promised - offered)]
    if sys.argv[1:] == ["--record"]:
        PROMISED.write_text("".join(f"{line}\n" for line in sorted(promised | offered)))
    elif offered - promised:
        faults += [f"new: {line}" for line in sorted(offered - promised)]
        faults.append("To promise what is new for ever, build the target record_promises.")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
