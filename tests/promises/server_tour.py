"""Uses every request, action and route of a server, and notes the shape of all that comes back."""

import asyncio
import json
import re
from collections.abc import Callable
from http.client import HTTPConnection
from itertools import count
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any

from program import ORRERY, fields_of
from site_tour import PASSWORD, PUSH_SERVICE, fetch, preview_tags, use_site
from websockets.client import WebSocketClientProtocol, connect

Message = dict[str, Any]
BLITZ = {"initialMs": 3_600_000, "incrementMs": 1000}
SPACE = {
    "variant": "space",
    "fen": "4k3/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/R3K3 w",
    "stars": "c3",
    "kingSquares": "-",
    "enPassant": "departure",
}
WORD_FIELDS = ["code", "status", "ending"]
TOPICS = ["activity", "mine", "event", "chat"]
SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


class Tour:
    def __init__(self, address: str, socket: WebSocketClientProtocol) -> None:
        self.address, self.socket = address, socket
        self.seen: set[str] = set()
        self.refs = count(1)
        self.seats: list[Message] = []  # White's and Black's

    async def receive(self, wanted: Callable[[Message], object]) -> Message:
        while True:
            message: Message = json.loads(await self.socket.recv())
            # The games within a `games` message are `game` messages.
            shown = {"games": [game["type"] for game in message["games"]]} if message["type"] == "games" else {}
            # What is only sent again depends on timing, which a record must not.
            if "ref" in message or message["type"] not in TOPICS:
                self.seen.update(fields_of(f"message {message['type']}", message | shown))
                self.seen.update(f"value {key} {message[key]}" for key in WORD_FIELDS if message.get(key))
            if wanted(message):
                return message

    async def ask(self, kind: str, refusal: str | None = None, **fields: Any) -> Message:
        ref = next(self.refs)
        await self.socket.send(json.dumps({"type": kind, "ref": ref, **fields}))
        reply = await self.receive(lambda message: message.get("ref") == ref)
        assert reply.get("code") == refusal, f"{kind} {fields} got {reply}"
        if not refusal:
            self.seen.update(fields_of(f"request {kind}", fields), [f"request {kind} gets {reply['type']}"])
        return reply

    async def act(self, side: int, action: str, **fields: Any) -> None:
        await self.ask("act", **self.seats[side], action=action, **fields)
        self.seen.add(f"value action {action}")

    async def play(self, moves: list[str]) -> None:
        for ply, move in enumerate(moves):
            await self.ask("move", **self.seats[ply % 2], ply=ply, move=move)

    async def begin(self, **terms: Any) -> None:
        """Both are seated, and only White watches."""
        secrets = [(await self.ask("secret"))["secret"] for _ in range(2)]
        seated = await self.ask("create", colour="white", name="Ann", secret=secrets[0], **terms)
        self.seats = [{"game": seated["game"], "secret": secret} for secret in secrets]
        await self.ask("watch", **self.seats[0])
        await self.ask("lobby", follow=False)
        await self.ask("join", **self.seats[1], invitation=seated["invitation"], name="Bo")

    def get(self, route: str, id: str = "") -> str:
        connection = HTTPConnection(self.address)
        connection.request("GET", route.replace("ID", id or self.seats[0]["game"]))
        reply = connection.getresponse()
        self.seen.add(f"route {route} {reply.status} {reply.headers.get_content_type()}")
        body = reply.read().decode(errors="replace")
        connection.close()
        return body

    async def make_offers(self) -> None:
        await self.begin(setup={"variant": "chess"}, clock=BLITZ, listed=True)
        await self.play(SHUFFLE * 2)
        for action in "offer-draw", "decline-draw", "ask-takeback", "decline-takeback":
            await self.act(action.startswith("decline"), action)
        await self.act(0, "claim-draw", ply=8)
        for side, action in enumerate(["offer-rematch", "decline-rematch", "offer-rematch", "offer-rematch"]):
            await self.act(side % 2, action)
        await self.begin(setup={"variant": "spherical"}, clock={"days": 3}, listed=True)
        await self.play(["e4"])
        for side, action in enumerate(["ask-takeback", "accept-takeback", "abort"]):
            await self.act(side % 2, action)
        await self.begin(setup={"variant": "chess"})
        await self.play((SHUFFLE * 2)[:-1])
        await self.ask("move", **self.seats[1], ply=7, move=SHUFFLE[-1], claim=True)
        await self.receive(lambda message: message.get("ending") == "threefold")
        await self.begin(setup={"variant": "chess"})
        await self.play(SHUFFLE)
        await self.act(0, "offer-draw")
        await self.act(1, "accept-draw")

    async def claim_absence(self) -> None:
        games = []
        for plies in 3, 4:  # absence counts against the player to move
            await self.begin(setup={"variant": "chess"}, clock=BLITZ)
            await self.play(SHUFFLE[:plies])
            games.append(self.seats)
        await self.ask("unwatch", game=self.seats[0]["game"])
        await self.ask("watch", game=self.seats[0]["game"])
        await asyncio.sleep(1.1)  # more than --absence
        for side, (self.seats, action) in enumerate(zip(games, ["claim-win", "claim-absent-draw"])):
            await self.act(side, action)
        for route in "/api/v1/lobby", "/api/v1/games/ID":
            self.seen.add(f"route {route} gives {json.loads(self.get(route))['type']}")
        self.seen.update(f"route /watch/ID gives {tag}" for tag in preview_tags(self.get("/watch/ID")))
        pgn = self.get("/api/v1/games/ID.pgn")
        self.seen.update(f"pgn server {tag}" for tag in re.findall(r"^\[(\w+) ", pgn, re.M))

    async def be_refused(self) -> None:
        await self.begin(setup=SPACE, listed=True)
        white, black = self.seats
        await self.ask("dance", "malformed")
        await self.ask("create", "invalid", setup={"variant": "draughts"})
        await self.ask("create", "invalid", setup=SPACE, name="x" * 33)
        await self.ask("watch", "not-found", game="none")
        await self.ask("watch", "forbidden", game=white["game"], secret="wrong")
        await self.ask("join", "taken", game=white["game"])
        await self.ask("move", "stale", **white, ply=5, move="Ra2")
        await self.ask("move", "not-your-turn", **black, ply=0, move="Kd8")
        await self.ask("move", "illegal", **white, ply=0, move="Rb2")
        await self.ask("games", "limit", games=["none"] * 101)

    async def turn_the_view(self, url: str) -> None:
        async with connect(url) as other:
            await other.send(json.dumps({"type": "view", **self.seats[0], "attitude": [0.5] * 4}))
            await self.receive(lambda message: message["type"] == "view")
        await self.act(0, "resign")


async def tour_server() -> set[str]:
    with TemporaryDirectory() as data:
        command = [ORRERY, "serve", "--port", "0", "--data", data, "--absence", "1", "--log", "all"]
        command += ["--push-service", PUSH_SERVICE]
        with Popen(command, stdout=PIPE, stderr=PIPE, text=True) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().removeprefix("listening on http://").strip()
                seen = await use_everything(address)
            finally:
                server.terminate()
            log = server.communicate()[1]
    for event, fields in re.findall(r"^time=\S+ event=(\S+)(.*)", log, re.M):
        seen.update([f"log {event}"], (f"log {event} {name}" for name in re.findall(r" (\w+)=", fields)))
    return seen


async def use_everything(address: str) -> set[str]:
    url = f"ws://{address}/api/v1/socket"
    async with connect(url) as socket:
        tour = Tour(address, socket)
        await tour.make_offers()
        await tour.claim_absence()
        await tour.be_refused()
        await tour.turn_the_view(url)
        await tour.ask("games", games=[tour.seats[0]["game"]])
        await tour.ask("ping")
    text, cookie = fetch(tour, "sign-up", {"name": "Ana", "password": PASSWORD})
    async with connect(url, extra_headers={"Cookie": cookie}) as ana, connect(url) as bot, connect(url) as guest:
        people = [Tour(address, socket) for socket in (ana, bot, guest)]
        await use_site(people[0], people[1], people[2], cookie, json.loads(text)["recoveryCode"])
        tour.seen.update(*(each.seen for each in people))
    for route in "/", "/index.html", "/embed.html", "/licences.txt", "/healthz", "/api/v1/games/none":
        tour.get(route)
    for route in "/watch/none", "/event/none":
        tour.get(route)
    for variant in "chess", "spherical", "space":
        tour.get(f"/previews/{variant}.jpg")
    return tour.seen | {f"metric {name}" for name in re.findall(r"^([^#\s]+) ", tour.get("/metrics"), re.M)}
