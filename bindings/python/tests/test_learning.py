import importlib.util
import pickle
import unittest
import warnings

import orrery
from orrery import Board, Move
from orrery.learning import Environment, action_mask, action_of, move_of, observation
from support import rows_of, ruleset_of


class LearningTest(unittest.TestCase):
    def test_every_move_of_the_vectors_has_its_own_action(self):
        for flags, _, fen, moves in rows_of("moves.tsv"):
            board = Board(ruleset_of(flags), fen)
            actions = action_mask(board).nonzero()[0]
            self.assertEqual(len(actions), len(moves.split()), fen)
            for action in actions[::7]:
                self.assertEqual(action_of(board, move_of(board, action)), action)

    def test_the_numbering_is_as_documented(self):
        promoting = Board("chess", "7k/1P6/8/8/8/8/8/K7")
        self.assertEqual(action_of(Board("chess"), Move.from_uci("e2e4")), 12 * 64 + 28)
        self.assertEqual(action_of(Board("space"), Move.from_uci("Ce2Be4")), 140 * 192 + 92)
        self.assertEqual(action_of(promoting, Move.from_uci("b7b8q")), 49 * 64 + 57)
        self.assertEqual(action_of(promoting, Move.from_uci("b7b8r")), 4096 + (2 * 8 + 1) * 8 + 1)
        self.assertRaises(orrery.IllegalMoveError, move_of, promoting, 0)

    def test_the_planes_are_as_documented(self):
        board = Board("space")
        board.push_san("Nf3/B")
        planes = observation(board)
        self.assertEqual(planes[1, 2, 5].nonzero()[0].tolist(), [7, 14, 17, 18])
        self.assertEqual(observation(board, orrery.WHITE)[2, 0, 4].nonzero()[0].tolist(), [5, 12, 16, 18])
        board = Board("chess")
        for move in "Nf3 Nf6 Ng1 Ng8".split():
            self.assertFalse(observation(board)[..., 19].any())
            board.push_san(move)
        self.assertTrue(observation(board)[..., 19].all())

    def test_a_mate_rewards_both_agents(self):
        env, moves, rewards = Environment("chess"), "f3 e5 g4 Qh4".split(), {}
        for agent in env.agent_iter():
            _, rewards[agent], terminated, _, _ = env.last()
            self.assertEqual(pickle.loads(pickle.dumps(env)).board, env.board)
            env.step(None if terminated else action_of(env.board, env.board.parse_san(moves.pop(0))))
        self.assertEqual(rewards, {"white": -1, "black": 1})
        env.reset()
        self.assertEqual(env.board, Board("chess"))

    @unittest.skipUnless(importlib.util.find_spec("pettingzoo"), "PettingZoo is not installed")
    def test_pettingzoo_accepts_it(self):
        from pettingzoo.test import api_test

        with warnings.catch_warnings(action="ignore"):
            for variant in orrery.VARIANTS:
                api_test(Environment(variant), num_cycles=1000)
                api_test(Environment(variant, max_plies=9), num_cycles=20)
