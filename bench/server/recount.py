"""Works out a Swiss's standings and ratings again from its games, with no code of the server's."""

import math
from collections import Counter, defaultdict

from nodes import Message, Node

SCALE = 173.7178
WHITES_SCORE = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
Rating = tuple[float, float]  # and its deviation


def after_game(own: Rating, other: Rating, score: float) -> Rating:
    """Glicko-2, for games so close together that the volatility has no time to act."""
    weight = 1 / math.sqrt(1 + 3 * (other[1] / SCALE) ** 2 / math.pi**2)
    expected = 1 / (1 + math.exp(-weight * (own[0] - other[0]) / SCALE))
    variance = 1 / ((SCALE / own[1]) ** 2 + weight**2 * expected * (1 - expected))
    return own[0] + SCALE * variance * weight * (score - expected), SCALE * math.sqrt(variance)


def all_games(node: Node) -> list[Message]:
    games: list[Message] = []
    after = ""
    while after is not None:
        page = node.get(f"games?limit=100&after={after}")
        games += page["games"]
        after = page["next"]
    return sorted(games, key=lambda game: game["round"])


def recount(node: Node, event: str, bots: int, rounds: int) -> list[str]:
    """Returns what differs. The field must be even."""
    games = all_games(node)
    results: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    ratings: defaultdict[str, Rating] = defaultdict(lambda: (1500, 500))
    for game in games:
        white, black = (game["players"][colour]["name"] for colour in ("white", "black"))
        score = WHITES_SCORE[game["result"]]
        results[white].append((black, score))
        results[black].append((white, 1 - score))
        ratings[white], ratings[black] = (
            after_game(ratings[white], ratings[black], score),
            after_game(ratings[black], ratings[white], 1 - score),
        )
    points = {name: sum(score for _, score in played) for name, played in results.items()}
    faults = []
    if Counter(game["round"] for game in games) != {number: bots // 2 for number in range(1, rounds + 1)}:
        faults.append("a round does not have one game for each pair")
    figures = []
    for standing in node.get(f"events/{event}")["standings"]:
        name = standing["name"]
        played = results[name]
        figures.append([standing[key] for key in ("points", "buchholz", "sonnebornBerger", "wins")])
        counted = [
            points[name],
            sum(points[other] for other, _ in played),
            sum(points[other] * score for other, score in played),
            sum(score == 1 for _, score in played),
        ]
        [stored] = node.get(f"members/{name}")["ratings"]
        if figures[-1] != counted or len({other for other, _ in played}) != rounds:
            faults.append(f"{name} stands at {figures[-1]}, and should at {counted}, after {played}")
        # The server's figure is rounded.
        if abs(stored["rating"] - ratings[name][0]) > 0.51 or len(stored["history"]) != rounds:
            faults.append(f"{name} is rated {stored}, and should be {ratings[name][0]:.2f}")
    if figures != sorted(figures, reverse=True) or len(figures) != bots:
        faults.append("the standings are out of order, or incomplete")
    return faults
