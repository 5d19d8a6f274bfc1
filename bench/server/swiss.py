"""Bots play a rated Swiss, and a node is killed in the middle. It prints a line a figure: its name, a tab, its value."""

import argparse
import asyncio
import json
import random
import time
from collections import defaultdict
from contextlib import suppress
from typing import Any

from nodes import Message, Node, print_times, report_faults
from recount import recount
from websockets.client import WebSocketClientProtocol, connect
from websockets.exceptions import WebSocketException

# Every game has these moves, so that the clients spend no time on the rules. A seeded draw then decides it.
MOVES = "e4 e5 d3 d6 Nf3 Nf6 Nc3 Nc6 h3 h6 a3 a6 Be3 Be6 Qd2 Qd7".split()
BOTS_OF_AN_OWNER = 10
FOLLOWERS_OF_STANDINGS = 16


async def ask(socket: WebSocketClientProtocol, kind: str, **fields: Any) -> Message:
    await socket.send(json.dumps({"type": kind, "ref": 1, **fields}))
    while (reply := json.loads(await socket.recv())).get("ref") != 1:
        pass
    assert reply["type"] != "error", reply
    return dict(reply)


def open_socket(node: Node, cookie: str = "") -> connect:
    address = f"ws://{node.address}/api/v1/socket"
    return connect(address, extra_headers={"Cookie": cookie}, compression=None, ping_interval=None)


class Swiss:
    def __init__(self, nodes: list[Node], think_s: float) -> None:
        self.nodes, self.think_s, self.event = nodes, think_s, ""
        self.alive = list(nodes)
        self.sent: dict[tuple[str, int], float] = {}
        self.move_times: list[float] = []
        # By round: when its last game was ended, and when each bot heard of its game.
        self.ended: defaultdict[int, float] = defaultdict(float)
        self.heard: defaultdict[int, dict[str, float]] = defaultdict(dict)
        self.faults: list[str] = []

    async def kill_in_round(self, number: int) -> None:
        while not self.heard[number]:
            await asyncio.sleep(0.01)
        await asyncio.sleep(self.think_s * len(MOVES) / 2)
        node = self.alive.pop(0)
        node.kill()
        # A move that waits for the restart says nothing of the server's speed.
        self.sent.clear()
        if not self.alive:
            await asyncio.to_thread(node.start)
            self.alive.append(node)


class Bot:
    def __init__(self, swiss: Swiss, number: int, token: str) -> None:
        self.swiss, self.number, self.token = swiss, number, token
        self.plans: dict[tuple[str, int, bool], asyncio.Task[None]] = {}
        self.colours: dict[str, str] = {}

    async def send(self, kind: str, **fields: Any) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def take_turn(self, game: Message) -> None:
        swiss, name, ply = self.swiss, game["game"], game["ply"]
        await asyncio.sleep(swiss.think_s * random.uniform(0.5, 1.5))
        if ply < len(MOVES) + (roll := random.Random(name).randrange(5)) % 2:
            swiss.sent[name, ply + 1] = time.monotonic()
            await self.send("move", game=name, ply=ply, move=(MOVES + ["b3"])[ply])
        elif roll == 4 and not game["drawOffer"]:
            await self.send("act", game=name, action="offer-draw")
        else:
            swiss.ended[game["round"]] = time.monotonic()
            await self.send("act", game=name, action="accept-draw" if game["drawOffer"] else "resign")

    async def see_game(self, game: Message) -> None:
        name, colour, offer = game["game"], self.colours[game["game"]], game["drawOffer"]
        if game["status"] == "over":
            await self.send("unwatch", game=name)
        elif (offer != colour if offer else game["turn"] == colour) and (
            turn := (name, game["ply"], bool(offer))
        ) not in self.plans:
            if sent := self.swiss.sent.pop((name, game["ply"]), None):
                self.swiss.move_times.append(time.monotonic() - sent)
            self.plans[turn] = asyncio.create_task(self.take_turn(game))

    async def see_own_affairs(self, mine: Message) -> None:
        for game in mine["games"]:
            self.swiss.heard[game["round"]].setdefault(self.token, time.monotonic())
            if game["game"] not in self.colours:
                self.colours[game["game"]] = game["colour"]
                await self.send("watch", game=game["game"], own=True)

    async def play_on(self, node: Node) -> bool:
        """True once the event is over."""
        async with open_socket(node) as self.socket:
            await ask(self.socket, "authorise", token=self.token)
            await self.send("follow", topic="mine")
            if self.number < FOLLOWERS_OF_STANDINGS:
                await self.send("follow", topic="event", id=self.swiss.event)
            async for text in self.socket:
                if text[:15] == '{"type":"event"':
                    continue
                message = json.loads(text)
                if message["type"] == "game":
                    await self.see_game(message)
                elif message["type"] == "error":
                    self.swiss.faults.append(f"bot {self.number} was refused: {message}")
                elif message["type"] == "mine" and message["events"][0]["status"] == "finished":
                    return True
                elif message["type"] == "mine":
                    await self.see_own_affairs(message)
        return False

    async def play(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                if (alive := self.swiss.alive) and await self.play_on(alive[self.number % len(alive)]):
                    return
            for plan in self.plans.values():
                plan.cancel()
            await asyncio.gather(*self.plans.values(), return_exceptions=True)
            self.plans, self.colours = {}, {}
            await asyncio.sleep(random.uniform(0.1, 0.5))


async def enter_bots(swiss: Swiss, count: int) -> list[Bot]:
    node, bots = swiss.nodes[0], []
    for first in range(0, count, BOTS_OF_AN_OWNER):
        async with open_socket(node, node.sign_up(f"owner{first}")) as socket:
            for number in range(first, min(count, first + BOTS_OF_AN_OWNER)):
                bots.append(Bot(swiss, number, (await ask(socket, "bot-token", name=f"bot{number}"))["token"]))
    for bot in bots:
        async with open_socket(node) as socket:
            await ask(socket, "authorise", token=bot.token)
            await ask(socket, "event-enter", event=swiss.event)
    return bots


async def run(swiss: Swiss, count: int, rounds: int) -> None:
    async with open_socket(swiss.nodes[-1], swiss.nodes[-1].sign_up("organiser")) as organiser:
        terms = {"setup": {"variant": "spherical"}, "clock": {"initialMs": 300_000}, "rated": True, "public": True}
        starts = int(time.time() + 3600) * 1000
        made = await ask(organiser, "event-create", name="Bench", rounds=rounds, breakMs=0, starts=starts, **terms)
        swiss.event = made["event"]
        playing = asyncio.gather(*(bot.play() for bot in await enter_bots(swiss, count)))
        await asyncio.sleep(1)
        swiss.ended[0] = time.monotonic()
        await ask(organiser, "event-act", event=swiss.event, action="start")
    await swiss.kill_in_round((rounds + 1) // 2)
    await playing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, usual in ("--bots", 256), ("--rounds", 8), ("--nodes", 1), ("--think-ms", 250):
        parser.add_argument(flag, type=int, default=usual)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    flags = parser.parse_args()
    swiss = Swiss([Node(flags.command) for _ in range(flags.nodes)], flags.think_ms / 1000)
    try:
        asyncio.run(run(swiss, flags.bots, flags.rounds))
        waits = [max(swiss.heard[number + 1].values()) - swiss.ended[number] for number in range(flags.rounds)]
        print(f"Bots / rounds / moves timed\t{flags.bots} / {flags.rounds} / {len(swiss.move_times)}")
        print_times("Round paired for all", waits)
        print_times("Move to opponent", swiss.move_times)
        report_faults(swiss.faults + recount(swiss.alive[0], swiss.event, flags.bots, flags.rounds))
    finally:
        for node in swiss.alive:
            node.kill()


if __name__ == "__main__":
    main()
