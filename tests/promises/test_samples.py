"""Files as released versions wrote them. They never change: a new format gets a new sample beside them.

The server's database has its samples in tests/games/samples/.
"""

import shutil
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from program import SAMPLES, run

ENDS = {
    "match.pgn": [
        "ongoing\t8/pp6/8/4k3/1K6/8/PP6/8 w - - 6 6",
        "ongoing\t8/pp6/8/4k3/1K6/8/PP6/8 w - - 6 6",
    ],
    "play.pgn": [
        "ongoing\trnbqkb1r/pppp1ppp/8/8/8/5N2/8/8|8/5n2/8/4p3/3PP3/8/8/8|8/8/8/8/8/8/PPP2PPP/RNBQKB1R"
        " w ABCDEFHabcdefh - 2 4",
    ],
    "review-1.pgn": ["ongoing\tr1bqkbnr/1ppp1ppp/8/p3n3/4P3/1P6/PNPP1PPP/RNB1KB1R b KQkq - 1 5"],
    "server.pgn": ["ongoing\tr1bqkbnr/1ppp1ppp/8/p3n3/4P3/1P6/PNPP1PPP/RNB1KB1R b KQkq - 1 5"],
}


class SamplesTest(unittest.TestCase):
    def test_every_pgn_is_read_whole_and_without_repair(self) -> None:
        self.assertEqual({path.name for path in SAMPLES.glob("*.pgn")}, set(ENDS))
        for name, ends in ENDS.items():
            with self.subTest(name):
                checked = run("pgn", "check", SAMPLES / name)
                self.assertEqual([line.split("\t", 1)[1] for line in checked.stdout.splitlines()], ends)
                self.assertEqual(checked.stderr, "")
                written = run("pgn", "format", SAMPLES / name).stdout
                self.assertEqual(written.split(), (SAMPLES / name).read_text().split())

    def test_a_terminal_save_goes_on_with_its_players_and_settings(self) -> None:
        with TemporaryDirectory() as folder:
            save = Path(shutil.copy(SAMPLES / "play.pgn", folder))
            shown = run("play", "--resume", save, "--pgn", save, stdin="rules\nresign\n").stdout
            self.assertIn("Space Chess: Human (White) against Orrery level 2 (Black)", shown)
            self.assertIn("Stars: c3,f3. King squares: none.", shown)
            self.assertEqual(save.read_text(), (SAMPLES / "play.pgn").read_text().replace("*", "0-1"))

    def test_a_review_is_replaced_by_the_next(self) -> None:
        sample = (SAMPLES / "review-1.pgn").read_text()
        self.assertIn('[OrreryReview "', sample)
        again = run("review", "--nodes", "1000", "-", stdin=sample).stdout
        self.assertEqual(again, run("review", "--nodes", "1000", SAMPLES / "server.pgn").stdout)

    def test_every_entry_of_a_table_is_sound(self) -> None:
        checked = run("tables", "check", "--ending", "KQvK", tables=SAMPLES / "tables-1")
        self.assertEqual((checked.stdout, checked.stderr), ("KQvK\tsound\n", ""))


if __name__ == "__main__":
    unittest.main()
