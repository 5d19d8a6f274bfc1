"""The PostgreSQL that tests share, and one that a test may stop."""

import os
import signal
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from subprocess import check_output
from tempfile import mkdtemp

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "scripts/postgres.sh"
PSQL = [check_output([SCRIPT, "find"], text=True).strip() + "/psql", "-XqAt", "-vON_ERROR_STOP=1"]


def sql(url: str, statement: str) -> str:
    return check_output([*PSQL, "-c", statement, url], text=True).strip()


def new_site() -> str:
    """The address of an empty schema in the shared PostgreSQL."""
    url, schema = os.environ["ORRERY_TEST_DATABASE"], f"nodes_{token_hex(6)}"
    sql(url, f"CREATE SCHEMA {schema}")
    return f"{url}&options=-csearch_path%3D{schema}"


class Postgres:
    def __init__(self) -> None:
        self.folder = Path(mkdtemp(prefix="orrery-postgres-", dir="/tmp"))
        self.frozen: list[int] = []

    def run(self, verb: str) -> str:
        environment = {**os.environ, "POSTGRES_FLAGS": "-c fsync=off"}
        return check_output([SCRIPT, verb, self.folder], text=True, env=environment).strip()

    def freeze(self) -> None:
        first = (self.folder / "data/postmaster.pid").read_text().split()[0]
        os.kill(int(first), signal.SIGSTOP)
        self.frozen = [int(first), *map(int, check_output(["pgrep", "--parent", first]).split())]
        self.send(signal.SIGSTOP)

    def wake(self) -> None:
        self.send(signal.SIGCONT)
        self.frozen = []

    def send(self, number: int) -> None:
        for process in self.frozen:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    def remove(self) -> None:
        self.wake()
        self.run("remove")
