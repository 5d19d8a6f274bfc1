"""Completion offers just what the help lists. It is tried through the script for bash."""

import subprocess
import unittest
from pathlib import Path

import manual
from program import ORRERY

SCRIPT = Path(manual.__file__).parent / "completion" / "orrery.bash"
# compopt works only at a prompt, so its last argument is printed instead.
PRESS_TAB = """
source "$0"
compopt() { echo "$2"; }
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_orrery "$1" "${COMP_WORDS[COMP_CWORD]}"
echo "${COMPREPLY[@]}"
"""


def complete(*words: str) -> list[str]:
    return subprocess.check_output(["bash", "-c", PRESS_TAB, SCRIPT, ORRERY, *words], text=True).split()


class CompletionTest(unittest.TestCase):
    def test_every_command_and_flag_is_offered(self) -> None:
        entries = manual.read_all_help(ORRERY)
        self.assertEqual(complete(""), [entry.command for entry in entries])
        for entry in entries:
            self.assertEqual(complete(entry.command, "--"), [flag.name for flag in entry.flags])

    def test_values_and_operands_are_offered(self) -> None:
        self.assertEqual(complete("play", "--variant", "sp"), ["spherical", "space"])
        self.assertEqual(complete("play", "--white", "=", "c"), ["computer"])
        self.assertEqual(complete("play", "--white", "="), ["human", "computer"])
        self.assertEqual(complete("play", "--level", ""), [])
        self.assertEqual(complete("serve", "--open", "--data", ""), ["dirnames"])
        self.assertEqual(complete("pgn", "--stars", "-", ""), ["check", "format"])
        self.assertEqual(complete("pgn", "check", ""), ["default"])
        self.assertEqual(complete("dance", ""), [])


if __name__ == "__main__":
    unittest.main()
