#!/usr/bin/env python3
"""Holds the library to its promise: the public API only grows.

api.py check [LIBRARY...]  the headers say just what api.txt does, and each library exports just its functions
api.py record              adds to api.txt what the headers have gained, unless they have lost something
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RECORD = Path(__file__).resolve().with_name("api.txt")
INCLUDE = RECORD.parents[2] / "include"
HEADING = "# The public API, with 64-bit offsets. `make record-api` adds lines; none may go.\n"
# The target is fixed, so that every machine writes the same record.
CLANG = ["clang", "--target=x86_64-linux-gnu", "-ffreestanding", "-std=c17", f"-I{INCLUDE}", "-x", "c", "-"]

Node = dict[str, Any]
# A line of the record, and a constant expression whose value ends it.
Fact = tuple[str, str | None]


def run_clang(flags: list[str], code: str = "") -> str:
    includes = "".join(f"#include <orrery/{header.name}>\n" for header in sorted(INCLUDE.glob("orrery/*.h")))
    return subprocess.check_output(CLANG + flags, input=includes + code, text=True)


def type_of(node: Node) -> str:
    return str(node["type"]["qualType"]).replace("_Bool", "bool")


def members(node: Node, kind: str) -> list[Node]:
    return [member for member in node.get("inner", []) if member["kind"] == kind]


def tag_facts(name: str, tag: Node) -> Iterator[Fact]:
    """The fields of a struct, or the constants of an enum."""
    fields = members(tag, "FieldDecl")
    if fields and fields[0]["name"] == "size":
        yield f"size {name} =", f"sizeof({name})"
    for field in fields:
        yield f"field {name}.{field['name']}: {type_of(field)} at", f"offsetof({name}, {field['name']})"
    for constant in members(tag, "EnumConstantDecl"):
        yield f"enum {name}.{constant['name']} =", constant["name"]


def declared_facts() -> Iterator[Fact]:
    nodes: list[Node] = json.loads(run_clang(["-fsyntax-only", "-Xclang", "-ast-dump=json"]))["inner"]
    tags = {node["id"]: node for node in nodes if node["kind"] in ("RecordDecl", "EnumDecl")}
    for node in nodes:
        name = node.get("name", "")
        if not name.startswith("orrery_"):
            continue
        if node["kind"] == "FunctionDecl":
            yield f"function {name}: {type_of(node)}", None
        elif node["kind"] == "TypedefDecl":
            yield f"type {name}: {type_of(node)}", None
            if tag := node["inner"][0].get("ownedTagDecl"):
                yield from tag_facts(name, tags.pop(tag["id"]))
    for tag in tags.values():
        if tag["kind"] == "EnumDecl" or tag.get("name", "").startswith("orrery_"):
            yield from tag_facts(f"{tag.get('tagUsed', '')} {tag.get('name', 'unnamed')}".strip(), tag)


def macro_facts() -> Iterator[Fact]:
    # Include guards have no value, and ORRERY_API is no number.
    for name in sorted(re.findall(r"^#define (ORRERY_\w+) \S", run_clang(["-E", "-dM"]), re.MULTILINE)):
        if name != "ORRERY_API":
            yield f"macro {name} =", name


def header_lines() -> list[str]:
    facts = [*declared_facts(), *macro_facts()]
    code = "".join(f"const long value_{n} = {value};\n" for n, (_, value) in enumerate(facts) if value)
    compiled = run_clang(["-S", "-emit-llvm", "-o", "-"], code)
    values = dict(re.findall(r"@value_(\d+) = .* i64 (-?\d+)", compiled))
    return [f"{line} {values[str(n)]}" if value else line for n, (line, value) in enumerate(facts)]


def exported_names(library: str) -> list[str]:
    scope = "--extern-only" if library.endswith(".a") else "--dynamic"
    listing = subprocess.check_output(["nm", scope, "--defined-only", library], text=True)
    return re.findall(r"^[0-9a-f]+ \w (\S+)$", listing, re.MULTILINE)


def has_risen(line: str, current: list[str]) -> bool:
    """A limit or a struct's size may rise, since all that worked under the old one still works."""
    name, _, old = line.partition(" = ")
    values = [new.partition(" = ")[2] for new in current if new.startswith(f"{name} = ")]
    return name.startswith(("macro ORRERY_MAX_", "size ")) and any(int(value) > int(old) for value in values)


def fields_within_old_sizes(lines: list[str], current: list[str]) -> list[str]:
    """An older program's padding may hold anything, and its `size` would not tell it from a new field."""
    sizes = dict(re.findall(r"^size (\w+) = (\d+)$", "\n".join(lines), re.MULTILINE))
    fields = re.finditer(r"^field (\w+)\..* at (\d+)$", "\n".join(current), re.MULTILINE)
    return [field[0] for field in fields if int(field[2]) < int(sizes.get(field[1], 0))]


def report_missing(heading: str, expected: list[str], found: list[str]) -> bool:
    missing = [line for line in expected if line not in found]
    if missing:
        print(heading, *missing, sep="\n    ", file=sys.stderr)
    return bool(missing)


def main(arguments: list[str]) -> int:
    if arguments != ["record"] and arguments[:1] != ["check"]:
        sys.exit(__doc__)
    current = header_lines()
    lines = RECORD.read_text().splitlines()
    recorded = [line for line in lines if not line.startswith("#") and not has_risen(line, current)]
    if report_missing("These are gone or changed, which would break programs:", recorded, current):
        return 1
    within = fields_within_old_sizes(lines, current)
    if report_missing("These are new, but lie within their struct's old size:", within, recorded):
        return 1
    if arguments == ["record"]:
        RECORD.write_text(HEADING + "".join(f"{line}\n" for line in current))
        return 0

    faults = [report_missing("These are new. To promise them, run `make record-api`:", current, recorded)]
    functions = re.findall(r"^function (\w+)", "\n".join(current), re.MULTILINE)
    for library in arguments[1:]:
        exported = exported_names(library)
        faults.append(report_missing(f"{library} does not export:", functions, exported))
        faults.append(report_missing(f"{library} exports what no header declares:", exported, functions))
    return int(any(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
