"""Random playouts that list the legal moves at each ply. python-chess is measured too, if it is installed."""

import importlib
import importlib.util
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import orrery

ROUNDS, GAMES, MOST_PLIES = 5, 300, 200


def plies_a_second(new_board: Callable[[], Any]) -> float:
    choose = random.Random(1).choice
    plies, began = 0, time.process_time()
    for _ in range(GAMES):
        board = new_board()
        for _ in range(MOST_PLIES):
            moves = list(board.legal_moves)
            if not moves:
                break
            board.push(choose(moves))
            plies += 1
    return plies / (time.process_time() - began)


boards: dict[str, Callable[[], Any]] = {name: partial(orrery.Board, name) for name in ("spherical", "space", "chess")}
if importlib.util.find_spec("chess"):
    boards["python-chess"] = importlib.import_module("chess").Board
rounds = [{name: plies_a_second(new_board) for name, new_board in boards.items()} for _ in range(ROUNDS)]
best = {name: max(each[name] for each in rounds) for name in boards}
for name, speed in best.items():
    print(f"Python, {name}: {speed:,.0f} plies a second")
peer = best.get("python-chess")
print(f"{best['chess'] / peer:.1f}× python-chess" if peer else "python-chess is not installed")
