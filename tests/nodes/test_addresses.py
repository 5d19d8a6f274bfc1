"""What is said of a database's address, and that its password never is."""

import socket
from pathlib import Path

from hosting import HostingTest, orrery, until
from postgres import sql

PASSWORD = "hunter2hunter2"


class Addresses(HostingTest):
    def assert_refused_discreetly(self, cause: str, *arguments: str | Path, status: int = 1) -> None:
        with self.subTest(arguments):
            result = orrery(*arguments, PGPASSWORD=PASSWORD)
            self.assert_refused(result, cause, status)
            self.assertNotIn("hunter2", result.stdout + result.stderr)

    async def test_a_bad_address_is_explained(self) -> None:
        # The port is ours, and nothing listens on it.
        closed = self.enterContext(socket.socket())
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        host, nowhere = f"127.0.0.1:{port}", self.folder()
        causes = {
            "": "no PostgreSQL address",
            f"mysql://ann:{PASSWORD}@{host}/chess": "no PostgreSQL address",
            f"postgresql://ann:{PASSWORD}%zz@{host}/chess": "no PostgreSQL address",
            f"postgresql://ann:{PASSWORD}@{host}/chess?colour=red": "no PostgreSQL address",
            f"host={nowhere} password='{PASSWORD}": "no PostgreSQL address",
            f"postgresql://ann:p@{PASSWORD}@{host}/chess": "malformed",
            f"postgresql://ann:12/{PASSWORD}@{host}/chess": "malformed",
            f"postgresql://ann:{PASSWORD}/chess": "malformed",
            f"postgresql://{host}/chess&password={PASSWORD}": "malformed",
            f"host={nowhere};Password={PASSWORD}": "malformed",
            f"host={nowhere} sslmode=disable,password={PASSWORD}": "malformed",
            f"postgresql://ann:{PASSWORD}@{host}/chess": f"connect to postgresql://{host}/chess.*refused",
            f"postgresql://{host}/chess?password={PASSWORD}": "cannot connect.*refused",
            f"host={nowhere} password={PASSWORD}": "cannot connect.*No such file",
        }
        for url, cause in causes.items():
            self.assert_refused_discreetly(cause, "serve", "--port", "0", "--database", url)
            self.assert_refused_discreetly(cause, "check", "--database", url)
            self.assert_refused_discreetly(cause, "migrate", "--data", nowhere, "--database", url)

    async def test_an_address_in_the_wrong_place_is_not_repeated(self) -> None:
        url = f"postgresql://ann:{PASSWORD}@/chess?host={self.folder()}"
        self.assert_refused_discreetly("unexpected argument", "serve", url, status=2)
        self.assert_refused_discreetly("unknown option", "backup", f"--database={url}", "copy", status=2)
        self.assert_refused_discreetly("unknown flag", f"--database={url}", "serve", status=2)
        self.assert_refused_discreetly("quotes", "check", "--database", "a=b", "password=hunter2", status=2)
        self.assert_refused_discreetly("goes after --database", "check", "--data", url)
        self.assert_refused_discreetly("not both", "check", "--data", "games", "--database", url, status=2)

    async def test_a_password_is_used_and_never_logged(self) -> None:
        postgres, owner = self.own_postgres()
        sql(owner, f"CREATE USER ann PASSWORD '{PASSWORD}'; CREATE SCHEMA AUTHORIZATION ann")
        rules = postgres.folder / "data/pg_hba.conf"
        rules.write_text("local all ann scram-sha-256\n" + rules.read_text())
        postgres.run("stop")
        postgres.run("start")

        url = f"postgresql:///postgres?user=ann&port=5432&host={postgres.folder}"
        self.assert_refused_discreetly("authentication", "check", "--database", f"{url}&password=hunter2")
        self.assert_refused_discreetly('"chess" does not exist', "check", "--database", f"{url}&dbname=chess")
        nodes = [
            self.serve("--database", url, PGPASSWORD=PASSWORD),
            self.serve("--database", f"{url}&password={PASSWORD}"),
        ]
        await self.begin(nodes[0], nodes[1])
        sql(owner, "ALTER USER ann PASSWORD 'another'")
        sql(owner, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'ann'")
        for node in nodes:
            await until(lambda: "storage-failed" in node.events())
            node.stop()
            self.assertNotIn("hunter2", node.log.read_text())
