"""The lines that scripts read. A pattern may be loosened for a new last column or row, and no further."""

import shlex
import shutil
import unittest
from tempfile import TemporaryDirectory

from program import SAMPLES, run

MOVE = r"[a-h][1-8][a-h][1-8][qrbn]?"
SAN = r"[KQRBN]?[a-h1-8]?x?[a-h][1-8][+#]?"
FEN = r"[\w/]+ [wb] [\w-]+ [\w-]+ \d+ \d+"
ERROR = r"± (\?|[\d.]+)"
FAULTS = "".join(rf"{fault}\t\d+\t\d+\n" for fault in ("time losses", "crashes", "hangs", "illegal moves"))

# `bench` takes long, and so is left to tests/cli/test_commands.c.
OUTPUTS = {
    "--version": r"orrery \d+\.\d+\.\d+\n",
    "moves": rf"({MOVE}\t{SAN}\t{FEN}\n)+",
    "perft --depth 2": r"\d+\n",
    "perft --depth 2 --divide": rf"({MOVE}\t\d+\n)+\d+\n",
    "analyse --depth 2": rf"([+-]?\d+\.\d\d\t\d+%\t2\t1\. {SAN}.*\n){{3}}",
    "analyse --depth 3 --lines 1 --variant chess --moves 'f3 e5 g4'": r"#-1\t0%\t\d+\t2\.\.\. Qh4#\n",
    "probe --fen '8/8/8/3k4/8/8/7K/2Q5 w'": r"win \d+\n",
    "probe --fen '8/8/8/3k4/8/8/7K/2Q5 b'": r"loss \d+\n",
    "probe --fen '8/8/8/3k4/8/8/7K/8 w'": r"draw\n",
    "probe": r"unknown\n",
    "tables build --ending KQvK": r"KQvK\tkept\n",
    "tables list --ending KQvK": rf"KQvK\twhite(\t\d+){{4}}\t{FEN}\nKQvK\tblack(\t\d+){{4}}\t-\n",
    "tables list --ending KRvK": r"KRvK\tmissing\n",
    "match --first random --second random --games 2 --max-plies 6 --opening-plies 0 --sprt 0,5": (
        r"players\trandom\trandom\ngames\t2\t\+\d =\d -\d\npairs(\t\d){5}\n"
        rf"score\t[\d.]+%\t{ERROR}\nelo\t[+-]\d+\t{ERROR}\nsprt\tundecided\tLLR .*\n"
        rf"ms a move\t[\d.]+\t[\d.]+\n{FAULTS}"
    ),
}


class ColumnsTest(unittest.TestCase):
    def test_each_command_prints_its_columns(self) -> None:
        for command, pattern in OUTPUTS.items():
            with self.subTest(command), TemporaryDirectory() as tables:
                shutil.copytree(SAMPLES / "tables-1", tables, dirs_exist_ok=True)
                printed = run(*shlex.split(command), tables=tables).stdout
                self.assertRegex(printed, rf"\A{pattern}\Z")

    def test_pgn_check_has_a_line_for_a_good_game_and_a_bad_one(self) -> None:
        printed = run("pgn", "check", "-", stdin="1. f3 e5 2. g4 Qh4# 0-1 1. e5 *", status=1).stdout
        self.assertRegex(printed, rf"\A1\tcheckmate\t{FEN}\n2\terror\t[^\t]+\n\Z")


if __name__ == "__main__":
    unittest.main()
