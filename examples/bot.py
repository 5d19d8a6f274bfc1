#!/usr/bin/env python3
"""Plays one game on an Orrery server, with the moves of a UCI engine. See docs/program/bots.md."""

import argparse
import asyncio
import json
import sys
from subprocess import PIPE, Popen
from typing import Any
from urllib.parse import urlsplit

from websockets import connect  # type: ignore[attr-defined] # version 10 hides this from mypy
from websockets.exceptions import ConnectionClosed, InvalidHandshake

Message = dict[str, Any]
UCI_OPTIONS = {
    "variant": "UCI_Variant",
    "stars": "StarSquares",
    "kingSquares": "KingSquares",
    "enPassant": "EnPassantLevel",
}


def think(engine: Popen[str], game: Message, moves: list[str], think_ms: int) -> str:
    assert engine.stdin and engine.stdout
    setup = game["setup"]
    lines = [f"setoption name {UCI_OPTIONS[key]} value {setup[key]}" for key in UCI_OPTIONS if setup.get(key)]
    start = f"fen {setup['fen']}" if setup.get("fen") else "startpos"
    if game["clockMs"]:
        think_ms = min(think_ms, game["clockMs"][game["turn"]] // 20)
    lines += [f"position {start} moves {' '.join(moves)}", f"go movetime {think_ms}"]
    print(*lines, sep="\n", file=engine.stdin, flush=True)
    for line in engine.stdout:
        if line.startswith("bestmove"):
            return line.split()[1]
    sys.exit("the engine has stopped")


async def play(url: str, seat: Message, engine: Popen[str], think_ms: int) -> str:
    """Plays over one connection, and returns the ending. `seat` lasts from one connection to the next."""
    # A frozen node closes nothing, so only its silence gives it away.
    async with connect(url, open_timeout=3, ping_interval=2, ping_timeout=3, close_timeout=1) as socket:

        async def send(kind: str, **fields: Any) -> None:
            await socket.send(json.dumps({"type": kind, **fields}))

        async def ask(kind: str, **fields: Any) -> Message:
            await send(kind, **fields)
            return await receive()

        async def receive() -> Message:
            message: Message = json.loads(await socket.recv())
            if message["type"] == "error" and message["code"] in ("limit", "storage", "unconfirmed"):
                # A new connection may reach another node, and shows whether the request was saved.
                raise ConnectionError(message["message"])
            # A move is refused as stale or illegal if the game went on, or ended, while the engine thought.
            if message["type"] == "error" and message["code"] not in ("stale", "illegal"):
                sys.exit(f"refused: {message['message']}")
            return message

        # With the secret in hand first, asking twice gives the same seat.
        if "secret" not in seat:
            seat["secret"] = (await ask("secret"))["secret"]
        if "colour" not in seat:
            seated = await ask("join" if "game" in seat else "create", **seat)
            seat.update(game=seated["game"], colour=seated["colour"])
            print(f"playing {seat['colour']} in game {seat['game']}", flush=True)
        ours = {"game": seat["game"], "secret": seat["secret"]}
        await ask("watch", **ours)

        moves: list[str] = []
        answered_ply = None
        while True:
            game = await receive()
            if game["type"] != "game":
                continue
            moves[game["from"] :] = game["moves"]
            if game["status"] == "over":
                return f"{game['result']} {game['sentence']}"
            if game["status"] == "playing" and game["turn"] == seat["colour"] and game["ply"] != answered_ply:
                answered_ply = game["ply"]
                move = await asyncio.to_thread(think, engine, game, moves, think_ms)
                await send("move", **ours, ply=game["ply"], move=move)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="an invitation, or a server's address to wait in its lobby")
    parser.add_argument("--variant", default="spherical", help="the game to offer in the lobby")
    parser.add_argument("--think-ms", type=int, default=1000, help="the longest search for a move")
    parser.add_argument("--orrery", default="orrery", help="the program whose `uci` chooses the moves")
    flags = parser.parse_args()

    link = urlsplit(flags.link)
    if link.scheme not in ("http", "https"):
        parser.error("the link starts with http:// or https://")
    url = f"{link.scheme.replace('http', 'ws')}://{link.netloc}{link.path.rstrip('/')}/api/v1/socket"
    seat: Message = {"name": "Orrery bot"}
    if link.fragment.startswith("/online/"):  # and then GAME, or GAME/INVITATION
        seat.update(zip(("game", "invitation"), link.fragment.split("/")[2:]))
    elif link.fragment.strip("/") not in ("", "online") or "/watch/" in link.path or "/event/" in link.path:
        parser.error("the link is neither an invitation nor a server's address")
    else:
        clock = {"initialMs": 600_000, "incrementMs": 5000}
        seat.update(setup={"variant": flags.variant}, clock=clock, listed=True)

    with Popen([flags.orrery, "uci"], stdin=PIPE, stdout=PIPE, text=True) as engine:
        while True:
            try:
                print(await play(url, seat, engine, flags.think_ms))
                return
            except (OSError, ConnectionClosed, InvalidHandshake, asyncio.TimeoutError) as error:
                print(f"reconnecting: {error}", file=sys.stderr)
                await asyncio.sleep(1)


if __name__ == "__main__":
    asyncio.run(main())
