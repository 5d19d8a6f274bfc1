"""The planes of a position and the numbering of moves. Trained models rest on both, so neither ever changes."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..errors import IllegalMoveError
from ..values import KNIGHT, QUEEN, Move

_ROLES = ("pawn", "knight", "bishop", "rook", "queen", "king")
PLANES = (
    *(f"{side} {role}" for side in ("own", "enemy") for role in _ROLES),
    "unmoved",
    "en passant",
    "star",
    "king square",
    "observer is white",
    "observer to move",
    "halfmove clock",
    "repeated",
)
_UNMOVED, _EN_PASSANT, _STAR, _KING_SQUARE, _IS_WHITE, _TO_MOVE, _CLOCK, _REPEATED = range(12, len(PLANES))
_LONGEST_CLOCK = 150
_UNDERPROMOTIONS = QUEEN - KNIGHT


def _is_repeated(board: Board) -> bool:
    earlier = board.copy()
    for _ in range(min(board.halfmove_clock, len(board.move_stack))):
        earlier.pop()
        if earlier.transposition_key() == board.transposition_key():
            return True
    return False


def observation(board: Board, observer: bool | None = None) -> NDArray[np.float32]:
    """Indexed [level, rank, file, plane]. The observer is the side to move, unless you name one."""
    side = board.turn if observer is None else observer
    planes = np.zeros((board.levels * 64, len(PLANES)), np.float32)
    for square, piece in board.piece_map().items():
        planes[square, piece.piece_type - 1 + (0 if piece.color == side else len(_ROLES))] = 1
    planes[list(board.unmoved()), _UNMOVED] = 1
    if board.ep_square is not None:
        planes[board.ep_square, _EN_PASSANT] = 1
    planes[list(board.stars), _STAR] = 1
    planes[list(board.king_squares), _KING_SQUARE] = 1
    planes[:, _IS_WHITE] = side
    planes[:, _TO_MOVE] = side == board.turn
    planes[:, _CLOCK] = min(1, board.halfmove_clock / _LONGEST_CLOCK)
    planes[:, _REPEATED] = _is_repeated(board)
    return planes.reshape(board.levels, 8, 8, len(PLANES))


def action_count(board: Board) -> int:
    return (64 * board.levels) ** 2 + _UNDERPROMOTIONS * (8 * board.levels) ** 2


def _number_of(move: Move, levels: int) -> int:
    squares, files = 64 * levels, 8 * levels
    if move.promotion is None or move.promotion == QUEEN:
        return move.from_square * squares + move.to_square
    start, end = (square // 64 * 8 + square % 8 for square in (move.from_square, move.to_square))
    return squares**2 + ((move.promotion - KNIGHT) * files + start) * files + end


def action_of(board: Board, move: Move) -> int:
    """Raises IllegalMoveError unless the move is legal."""
    return _number_of(board.parse_uci(move.uci()), board.levels)


def move_of(board: Board, action: int) -> Move:
    """Raises IllegalMoveError unless the mask allows the action."""
    for move in board.legal_moves:
        if _number_of(move, board.levels) == action:
            return move
    raise IllegalMoveError(f"action {action} is not legal in this position")


def action_mask(board: Board) -> NDArray[np.int8]:
    """1 for each legal action."""
    mask = np.zeros(action_count(board), np.int8)
    mask[[_number_of(move, board.levels) for move in board.legal_moves]] = 1
    return mask
