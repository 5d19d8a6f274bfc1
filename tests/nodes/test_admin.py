"""orrery admin, beside a server that runs, on both stores."""

import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from hosting import HostingTest, Message, Server, get, orrery, until
from postgres import ROOT
from test_maintenance import Maintenance

PASSWORD = "plum trombone weather"


def sign_in(server: Server, name: str, password: str = PASSWORD) -> tuple[Message, str]:
    """Returns the reply and the cookie."""
    with closing(HTTPConnection(server.address)) as connection:
        body = json.dumps({"name": name, "password": password})
        connection.request("POST", "/api/v1/sign-in", body, {"Content-Type": "application/json"})
        reply = connection.getresponse()
        return json.load(reply), reply.headers.get("Set-Cookie", "").split(";")[0]


class Admin(Maintenance):
    def folder_with_members(self) -> Path:
        return self.sample(ROOT / "tests/games/samples/version-4.sql")

    async def look_after_members(self, *store: str | Path) -> None:
        def admin(*arguments: str) -> str:
            result = orrery("admin", *arguments, *store)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            return result.stdout

        server = self.serve(*store)
        bo = await self.player(server.address, cookie=sign_in(server, "Bo")[1])
        [game] = (await bo.ask("history"))["games"]
        self.assertRegex(admin("reports"), r"\n20\S+Z\tBo\tmember\tAna\tToo good\t\t\n$")
        admin("rename", "--name", "bo", "--to", "Player7")
        await until(lambda: bo.all("me")[-1]["name"] == "Player7")
        self.assertEqual(server.game(game["game"])["players"][game["colour"]]["name"], "Player7")
        self.assertIn('"Player7",member', get(server.address, f"/api/v1/events/{game['event']}.csv")[1])
        self.assert_refused(orrery("admin", "rename", "--name", "Player7", "--to", "ANA", *store), "taken")

        admin("mute", "--name", "Player7")
        self.assertEqual((await bo.reply(await bo.send("say", room=game["game"], text="hi")))["reason"], "muted")
        admin("unmute", "--name", "Player7")
        await bo.ask("say", room=game["game"], text="hi")

        password = admin("reset-password", "--name", "Player7").strip()
        await until(lambda: bo.all("me")[-1]["name"] is None)
        self.assertEqual(sign_in(server, "Player7")[0]["reason"], "wrong-password")
        self.assertEqual(sign_in(server, "Player7", password)[0]["name"], "Player7")

        admin("ban", "--name", "Ana")
        self.assertEqual(sign_in(server, "Ana")[0]["reason"], "banned")
        rows = [line.split("\t") for line in admin("members").splitlines()]
        self.assertEqual(
            [row[:2] + row[3:] for row in rows[1:]],
            [["Ana", "member", "no", "yes", ""], ["Player7", "member", "no", "no", ""], ["Robot", "bot", "no", "yes", "Ana"]],
        )
        admin("unban", "--name", "Ana")
        self.assertEqual(sign_in(server, "Ana")[0]["name"], "Ana")
        self.assert_refused(orrery("admin", "ban", "--name", "Nobody", *store), "no member has that name")

    async def test_on_sqlite(self) -> None:
        await self.look_after_members("--data", self.folder_with_members())

    async def test_on_postgres_after_a_migration(self) -> None:
        await self.look_after_members("--database", self.migrated(self.folder_with_members(), 4))


class Mistakes(HostingTest):
    async def test_each_is_named(self) -> None:
        folder = self.folder()
        self.assert_refused(orrery("admin", "members", "--data", folder), "cannot open")
        self.assertEqual(list(folder.iterdir()), [])
        for arguments, cause in [
            (["admin", "smite"], "no action 'smite'"),
            (["admin", "ban"], "needs the member's --name"),
            (["admin", "rename", "--name", "Ana"], "--to gives"),
            (["serve", "--push-service", "https://push.test/path"], "--push-service takes"),
            (["serve", "--webhook", "hook.test/secret"], r"^orrery: --webhook takes(?!.*secret)"),
            (["serve", "--public-url", "https://chess.test/#/online"], "--public-url takes"),
        ]:
            self.assert_refused(orrery(*arguments, "--data", folder), cause, 2)
