"""Servers, their players, and a test case that clears up after both."""

import asyncio
import json
import os
import re
import signal
import time
import unittest
import warnings
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from subprocess import PIPE, CompletedProcess, Popen, run
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from postgres import Postgres
from websockets.client import WebSocketClientProtocol, connect

ORRERY = os.environ["ORRERY"]
PATIENCE_S = 60
Message = dict[str, Any]


async def until(holds: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE_S):
        while not holds():
            await asyncio.sleep(0.05)


def orrery(*arguments: str | Path, **environment: str) -> CompletedProcess[str]:
    return run(
        [ORRERY, *arguments], capture_output=True, text=True, timeout=PATIENCE_S, env=os.environ | environment
    )


def get(address: str, path: str) -> tuple[int, str]:
    with closing(HTTPConnection(address, timeout=PATIENCE_S)) as connection:
        connection.request("GET", path)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


class Server:
    def __init__(self, folder: Path, flags: tuple[str | Path, ...], environment: dict[str, str]) -> None:
        self.log = folder / "log"
        command: list[str | Path] = [ORRERY, "serve", "--port", "0", *flags]
        with self.log.open("w") as log:
            self.process = Popen(command, stdout=PIPE, stderr=log, text=True, env=os.environ | environment)
        self.known_address = ""

    @property
    def address(self) -> str:
        """Waits until it listens."""
        assert self.process.stdout
        self.known_address = self.known_address or self.process.stdout.readline().split("//")[-1].strip()
        assert self.known_address, self.log.read_text()
        return self.known_address

    def health(self) -> int:
        return get(self.address, "/healthz")[0]

    def game(self, game: str) -> Message:
        return dict(json.loads(get(self.address, f"/api/v1/games/{game}")[1]))

    def events(self) -> list[str]:
        return re.findall(r" event=(\S+)", self.log.read_text())

    def freeze(self) -> None:
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)

    def wake(self) -> None:
        self.process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def stop(self) -> None:
        """The status also tells of what a sanitizer found."""
        if self.process.returncode is not None:
            return
        self.wake()
        self.process.terminate()
        try:
            assert self.process.wait(PATIENCE_S) == 0, self.log.read_text()
        finally:
            self.kill()


class Player:
    def __init__(self, socket: WebSocketClientProtocol) -> None:
        self.socket = socket
        self.refs = count(1)
        self.received: list[Message] = []
        self.seat: Message = {}
        self.reader = asyncio.create_task(self.read())

    async def read(self) -> None:
        async for text in self.socket:
            self.received.append(json.loads(text))

    async def close(self) -> None:
        await self.socket.close()
        await asyncio.gather(self.reader, return_exceptions=True)

    async def send(self, kind: str, **fields: Any) -> int:
        ref = next(self.refs)
        await self.socket.send(json.dumps({"type": kind, "ref": ref, **self.seat, **fields}))
        return ref

    async def reply(self, ref: int) -> Message:
        await until(lambda: any(message.get("ref") == ref for message in self.received))
        return next(message for message in self.received if message.get("ref") == ref)

    async def ask(self, kind: str, **fields: Any) -> Message:
        reply = await self.reply(await self.send(kind, **fields))
        assert reply["type"] != "error", reply
        return reply

    async def sit(self, seat: Message) -> None:
        self.seat = {"game": seat["game"], "secret": seat["secret"]}
        await self.ask("watch")

    def all(self, kind: str) -> list[Message]:
        return [message for message in self.received if message["type"] == kind]

    async def sees(self, holds: Callable[[Message], object]) -> Message:
        """Waits until the latest `game` message is as wanted."""
        await until(lambda: self.all("game") and holds(self.all("game")[-1]))
        return self.all("game")[-1]

    def moves(self) -> list[str]:
        moves: list[str] = []
        for message in self.all("game"):
            moves[message["from"] :] = message["moves"]
        return moves


class Stopwatch:
    """Compares the clock of the player to move with the time that really passes."""

    def __init__(self, server: Server, game: str) -> None:
        self.game, self.began = game, time.monotonic()
        state = server.game(game)
        self.side = state["ticking"]
        self.left_ms: int = state["clockMs"][self.side]

    def spared_s(self, server: Server) -> float:
        """The time since then that was not charged. A slow machine can only make it more."""
        left_ms: int = server.game(self.game)["clockMs"][self.side]
        return time.monotonic() - self.began - (self.left_ms - left_ms) / 1000


class HostingTest(unittest.IsolatedAsyncioTestCase):
    async def asyncSetUp(self) -> None:
        asyncio.get_running_loop().set_debug(False)
        warnings.simplefilter("ignore", DeprecationWarning)
        self.root = self.enterContext(TemporaryDirectory())

    def folder(self) -> Path:
        return Path(mkdtemp(dir=self.root))

    def own_postgres(self) -> tuple[Postgres, str]:
        postgres = Postgres()
        self.addCleanup(postgres.remove)
        return postgres, postgres.run("start")

    def serve(self, *flags: str | Path, **environment: str) -> Server:
        server = Server(self.folder(), flags, environment)
        self.addCleanup(server.stop)
        return server

    def nodes(self, url: str, *flags: str, count: int = 2) -> list[Server]:
        return [self.serve("--database", url, *flags) for _ in range(count)]

    async def player(self, address: str, seat: Message | None = None, cookie: str = "") -> Player:
        socket = await connect(
            f"ws://{address}/api/v1/socket",
            extra_headers={"Cookie": cookie},
            open_timeout=PATIENCE_S,
            ping_interval=None,
            close_timeout=0.1,
        )
        player = Player(socket)
        self.addAsyncCleanup(player.close)
        if seat:
            await player.sit(seat)
        return player

    async def begin(self, first: Server, second: Server, initial_ms: int = 600_000) -> tuple[Player, Player]:
        """White and Black, each on their own server, after 1. e4 e5."""
        white, black = await self.player(first.address), await self.player(second.address)
        seat = await white.ask(
            "create", setup={"variant": "chess"}, colour="white", clock={"initialMs": initial_ms}
        )
        await white.sit(seat)
        await black.sit(await black.ask("join", game=seat["game"], invitation=seat["invitation"]))
        await white.ask("move", ply=0, move="e4")
        await black.ask("move", ply=1, move="e5")
        await white.sees(lambda game: game["ply"] == 2 and game["players"]["black"]["present"])
        return white, black

    def assert_refused(self, result: CompletedProcess[str], cause: str, status: int = 1) -> None:
        self.assertRegex(result.stderr, cause)
        self.assertEqual(result.returncode, status, result.stderr)
