"""Nodes that start together, and one that dies."""

import asyncio

from hosting import HostingTest, Stopwatch, orrery, until
from postgres import new_site, sql


class Together(HostingTest):
    async def test_nodes_that_start_together_make_the_tables_once(self) -> None:
        url = new_site()
        nodes = self.nodes(url, count=5)
        self.assertEqual([node.health() for node in nodes], [200] * 5)
        self.assertEqual(sql(url, "SELECT count(*) FROM orrery_schema"), "1")
        await self.begin(nodes[0], nodes[-1])
        self.assertEqual([node.events().count("storage-failed") for node in nodes], [0] * 5)

    async def test_two_moves_raced_through_two_nodes_give_one(self) -> None:
        first, second = self.nodes(new_site())
        white, black = await self.begin(first, second)
        twin = await self.player(second.address, white.seat)
        refs = await white.send("move", ply=2, move="Nf3"), await twin.send("move", ply=2, move="Nc3")
        codes = [(await player.reply(ref)).get("code") for player, ref in zip((white, twin), refs)]
        self.assertIn(codes, ([None, "stale"], ["stale", None]))
        await black.sees(lambda game: game["ply"] == 3)
        self.assertEqual(black.moves(), ["e2e4", "e7e5", "b1c3" if codes[0] else "g1f3"])

    async def test_a_connection_lost_in_the_commit_leaves_the_move_unconfirmed(self) -> None:
        url = new_site()
        first, second = self.nodes(url)
        white, black = await self.begin(first, second)
        sql(
            url,
            """CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS
                   'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(1); RETURN NULL; END';
               CREATE CONSTRAINT TRIGGER cut AFTER UPDATE ON games INITIALLY DEFERRED
                   FOR EACH ROW WHEN (new.moves LIKE '%g1f3%') EXECUTE FUNCTION cut()""",
        )
        refusal = await white.reply(await white.send("move", ply=2, move="Nf3"))
        self.assertEqual(refusal["code"], "unconfirmed")
        await white.ask("move", ply=2, move="Nc3")
        await black.sees(lambda game: game["ply"] == 3)
        self.assertEqual(black.moves(), ["e2e4", "e7e5", "b1c3"])

    async def test_a_newer_schema_is_refused_and_left_alone(self) -> None:
        url = new_site()
        (node,) = self.nodes(url, count=1)
        self.assertEqual(node.health(), 200)
        node.stop()
        sql(url, "UPDATE orrery_schema SET version = 99")
        self.assert_refused(orrery("serve", "--port", "0", "--database", url), "99, from a newer Orrery")
        self.assert_refused(orrery("check", "--database", url), "99, from a newer Orrery")
        self.assertEqual(sql(url, "SELECT version FROM orrery_schema"), "99")


class Killed(HostingTest):
    async def test_play_goes_on_through_the_other_node(self) -> None:
        first, second = self.nodes(new_site(), "--absence", "1")
        white, black = await self.begin(first, second)
        await white.ask("move", ply=2, move="Nf3")
        await black.ask("move", ply=3, move="Nc6")
        first.kill()
        stopwatch = Stopwatch(second, black.seat["game"])

        game = await black.sees(lambda game: not game["players"]["white"]["present"])
        self.assertIsNotNone(game["players"]["white"]["claimableAt"])
        # The other node ran, so White's clock did too, and no faster than the world's.
        self.assertGreater(stopwatch.left_ms - game["clockMs"]["white"], 2000)
        self.assertGreater(stopwatch.spared_s(second), -0.1)

        white = await self.player(second.address, white.seat)
        await black.sees(lambda game: game["players"]["white"]["present"])
        await white.ask("move", ply=2, move="Nf3")
        await white.ask("move", ply=4, move="Bb5")
        await black.sees(lambda game: game["ply"] == 5)
        self.assertEqual(black.moves(), ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5"])

    async def test_no_clock_runs_while_no_node_does(self) -> None:
        url = new_site()
        first, second = self.nodes(url)
        white, _ = await self.begin(first, second)
        stopwatch = Stopwatch(first, white.seat["game"])
        first.kill()
        second.kill()
        await asyncio.sleep(2)
        (third,) = self.nodes(url, count=1)
        self.assertGreater(stopwatch.spared_s(third), 1.9)

    async def test_a_flag_falls_in_a_game_that_only_the_dead_node_knew(self) -> None:
        first, second = self.nodes(new_site())
        await self.begin(first, first, initial_ms=2000)
        first.kill()
        await until(lambda: "result=0-1 ending=timeout" in second.log.read_text())
