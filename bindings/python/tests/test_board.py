import copy
import pickle
import unittest
from pathlib import Path
from xml.etree import ElementTree

import orrery
from orrery import Board, Move
from support import PROJECT, rows_of, ruleset_of


def played(variant, moves, fen=None):
    board = Board(variant, fen)
    for move in moves.split():
        board.push_san(move)
    return board


class BoardTest(unittest.TestCase):
    def test_it_is_the_installed_package(self):
        self.assertNotIn(PROJECT / "bindings", Path(orrery.__file__).parents)
        self.assertTrue((Path(orrery.__file__).parent / "py.typed").exists())

    def test_the_move_vectors(self):
        rows = list(rows_of("moves.tsv"))
        self.assertGreater(len(rows), 600)
        for flags, _, fen, moves in rows:
            board = Board(ruleset_of(flags), fen)
            before = board.fen()
            self.assertEqual(
                sorted(f"{move},{board.san(move)}" for move in board.legal_moves), sorted(moves.split()), fen
            )
            for uci, san in (pair.split(",") for pair in moves.split()):
                self.assertEqual(board.push_san(san), Move.from_uci(uci))
                self.assertEqual(board.pop().uci(), uci)
            self.assertEqual(board.fen(), before)

    def test_the_three_refusals(self):
        board = Board("space")
        for text, kind in (
            ("?!", orrery.MalformedError),
            ("Ke4", orrery.IllegalMoveError),
            ("e4", orrery.AmbiguousMoveError),
        ):
            with self.assertRaises(kind) as raised:
                board.push_san(text)
            again = pickle.loads(pickle.dumps(raised.exception))
            self.assertEqual((type(again), again.notes), (kind, raised.exception.notes))
        self.assertIn("Ce2Be4", again.notes[0].candidates)
        self.assertEqual(board.move_stack, [])
        self.assertRaises(orrery.MalformedError, Board, "chess", "rubbish")
        self.assertRaisesRegex(orrery.OrreryError, "king", Board, "chess", "8/8/8/8/8/8/8/8")
        self.assertRaisesRegex(orrery.OrreryError, "cubic", Board, "cubic")

    def test_a_move_from_elsewhere_is_illegal(self):
        promoting = Board("chess", "7k/P7/8/8/8/8/8/K7 w - - 0 1")
        cases = [(Board("chess"), "e7e5"), (Board("chess"), "Ce2Be4"), (Board("space"), "e2e4"), (promoting, "a7a8")]
        for board, uci in cases:
            for use in (board.push, board.san, board.routes, board.describe):
                self.assertRaises(orrery.IllegalMoveError, use, Move.from_uci(uci))
            self.assertFalse(board.is_legal(Move.from_uci(uci)))

    def test_why_not(self):
        board = Board("chess")
        note = board.why_not("Bc4")
        self.assertEqual([board.square_name(square) for square in note.squares], ["e2"])
        self.assertIsNone(board.why_not(Move.from_uci("e2e4")))

    def test_outcomes(self):
        mate = played("chess", "f3 e5 g4 Qh4").outcome()
        self.assertEqual(
            (mate.termination, mate.winner, mate.result()), (orrery.Termination.CHECKMATE, orrery.BLACK, "0-1")
        )
        self.assertTrue(Board("chess", "7k/8/8/8/8/8/8/KB6").is_insufficient_material())
        self.assertTrue(Board("chess", "7k/5Q2/8/8/8/8/8/K7 b").is_stalemate())
        shuffle = "Nf3 Nf6 Ng1 Ng8 "
        self.assertFalse(played("chess", shuffle).can_claim_draw())
        nearly = played("chess", shuffle + "Nf3 Nf6 Ng1")
        self.assertIsNone(nearly.outcome())
        self.assertEqual(nearly.outcome(claim_draw=True).termination, orrery.Termination.THREEFOLD_REPETITION)
        self.assertEqual(played("chess", shuffle * 4).outcome().termination, orrery.Termination.FIVEFOLD_REPETITION)

    def test_facts_of_a_position(self):
        board = played("chess", "e4 a6 e5 d5")
        self.assertEqual((board.ep_square, board.fullmove_number, board.turn, board.ply()), (43, 3, orrery.WHITE, 4))
        self.assertTrue(board.is_en_passant(board.parse_san("exd6")))
        self.assertTrue(board.gives_check(board.parse_san("Lb5", letters="de")))
        self.assertEqual(board.piece_at(board.king(orrery.BLACK)).symbol(), "k")
        self.assertEqual(board.attackers(orrery.BLACK, board.parse_square("d5")), {59})
        transfer = Board("space").routes(Move.from_uci("Ce2Be4"))[0]
        self.assertEqual((transfer.squares, transfer.transfer), ((140, 148, 156), 92))

    def test_copies_keep_the_rules_and_the_history_and_share_nothing(self):
        board = played("space;stars=c3", "e4/B e5/B")
        for other in (board.copy(), copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
            self.assertEqual((other, other.stars), (board, {18, 82, 146}))
            other.pop()
            other.pop()
            self.assertEqual(other, board.root())
            self.assertEqual(len(board.move_stack), 2)

    def test_a_pickle_of_version_1_opens(self):
        state = {"version": 1, "ruleset": "chess", "fen": Board("chess").fen(), "moves": "e2e4", "others": {}}
        board = Board.__new__(Board)
        board.__setstate__(state)
        self.assertEqual(board, played("chess", "e4"))
        self.assertRaisesRegex(orrery.OrreryError, "newer", board.__setstate__, {"version": 2})

    def test_a_caption_stays_text(self):
        picture = ElementTree.fromstring(Board().svg(caption="<b>&"))
        self.assertIn("<b>&", "".join(picture.itertext()))
        self.assertRaisesRegex(ValueError, "16384", Board().svg, caption="x" * 20_000)
