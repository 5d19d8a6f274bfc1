"""Calls everything public with the wrong things. Any exception will do: a crash would end the run."""

import contextlib
import gc
import io
import random
import threading
import unittest

import orrery
from orrery import Board, Move, pgn
from orrery.engine import Engine, Limit


class MisuseTest(unittest.TestCase):
    def test_random_calls_leave_a_board_sound(self):
        choice = random.Random(1).choice
        boards = [Board(variant) for variant in orrery.VARIANTS]
        odd = [
            None,
            -1,
            0,
            63,
            191,
            192,
            2**31,
            2**70,
            1.5,
            True,
            "",
            "e4",
            "\0",
            "\ud800",
            "x" * 5000,
            b"e4",
            [],
            object(),
        ]
        names = [name for name in dir(Board) if callable(getattr(Board, name)) and not name.startswith("_")]
        for _ in range(20_000):
            board = choice(boards)
            moves = choice(boards).legal_moves or odd
            arguments = [choice(choice([odd, moves, moves])) for _ in range(choice([0, 1, 1, 1, 2]))]
            with contextlib.suppress(ValueError, TypeError, IndexError, OverflowError):
                getattr(board, choice([*names, *["push"] * 20]))(*arguments)
        for board in boards:
            replayed = board.root()
            for move in board.move_stack:
                replayed.push(move)
            self.assertEqual(replayed, board)

    def test_objects_that_were_never_set_up_raise(self):
        self.assertRaises(AttributeError, Board.__new__(Board).fen)
        board = Board()
        board._position = board._rules.handle
        self.assertRaises(ValueError, board.fen)
        self.assertRaises(ValueError, Engine().play, board, Limit(depth=1))

    def test_a_file_that_misbehaves(self):
        class Failing(io.StringIO):
            def read(self, size):
                raise OSError("the disk is gone")

        class Reentering(io.StringIO):
            def read(self, size):
                return next(reader)

        self.assertRaisesRegex(OSError, "disk", next, pgn.Reader(Failing()))
        reader = pgn.Reader(Reentering())
        self.assertRaisesRegex(RuntimeError, "in use", next, reader)

    def test_a_finalizer_may_change_the_board_at_any_allocation(self):
        board, move = Board("spherical", "8/3R4/6k1/8/1K6/8/8/8 w - - 0 1"), Move.from_uci("d7h6")

        def meddle(phase, _):
            if phase == "start":
                board.pop() if board.move_stack else board.push(move)

        found, thresholds = set(), gc.get_threshold()
        gc.callbacks.append(meddle)
        gc.set_threshold(1)
        try:
            for _ in range(500):
                with contextlib.suppress(orrery.IllegalMoveError):
                    found.update(board.routes(move))
        finally:
            gc.set_threshold(*thresholds)
            gc.callbacks.remove(meddle)
        self.assertEqual({(route.squares[0], route.squares[-1]) for route in found}, {(51, 47)})

    def test_threads_may_share_an_engine(self):
        engine, found = Engine(threads=2), []

        def search(board):
            found.append(all(engine.play(board, Limit(depth=4)).move in board.legal_moves for _ in range(10)))

        threads = [threading.Thread(target=search, args=[Board(variant)]) for variant in orrery.VARIANTS]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(found, [True] * len(threads))
