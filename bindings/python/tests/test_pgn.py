import copy
import io
import pickle
import random
import unittest

import orrery
from orrery import pgn
from support import VECTORS

ANNOTATED = '[Variant "Spherical"]\n\n{Before.} 1. e4 $1 {Main.} ({Or} 1. d4 d5 (1... c5) 2. c4) (1. c4) 1... e5 *'


class PgnTest(unittest.TestCase):
    def test_the_vectors_read_and_write_back(self):
        text = (VECTORS / "games.pgn").read_text(encoding="utf-8")
        games = list(pgn.Reader(text))
        self.assertEqual("".join(map(str, games)).strip(), text.strip())
        expected = (VECTORS / "games.expect").read_text(encoding="utf-8").splitlines()
        self.assertEqual(len(games), len(expected))
        for game, line in zip(games, expected):
            self.assertIn(game.end().board().fen(), line)

    def test_variations_survive_writing_and_copying(self):
        game = pgn.read_game(ANNOTATED)
        main, other, _ = game.variations
        self.assertEqual(
            (game.comment, main.nags, main.comment, other.starting_comment), ("Before.", {1}, "Main.", "Or")
        )
        self.assertEqual([node.san() for node in other.variations], ["d5", "c5"])
        self.assertEqual(" ".join(str(game).split("\n\n")[1].split()), ANNOTATED.split("\n")[-1])
        self.assertEqual(str(copy.deepcopy(game)), str(game))
        self.assertEqual(pickle.loads(pickle.dumps(other.variations[1])).san(), "c5")

    def test_a_long_game_pickles(self):
        board, choose = orrery.Board("space"), random.Random(1).choice
        for _ in range(1500):
            board.push(choose([move for move in board.legal_moves if not board.gives_check(move)]))
        game = pickle.loads(pickle.dumps(pgn.Game.from_board(board)))
        self.assertEqual(game.end().board(), board)

    def test_a_file_goes_on_after_a_bad_game_and_after_a_seek(self):
        text = '[White "A"]\n\n1. e4 *\n\n[White "B"]\n\n1. e5 *\n\n[White "Zoë"]\n\n1. d4 *\n'
        for file in (io.StringIO(text), io.BytesIO(text.encode("utf-16")), io.BytesIO(text.encode("cp1252"))):
            self.assertEqual(pgn.read_game(file).headers["White"], "A")
            self.assertRaisesRegex(orrery.IllegalMoveError, "^line 7", pgn.read_game, file)
            self.assertEqual(pgn.read_game(file).headers["White"], "Zoë")
            self.assertIsNone(pgn.read_game(file))
            file.seek(0)
            self.assertEqual(pgn.read_game(file).headers["White"], "A")

    def test_letters_and_the_default_variant(self):
        game = pgn.read_game("1. Sf3 *", variant="spherical", letters="de")
        self.assertEqual((game.board().variant, game.next().san()), ("spherical", "Nf3"))
        self.assertRaisesRegex(orrery.OrreryError, "one of", pgn.read_game, "", letters="xx")

    def test_what_cannot_be_written_is_refused(self):
        game = pgn.Game()
        self.assertRaises(orrery.IllegalMoveError, game.add_variation, orrery.Move.from_uci("e7e5"))
        game.headers["Not a name"] = "x"
        self.assertRaises(orrery.OrreryError, str, game)
