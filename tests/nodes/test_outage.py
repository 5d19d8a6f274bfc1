"""PostgreSQL goes away under two nodes, and comes back."""

import asyncio
import time
from collections.abc import Callable

from hosting import HostingTest, Stopwatch, get, until
from postgres import Postgres

# A node learns of an outage at its next commit, and makes two a second.
UNNOTICED_S = 1


class Outage(HostingTest):
    async def ride_out(self, fail: Callable[[Postgres], object], mend: Callable[[Postgres], object]) -> None:
        postgres, url = self.own_postgres()
        nodes = self.nodes(url)
        white, black = await self.begin(nodes[0], nodes[1])
        stopwatch = Stopwatch(nodes[0], white.seat["game"])

        fail(postgres)
        began = time.monotonic()
        await until(lambda: all(node.health() == 503 for node in nodes))
        refusal = await white.reply(await white.send("move", ply=2, move="Nf3"))
        self.assertEqual(refusal["code"], "storage")
        self.assertNotIn(str(postgres.folder), refusal["message"])
        self.assertTrue((await black.ask("ping"))["paused"])
        self.assertEqual(get(nodes[1].address, "/")[0], 200)
        await asyncio.sleep(began + 3 - time.monotonic())
        told = len(black.all("game"))
        outage_s = time.monotonic() - began
        mend(postgres)

        await until(lambda: all(node.health() == 200 for node in nodes))
        for node in nodes:
            self.assertGreater(stopwatch.spared_s(node), outage_s - UNNOTICED_S)
            await until(lambda: "storage-recovered" in node.events())
        await until(lambda: len(black.all("game")) > told)
        await white.ask("move", ply=2, move="Nc3")
        await black.sees(lambda game: game["ply"] == 3 and game["players"]["white"]["present"])
        self.assertEqual(black.moves(), ["e2e4", "e7e5", "b1c3"])


class Stopped(Outage):
    async def test_nodes_ride_it_out(self) -> None:
        await self.ride_out(lambda postgres: postgres.run("stop"), lambda postgres: postgres.run("start"))


class Killed(Outage):
    async def test_nodes_ride_it_out(self) -> None:
        await self.ride_out(lambda postgres: postgres.run("kill"), lambda postgres: postgres.run("start"))


class Frozen(Outage):
    async def test_nodes_ride_it_out(self) -> None:
        await self.ride_out(Postgres.freeze, Postgres.wake)


class Stalled(HostingTest):
    async def test_no_flag_falls_while_a_commit_waits(self) -> None:
        """The database wakes before the nodes give up on it, and so takes whatever they had decided."""
        postgres, url = self.own_postgres()
        first, second = self.nodes(url)
        white, black = await self.begin(first, second, initial_ms=4000)
        await until(lambda: first.game(white.seat["game"])["clockMs"]["white"] < 1900)
        postgres.freeze()
        await asyncio.sleep(3.5)
        move = await white.send("move", ply=2, move="Nf3")
        postgres.wake()
        self.assertEqual((await white.reply(move))["type"], "ok")
        self.assertEqual((await black.sees(lambda game: game["ply"] == 3))["status"], "playing")
