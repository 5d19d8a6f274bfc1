import asyncio
import json
import os
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from subprocess import PIPE, Popen

from hosting import HostingTest, get, until
from orrery.bot import Bot, Refused
from support import examples_in

COMMAND = Path(sys.executable).with_name("orrery-bot")
CLOCK = {"initialMs": 600_000}
MATE_IN_ONE = {"variant": "chess", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}


def first_move(board):
    return board.legal_moves[0]


class BotTest(HostingTest):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.data = self.folder()
        self.server = self.serve("--data", self.data)
        self.site = f"http://{self.server.address}"
        connection = HTTPConnection(self.server.address)
        body = json.dumps({"name": "Ana", "password": "plum trombone weather"})
        connection.request("POST", "/api/v1/sign-up", body, {"Content-Type": "application/json"})
        self.cookie = connection.getresponse().headers["Set-Cookie"].split(";")[0]
        connection.close()
        self.ana = await self.member()
        self.token = (await self.ana.ask("bot-token", name="Robo"))["token"]

    async def member(self):
        player = await self.player(self.server.address, cookie=self.cookie)
        await player.ask("identify")
        return player

    def start(self, *command, **environment):
        process = Popen(command, stderr=PIPE, text=True, env=os.environ | environment)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def run_here(self, player, **options):
        task = asyncio.create_task(Bot(self.site, player, **options).serve())
        self.addCleanup(task.cancel)
        return task

    def lobby(self):
        return json.loads(get(self.server.address, "/api/v1/lobby")[1])["challenges"]

    async def challenge(self, setup, colour="black"):
        return (await self.ana.ask("challenge", opponent="Robo", setup=setup, clock=CLOCK, colour=colour))["game"]

    async def reaches(self, game, **fields):
        await until(lambda: fields.items() <= self.server.game(game).items())

    async def test_the_example_keeps_the_lobby_alive(self):
        ((code, _),) = examples_in("docs/program/bots.md")
        self.start(sys.executable, "-c", code, self.site)
        await until(lambda: len(self.lobby()) == 2)
        taken = self.lobby()[0]["game"]
        if (await self.ana.ask("join", game=taken))["colour"] == "white":
            await self.ana.ask(
                "move",
                game=taken,
                ply=0,
                move="Cg1Bf3" if self.server.game(taken)["setup"]["variant"] == "space" else "Nf3",
            )
            await self.reaches(taken, ply=2)
        else:
            await self.reaches(taken, ply=1)
        await until(lambda: len({each["game"] for each in self.lobby()} - {taken}) == 2)

    async def test_the_command_takes_challenges_up_to_its_limit_and_plays_on_after_a_restart(self):
        self.start(
            COMMAND, self.site, "--level", "2", "--games", "2", "--variant", "chess", ORRERY_BOT_TOKEN=self.token
        )
        await self.reaches(await self.challenge({"variant": "space"}), ending="declined")
        games = [await self.challenge({"variant": "chess"}, "white") for _ in range(2)]
        for game in games:
            await self.reaches(game, status="playing")
        await self.reaches(await self.challenge({"variant": "chess"}), ending="declined")

        self.server.kill()
        self.server = self.serve("--data", self.data, "--port", self.site.split(":")[-1])
        ana = await self.member()
        for game in games:
            await ana.ask("move", game=game, ply=0, move="e4")
        for game in games:
            await self.reaches(game, ply=2)

    async def test_it_mates_and_takes_the_rematch(self):
        self.run_here(10, token=self.token)
        game = await self.challenge(MATE_IN_ONE)
        await self.reaches(game, ending="checkmate")
        await self.ana.ask("act", game=game, action="offer-rematch")
        await until(lambda: self.server.game(game)["next"])
        rematch = self.server.game(game)["next"]
        await self.ana.ask("move", game=rematch, ply=0, move="Kd1")
        await self.reaches(rematch, ply=2)

    async def test_a_player_that_fails_resigns(self):
        with self.assertLogs("orrery.bot", "ERROR"):
            self.run_here(lambda board: "Qh8", token=self.token)
            await self.reaches(await self.challenge(MATE_IN_ONE), ending="resignation")

    async def test_two_bots_play_an_event(self):
        terms = {"setup": MATE_IN_ONE, "clock": CLOCK, "starts": int(time.time() + 600) * 1000}
        event = (await self.ana.ask("event-create", name="Cup", format="round-robin", **terms))["event"]
        self.run_here(10, token=self.token, events=[f"{self.site}/#/event/{event}"])
        self.run_here(10, events=event)

        def state():
            return json.loads(get(self.server.address, f"/api/v1/events/{event}")[1])

        await until(lambda: len(state()["standings"]) == 2)
        await self.ana.ask("event-act", event=event, action="start")
        await until(lambda: state()["status"] == "finished")
        self.assertEqual([pairing["state"] for pairing in state()["pairings"]], ["played"])

    async def test_mistakes_are_named(self):
        with self.assertRaisesRegex(Refused, "token is wrong"):
            await self.run_here(first_move, token="wrong")
        for flags, cause in ((["--level", "11", "--lobby", "space"], "1 to 10"), (["--level", "1"], "needs a token")):
            self.assertRegex(self.start(COMMAND, self.site, *flags).communicate()[1], f"^orrery-bot: .*{cause}")
