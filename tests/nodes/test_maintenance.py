"""orrery migrate, check and backup."""

import os
import resource
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from subprocess import Popen, run

from hosting import ORRERY, HostingTest, Message, orrery
from postgres import ROOT, new_site, sql

SAMPLES = sorted((ROOT / "tests/games/samples").glob("version-*.sql"))
RUNNING, MATED = "AwsksIWsaCmR", "w2XlSwvhK1Cn"
SOUND = "games: 3; damaged: 0\n"
TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
ILLEGAL_MOVE = f"UPDATE games SET moves = replace(moves, 'g2g4', 'g2g5') WHERE id = '{MATED}'"


def edit(folder: Path, script: str) -> None:
    with closing(sqlite3.connect(folder / "orrery.db")) as database:
        database.executescript(script)


def timeless(game: Message) -> Message:
    return {key: game[key] for key in game.keys() - {"now", "deadline", "clockMs", "players"}}


class Maintenance(HostingTest):
    def sample(self, path: Path = ROOT / "tests/games/samples/version-2.sql") -> Path:
        folder = self.folder()
        edit(folder, path.read_text())
        return folder

    def migrated(self, folder: Path, games: int = 3) -> str:
        url = new_site()
        result = orrery("migrate", "--data", folder, "--database", url)
        self.assertEqual(result.stdout, f"games copied and compared: {games}\n", result.stderr)
        self.assertEqual(result.returncode, 0, result.stderr)
        return url

    def sample_with_copies(self, copies: int, sentence_bytes: int = 1) -> Path:
        folder = self.sample()
        edit(
            folder,
            f"""CREATE TEMP TABLE copies AS
                    WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT {copies})
                    SELECT games.* FROM games, n WHERE id = '{MATED}';
                UPDATE copies SET id = printf('%012d', rowid),
                    sentence = printf('%.*c', {sentence_bytes}, 'x');
                INSERT INTO games SELECT * FROM copies""",
        )
        return folder


class Migrate(Maintenance):
    async def test_every_version_is_copied_whole_and_left_as_it_was(self) -> None:
        self.assertGreaterEqual(len(SAMPLES), 2)
        for path in SAMPLES:
            folder = self.sample(path)
            original = (folder / "orrery.db").read_bytes()
            games = int(orrery("check", "--data", folder).stdout.split()[1].strip(";"))
            url = self.migrated(folder, games)
            self.assertEqual((folder / "orrery.db").read_bytes(), original)
            old, new = self.serve("--data", folder), self.serve("--database", url)
            for game in sql(url, "SELECT id FROM games").split():
                self.assertEqual(timeless(new.game(game)), timeless(old.game(game)))

    async def test_a_clock_goes_on_and_absence_counts_afresh(self) -> None:
        folder = self.sample()
        # Black has thought for 40 of 59 seconds, which is longer than a player may be away.
        edit(folder, "UPDATE hall SET time = 46000")
        game = self.serve("--database", self.migrated(folder)).game(RUNNING)
        self.assertEqual((game["ticking"], game["clockMs"]["white"]), ("black", 57000))
        spent_ms = 19000 - game["clockMs"]["black"]
        self.assertIn(spent_ms, range(10000))
        self.assertEqual(game["players"]["white"]["name"], "Zoë")
        self.assertEqual(game["players"]["black"]["claimableAt"] - game["now"], 30000 - spent_ms)

    async def test_a_game_goes_on_with_its_secrets_once_its_server_has_stopped(self) -> None:
        folder = self.folder()
        server = self.serve("--data", folder)
        white, _ = await self.begin(server, server)
        refused = orrery("migrate", "--data", folder, "--database", new_site())
        self.assert_refused(refused, "another server is using it")
        # Its moves are then still in the write-ahead log.
        server.kill()
        node = self.serve("--database", self.migrated(folder, 1))
        await (await self.player(node.address, white.seat)).ask("move", ply=2, move="Nf3")

    async def test_more_games_than_are_read_at_once(self) -> None:
        self.migrated(self.sample_with_copies(1997), 2000)

    async def test_a_database_that_is_not_empty_is_refused(self) -> None:
        folder, url = self.sample(), new_site()
        sql(url, "CREATE TABLE recipes (name TEXT)")
        for target in url, self.migrated(folder):
            self.assert_refused(orrery("migrate", "--data", folder, "--database", target), "is not empty")
        self.assertEqual(sql(url, TABLES), "recipes")

    async def test_a_failure_leaves_the_database_empty(self) -> None:
        damaged, newer, url = self.sample(), self.sample(), new_site()
        edit(damaged, f"UPDATE games SET status = 7 WHERE id = '{MATED}'")
        edit(newer, "PRAGMA user_version = 99")
        causes = {damaged: f"{MATED} .* is damaged", newer: "newer Orrery", self.folder(): "cannot open"}
        for folder, cause in causes.items():
            self.assert_refused(orrery("migrate", "--data", folder, "--database", url), cause)
            self.assertEqual(sql(url, TABLES), "")


class Check(Maintenance):
    async def test_a_sound_store_passes_while_its_server_runs(self) -> None:
        folder = self.sample()
        for flags in ("--database", self.migrated(folder)), ("--data", str(folder)):
            self.assertEqual(self.serve(*flags).health(), 200)
            result = orrery("check", *flags)
            self.assertEqual((result.returncode, result.stdout, result.stderr), (0, SOUND, ""))

    async def test_a_damaged_game_is_named(self) -> None:
        for damage in ILLEGAL_MOVE, f"UPDATE games SET status = 7 WHERE id = '{MATED}'":
            folder = self.sample()
            url = self.migrated(folder)
            edit(folder, damage)
            sql(url, damage)
            for result in orrery("check", "--data", folder), orrery("check", "--database", url):
                self.assert_refused(result, f"the game {MATED} is damaged")
                self.assertEqual(result.stdout, "games: 3; damaged: 1\n")

    async def test_a_damaged_page_is_found(self) -> None:
        folder = self.sample_with_copies(1000)
        with (folder / "orrery.db").open("r+b") as file:
            file.seek(file.seek(0, os.SEEK_END) // 8192 * 4096)
            file.write(b"\xff" * 4096)
        self.assert_refused(orrery("check", "--data", folder), "is damaged: restore it")
        self.assert_refused(orrery("migrate", "--data", folder, "--database", new_site()), "is damaged")

    async def test_an_empty_place_is_no_sound_store(self) -> None:
        folder, url = self.folder(), new_site()
        self.assert_refused(orrery("check", "--data", folder), "cannot open")
        self.assert_refused(orrery("check", "--database", url), "does not have this release's tables")
        self.assertEqual((os.listdir(folder), sql(url, TABLES)), ([], ""))


class Backup(Maintenance):
    def interrupt(self, source: Path, number: int) -> list[str]:
        """What is left by a backup that gets the signal halfway. One that is too quick is run again."""
        for _ in range(50):
            target = self.folder()
            with Popen(
                [ORRERY, "backup", "--data", source, target / "copy.db"],
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as backup:
                while backup.poll() is None and not os.listdir(target):
                    pass
                backup.send_signal(number)
            if "copy.db" not in os.listdir(target):
                self.assertEqual(backup.returncode, -number)
                return os.listdir(target)
            self.assertEqual((target / "copy.db").stat().st_size, (source / "orrery.db").stat().st_size)
            (target / "copy.db").unlink()
        self.fail("no backup was interrupted")

    async def test_an_interrupted_backup_is_never_taken_for_a_whole_one(self) -> None:
        source = self.sample_with_copies(2000, sentence_bytes=10000)
        self.assertEqual(self.interrupt(source, signal.SIGINT), [])
        self.assertEqual(self.interrupt(source, signal.SIGTERM), [])
        self.assertRegex(" ".join(self.interrupt(source, signal.SIGKILL)), r"^copy\.db\.unfinished-\w+$")

    async def test_a_backup_that_does_not_fit_leaves_nothing(self) -> None:
        target = self.folder()
        result = run(
            [ORRERY, "backup", "--data", self.sample_with_copies(1000), target / "copy.db"],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (65536, 65536)),
            capture_output=True,
            text=True,
        )
        self.assert_refused(result, "cannot write")
        self.assertEqual(os.listdir(target), [])
