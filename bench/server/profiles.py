"""Fills a store with rated games, and times what is read from it. It prints a line a figure: its name, a tab, its value."""

import argparse
import random
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from subprocess import check_output, run

from nodes import Node, print_times, report_faults

READS = 200
GAMES_OF_A_MEMBER = 100
FEN = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R b KQkq - 0 5"


def fill(games: int, members: int) -> str:
    """In the SQL that both stores share. The first member is in one game in ten, and ids are scattered."""

    def numbers(count: int) -> str:
        return f"WITH RECURSIVE s(n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM s WHERE n + 1 < {count})"

    def id_of(number: str) -> str:
        return f"CAST(100000000000 + ({number}) * 2654435761 % 899999999999 AS TEXT)"

    white = f"CASE n % 10 WHEN 0 THEN 0 ELSE 1 + n * 7 % {members // 2} END"
    black = f"1 + {members // 2} + n * 13 % {members - 1 - members // 2}"
    return f"""
        INSERT INTO members {numbers(members)}
            SELECT {id_of("n")}, 1, 'm' || n, 'm' || n, '', '', '', 0, 0, 0 FROM s;
        INSERT INTO games (id, created, variant, stars, king_squares, en_passant, start_fen, initial_ms,
                increment_ms, days, listed, creator, asked_colour, invitation_hash, client_hash, white_hash,
                white_name, white_offers, black_hash, black_name, black_offers, status, ply, fen, turn, ticking,
                white_ms, black_ms, since, due, ending, result, sentence, claimable, winner, draw_offer, takeback,
                rematch, next, moves, rated, shown, white_holder, white_kind, black_holder, black_kind)
            {numbers(games)}
            SELECT {id_of("n")}, n + 1, 'spherical', '', '', '', '', 300000, 0, 0, 0, 0, -1, '', '', '-',
                'm' || {white}, 0, '-', 'm' || ({black}), 0, 2, 80, '{FEN}', 0, -1, 1000, 1000, 0, 0,
                'resignation', '1-0', 'White wins by resignation', '', 0, -1, -1, -1, '', '{"g1f3/299000 " * 80}',
                1, CASE n % 7 WHEN 0 THEN 0 ELSE 1 END, {id_of(white)}, 1, {id_of(black)}, 1 FROM s;
        INSERT INTO seats SELECT white_holder, id, 1, shown, created FROM games
            UNION ALL SELECT black_holder, id, 1, shown, created FROM games ORDER BY 1, 2;
        INSERT INTO rating_steps SELECT person, 'spherical', row_number() OVER (PARTITION BY person ORDER BY created),
            created, 1200 + created % 600 FROM seats;
        INSERT INTO ratings SELECT member, 'spherical', 1, (1000 + sum(rating) % 1500) * 1000000, 60000000, 60000, 1,
            0, count(*), 0, 0 FROM rating_steps GROUP BY member;
    """


def fill_store(store: str, sql: str) -> None:
    flag, place = store.split("=", 1)
    if flag == "--data":
        with closing(sqlite3.connect(Path(place) / "orrery.db")) as database:
            database.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000; {sql}")
        return
    programs = check_output([Path(__file__).parents[2] / "scripts/postgres.sh", "find"], text=True).strip()
    run([f"{programs}/psql", "-Xq", "-vON_ERROR_STOP=1", place], input=f"{sql} ANALYZE;", text=True, check=True)


def time_reads(node: Node, name: str, path: Callable[[], str], key: str) -> list[str]:
    times, faults = [], []
    for _ in range(READS):
        start = time.monotonic()
        reply = node.get(asked := path())
        times.append(time.monotonic() - start)
        faults += [] if reply[key] else [f"{asked} has no {key}"]
    print_times(name, times)
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    flags = parser.parse_args()
    members = 2 * flags.games // GAMES_OF_A_MEMBER
    node = Node(flags.command)
    node.process.terminate()
    node.process.wait()
    store = next(word for word in flags.command if word.startswith(("--data=", "--database=")))
    fill_store(store, fill(flags.games, members))
    node.start()
    try:
        print(f"Games / members\t{flags.games} / {members}")
        pick = random.Random(17).randrange
        last_page = f"leaderboard?after={min(members // 2, 9950)}.the-site-all"
        report_faults(
            time_reads(node, "A profile", lambda: f"members/m{pick(1 + members // 2, members)}", "games")
            + time_reads(node, "The busiest profile", lambda: "members/m0", "games")
            + time_reads(node, "The leaderboard", lambda: "leaderboard", "players")
            + time_reads(node, "Its last page", lambda: last_page, "players")
            + time_reads(node, "Recent games", lambda: "games", "games")
        )
    finally:
        node.kill()


if __name__ == "__main__":
    main()
