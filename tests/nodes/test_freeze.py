"""A server that is stopped with SIGSTOP, and wakes later."""

import asyncio
from subprocess import PIPE, Popen

from hosting import HostingTest, until
from postgres import PSQL, new_site, sql


class Node(HostingTest):
    async def test_it_is_taken_for_dead_and_catches_up_on_waking(self) -> None:
        first, second = self.nodes(new_site())
        white, black = await self.begin(first, second)
        first.freeze()
        late = await white.send("move", ply=2, move="Nf3")
        elsewhere = await self.player(second.address)
        await elsewhere.ask("move", **white.seat, ply=2, move="Nf3")
        await black.ask("move", ply=3, move="Nc6")
        before = await black.sees(lambda game: not game["players"]["white"]["present"])

        first.wake()
        self.assertEqual((await white.reply(late))["type"], "ok")
        await black.sees(lambda game: game["players"]["white"]["present"])
        await white.ask("move", ply=4, move="Bb5")
        after = await white.sees(lambda game: game["ply"] == 5)
        self.assertEqual(white.moves(), ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5"])
        # The node's old time takes none of Black's. White may gain what is allowed for lag and late news.
        self.assertLessEqual(after["clockMs"]["white"], before["clockMs"]["white"] + 1500)
        self.assertGreater(after["clockMs"]["black"], before["clockMs"]["black"] - 2000)

    async def test_it_does_not_keep_the_lock_of_a_game(self) -> None:
        url = new_site()
        first, second = self.nodes(url)
        white, black = await self.begin(first, second)
        twin = await self.player(second.address, white.seat)

        # Holding the row ourselves stops the node at the moment when it is about to get it.
        with Popen([*PSQL, url], stdin=PIPE, stdout=PIPE, text=True) as holder:
            assert holder.stdin and holder.stdout
            print("BEGIN; SELECT pg_backend_pid() FROM games FOR UPDATE;", file=holder.stdin, flush=True)
            held = f"{holder.stdout.readline()} = ANY (pg_blocking_pids(pid))"
            late = await white.send("move", ply=2, move="Nf3")
            await until(lambda: sql(url, f"SELECT pid FROM pg_stat_activity WHERE {held}"))
            first.freeze()
        await until(lambda: not sql(url, "SELECT id FROM games FOR UPDATE SKIP LOCKED"))

        await twin.ask("move", ply=2, move="Nc3")
        first.wake()
        self.assertIn((await white.reply(late))["code"], ("storage", "unconfirmed"))
        await black.ask("move", ply=3, move="Nc6")
        await white.sees(lambda game: game["ply"] == 4)
        self.assertEqual(white.moves(), ["e2e4", "e7e5", "b1c3", "b8c6"])
        await until(lambda: first.health() == 200)
        await white.ask("move", ply=4, move="Nf3")


class LoneServer(HostingTest):
    async def test_a_stop_longer_than_the_clock_costs_nobody_time(self) -> None:
        server = self.serve("--data", self.folder())
        white, black = await self.begin(server, server, initial_ms=6000)
        server.freeze()
        move = await white.send("move", ply=2, move="Nf3")
        await asyncio.sleep(7)
        server.wake()
        self.assertEqual((await white.reply(move))["type"], "ok")
        game = await black.sees(lambda game: game["ply"] == 3)
        self.assertEqual(game["status"], "playing")
        self.assertGreater(min(game["clockMs"].values()), 3000)
