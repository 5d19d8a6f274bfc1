import pickle
import threading
import unittest

import orrery
from orrery.engine import Engine, Limit
from orrery.tablebase import MissingTableError, Tablebase


class EngineTest(unittest.TestCase):
    def test_the_top_level_beats_the_first_in_each_game(self):
        for variant in orrery.VARIANTS:
            board, engines = orrery.Board(variant), {True: Engine(), False: Engine(1, seed=1)}
            while not board.is_game_over():
                board.push(engines[board.turn].play(board, Limit(depth=5)).move)
            self.assertEqual(board.result(), "1-0")
            self.assertIsNone(engines[True].play(board).move)

    def test_a_seed_survives_pickling(self):
        engine, board = Engine(2, seed=7), orrery.Board()
        self.assertEqual(len({pickle.loads(pickle.dumps(engine)).play(board).move for _ in range(5)}), 1)
        self.assertGreater(len({Engine(2, seed=seed).play(board).move for seed in range(20)}), 1)

    def test_another_thread_runs_while_the_library_searches(self):
        engine, board = Engine(), orrery.Board()
        lines = engine.analysis(board)
        searching = threading.Thread(target=lambda: [next(lines) for _ in range(20)])
        searching.start()
        # Only a thread that runs in the middle of a slice can find the engine busy.
        with self.assertRaisesRegex(RuntimeError, "in use"):
            while searching.is_alive():
                orrery._native.engine_clear(engine._handle)
        searching.join()

    def test_an_analysis_that_was_overtaken_says_so(self):
        engine = Engine()
        lines = engine.analysis(orrery.Board("space"), multipv=3)
        self.assertEqual(len({line.move for line in next(lines)}), 3)
        engine.play(orrery.Board("chess"), Limit(depth=1))
        self.assertRaisesRegex(RuntimeError, "another search", next, lines)

    def test_limits_are_stated(self):
        self.assertRaisesRegex(ValueError, "1 to 10", Engine, 11)
        self.assertRaisesRegex(ValueError, "depth", Limit, depth=0)
        self.assertRaisesRegex(ValueError, "time", Limit, time=float("nan"))
        self.assertRaisesRegex(ValueError, "1 to 64", Engine().analyse, orrery.Board(), multipv=0)

    def test_best_moves_of_an_ending_mate_when_it_says(self):
        tables, board = Tablebase(), orrery.Board("spherical", "8/8/8/3k4/8/8/1Q6/K7 w - - 0 1")
        first = tables.probe(board)
        while not board.is_game_over():
            board.push(tables.probe(board).best)
        self.assertEqual((first.wdl, board.result(), board.fullmove_number), (1, "1-0", first.moves_to_mate))
        self.assertRaisesRegex(MissingTableError, "four", tables.probe, orrery.Board())
