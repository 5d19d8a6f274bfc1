"""Usage: test_bot.py BOT ORRERY. Runs the example bot against a server of its own.

That uses PostgreSQL if ORRERY_TEST_DATABASE has an address.
"""

import asyncio
import json
import os
import sys
import time
import unittest
from collections.abc import Callable
from contextlib import ExitStack
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, build_opener

from websockets.client import connect

BOT, ORRERY = sys.argv[1:]
PATIENCE_S = 200
Message = dict[str, Any]


class BotTest(unittest.TestCase):
    def setUp(self) -> None:
        self.stack = ExitStack()
        self.addCleanup(self.stack.close)
        url = os.environ.get("ORRERY_TEST_DATABASE")
        folder = self.stack.enter_context(TemporaryDirectory())
        self.store = ("--database", url) if url else ("--data", folder)
        self.start_server("0")

    def start(self, *command: str, stderr: int = PIPE) -> Popen[str]:
        process = self.stack.enter_context(Popen(command, stdout=PIPE, stderr=stderr, text=True))
        self.stack.callback(process.kill)
        return process

    def start_server(self, port: str) -> None:
        self.server = self.start(ORRERY, "serve", "--port", port, *self.store, stderr=DEVNULL)
        assert self.server.stdout
        self.address = self.server.stdout.readline().split()[-1]

    def start_bot(self, link: str, *flags: str) -> Popen[str]:
        return self.start(sys.executable, BOT, "--orrery", ORRERY, "--think-ms", "5", *flags, link)

    def wait_for(self, path: str, holds: Callable[[Message], object]) -> Message:
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            with build_opener(ProxyHandler({})).open(f"{self.address}/api/v1/{path}") as reply:
                message: Message = json.load(reply)
            if holds(message):
                return message
            time.sleep(0.01)
        self.fail(f"{path} stays at {message}")

    def create(self, **fields: Any) -> Message:
        async def ask() -> Message:
            async with connect(f"{self.address.replace('http', 'ws')}/api/v1/socket") as socket:
                await socket.send(json.dumps({"type": "create", **fields}))
                return dict(json.loads(await socket.recv()))

        return asyncio.run(ask())

    def test_two_bots_meet_in_the_lobby_and_play_through_a_restart(self) -> None:
        bots = [self.start_bot(self.address)]
        game = self.wait_for("lobby", lambda lobby: lobby["challenges"])["challenges"][0]["game"]
        bots.append(self.start_bot(f"{self.address}/#/online/{game}"))
        self.wait_for(f"games/{game}", lambda state: state["ply"] >= 2)
        self.server.kill()
        self.server.wait()
        self.start_server(self.address.split(":")[-1])

        outputs = [bot.communicate(timeout=PATIENCE_S) for bot in bots]
        end = self.wait_for(f"games/{game}", lambda state: state["status"] == "over")
        self.assertIn(end["ending"], ("checkmate", "stalemate", "dead", "fivefold", "seventy-five"))
        for bot, (said, complaints) in zip(bots, outputs):
            self.assertEqual(bot.returncode, 0, complaints)
            self.assertIn("reconnecting", complaints)
            self.assertEqual(said.splitlines()[-1], f"{end['result']} {end['sentence']}")

    def test_an_invited_bot_mates_from_the_given_position(self) -> None:
        setup = {"variant": "chess", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}
        seat = self.create(colour="black", setup=setup)
        bot = self.start_bot(f"{self.address}/#/online/{seat['game']}/{seat['invitation']}")
        said, complaints = bot.communicate(timeout=PATIENCE_S)
        self.assertIn("1-0 White wins by checkmate", said, complaints)

    def test_a_wrong_invitation_is_reported(self) -> None:
        seat = self.create(setup={"variant": "space"})
        bot = self.start_bot(f"{self.address}/#/online/{seat['game']}/{seat['secret']}")
        _, complaints = bot.communicate(timeout=PATIENCE_S)
        self.assertEqual(bot.returncode, 1)
        self.assertRegex(complaints, "^refused: .*invitation")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
