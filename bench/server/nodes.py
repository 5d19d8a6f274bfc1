"""The servers under test, and requests to them."""

import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from subprocess import PIPE, Popen
from typing import Any

Message = dict[str, Any]
PASSWORD = "plum trombone weather"


class Node:
    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.start()

    def start(self) -> None:
        self.process = Popen(self.command, stdout=PIPE, text=True)
        assert self.process.stdout
        self.address = self.process.stdout.readline().split("//")[-1].strip()
        assert self.address, "the server did not start"

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def get(self, path: str) -> Message:
        with closing(HTTPConnection(self.address)) as connection:
            connection.request("GET", f"/api/v1/{path}")
            reply = connection.getresponse()
            assert reply.status == 200, f"{path}: {reply.read()!r}"
            return dict(json.load(reply))

    def sign_up(self, name: str) -> str:
        """Returns the cookie."""
        with closing(HTTPConnection(self.address)) as connection:
            body = json.dumps({"name": name, "password": PASSWORD})
            connection.request("POST", "/api/v1/sign-up", body, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            assert reply.status == 200, reply.read()
            return reply.headers["Set-Cookie"].split(";")[0]


def print_times(name: str, seconds: list[float]) -> None:
    ordered = sorted(seconds)
    figures = [ordered[(len(ordered) * percent + 99) // 100 - 1] for percent in (50, 99, 100)]
    print(f"{name}, ms: median / p99 / longest\t" + " / ".join(f"{1000 * each:.1f}" for each in figures))


def report_faults(faults: list[str]) -> None:
    print(f"Faults\t{len(faults)}")
    for fault in faults[:20]:
        print(fault, file=sys.stderr)
    sys.exit(bool(faults))
