"""Uses every request and route about members, events, chat and alerts, for server_tour.py."""

import json
import re
import time
from http.client import HTTPConnection
from typing import TYPE_CHECKING, Any

from program import fields_of

if TYPE_CHECKING:
    from server_tour import Message, Tour

PASSWORD = "plum trombone weather"
GUEST = "a-guest-of-the-right-length"
TERMS: dict[str, Any] = {"setup": {"variant": "chess"}, "clock": {"initialMs": 600_000, "incrementMs": 0}}
PUSH_SERVICE = "https://push.invalid"


def fetch(tour: "Tour", route: str, fields: "Message | None" = None, cookie: str = "", id: str = "") -> tuple[str, str]:
    """A POST, if there are fields. Returns the body, and the cookie that the browser then has."""
    connection = HTTPConnection(tour.address)
    method, body = ("GET", None) if fields is None else ("POST", json.dumps(fields))
    headers = {"Content-Type": "application/json", "Cookie": cookie}
    connection.request(method, "/api/v1/" + route.replace("ID", id), body, headers)
    reply = connection.getresponse()
    text, kind, name = reply.read().decode("utf-8-sig"), reply.headers.get_content_type(), f"{method} /api/v1/{route}"
    connection.close()
    assert reply.status == 200, f"{name} got {text}"
    tour.seen.update([f"route {name} {kind}"], fields_of(f"route {name} takes ", fields))
    if kind == "application/json":
        tour.seen.update(fields_of(f"route {name} gives ", json.loads(text)))
    return text, reply.headers.get("Set-Cookie", cookie).split(";")[0]


def preview_tags(html: str) -> list[str]:
    return re.findall(r'<meta \w+="((?:og|twitter):\w+)"', html)


async def play_and_resign(first: "Tour", second: "Tour", game: str) -> None:
    is_white = (await first.ask("watch", game=game, own=True))["colour"] == "white"
    for ply, (tour, move) in enumerate(zip([first, second] if is_white else [second, first], ["e4", "e5"])):
        await tour.ask("move", game=game, ply=ply, move=move)
    await second.ask("act", game=game, action="resign")
    await first.receive(lambda message: message.get("status") == "over")


async def find_games(ana: "Tour", bot: "Tour", guest: "Tour") -> None:
    choices: dict[str, Any] = {"variants": ["chess"], "clocks": [TERMS["clock"], {"days": 1}]}
    await ana.ask("seek", rated=True, **choices)
    await guest.ask("seek", name="Cy", **choices)
    seek = (await ana.ask("follow", topic="mine"))["seek"]["seek"]
    await ana.ask("follow", topic="activity")
    await ana.ask("unfollow", topic="activity")
    await guest.ask("unseek")
    await play_and_resign(ana, bot, (await bot.ask("take-seek", seek=seek, variant="chess", clock=TERMS["clock"]))["game"])
    game = (await bot.ask("challenge", opponent="Ana", colour="white", rated=True, public=True, **TERMS))["game"]
    await ana.ask("history", open=True, limit=5)
    await bot.ask("watch", game=game, own=True)
    await ana.ask("decline", game=game)
    await bot.receive(lambda message: message.get("ending") == "declined")
    await ana.ask("create", colour="white", rated=True, public=True, **TERMS)
    await guest.ask("create", "signed-out", rated=True, **TERMS)


async def run_events(ana: "Tour", bot: "Tour", guest: "Tour") -> str:
    soon = int(time.time() + 3600) * 1000
    event = ""
    for kind in "round-robin", "league", "swiss":
        choices: dict[str, Any] = {"name": "Cup", "format": kind, "public": True, "rated": False, "starts": soon, **TERMS}
        choices |= {"deadline": 2 * soon - int(time.time()) * 1000, "rounds": 2, "breakMs": 0, "firstMoveMs": 60_000}
        event = (await ana.ask("event-create", **choices))["event"]
        await ana.ask("event-edit", event=event, name="Shield")
        for tour in ana, bot, guest:
            await tour.ask("event-enter", event=event, name="Cy")
        await ana.ask("event-act", event=event, action="start")
        ana.seen.add(f"value format {kind}")
        if kind == "league":
            await ana.ask("event-play", event=event, opponent=2)
            await ana.ask("event-settle", event=event, round=0, white=1, black=2, result="1-0")
    state = await ana.ask("follow", topic="event", id=event)
    await guest.ask("event-leave", event=event, pause=True)
    await ana.ask("event-remove", event=event, entrant=3)
    for action in "pause", "resume", "end":
        await ana.ask("event-act", event=event, action=action)
        ana.seen.add(f"value event action {action}")
    await play_and_resign(ana, bot, next(pairing["game"] for pairing in state["pairings"] if "game" in pairing))
    return event


async def talk(ana: "Tour", bot: "Tour", room: str) -> None:
    await bot.ask("say", room=room, text="Beep")
    await bot.ask("say", room=room, phrase="good-game")
    line = (await bot.ask("follow", topic="chat", id=room))["lines"][0]["line"]
    await ana.ask("report", room=room, line=line, reason="Noise")
    await ana.ask("block", member="Robot")
    await ana.ask("unblock", block=(await ana.ask("account"))["blocks"][0]["block"])


async def use_site(ana: "Tour", bot: "Tour", guest: "Tour", cookie: str, recovery_code: str) -> None:
    await guest.ask("identify", secret=GUEST)
    await bot.ask("authorise", token=(await ana.ask("bot-token", name="Robot"))["token"])
    await find_games(ana, bot, guest)
    event = await run_events(ana, bot, guest)
    await talk(ana, bot, (await ana.ask("history"))["games"][0]["game"])
    for route in "games?limit=1&status=over", "games?member=Ana", "leaderboard?variant=chess&account=bot", "events":
        fetch(ana, route)
    for route in "members/ID", "members/ID.pgn":
        fetch(ana, route, id="Robot")
    for route in "events/ID.pgn", "events/ID.csv":
        text = fetch(ana, route, id=event)[0]
    ana.seen.add(f"csv event {text.splitlines()[0]}")
    ana.seen.update(f"route /event/ID gives {tag}" for tag in preview_tags(ana.get("/event/ID", event)))
    fetch(ana, "export", cookie=cookie)
    await ana.ask("claim", guest=GUEST, seats=[{"game": "none", "secret": "none"}])
    await ana.ask("bot-delete", name="Robot")
    # Nothing happens between these two, so nothing is sent.
    endpoint, key = f"{PUSH_SERVICE}/a", (await guest.ask("push-key"))["key"]
    await guest.ask("push-subscribe", endpoint=endpoint, p256dh=key, auth="A" * 22, site="https://chess.invalid")
    await guest.ask("push-unsubscribe", endpoint=endpoint)
    cookie = fetch(ana, "recover", {"name": "Ana", "recoveryCode": recovery_code, "newPassword": PASSWORD})[1]
    fetch(ana, "password", {"password": PASSWORD, "newPassword": PASSWORD}, cookie)
    fetch(ana, "recovery-code", {"password": PASSWORD}, cookie)
    fetch(ana, "sign-out", {"everywhere": True}, cookie)
    cookie = fetch(ana, "sign-in", {"name": "Ana", "password": PASSWORD})[1]
    fetch(ana, "delete-account", {"password": PASSWORD}, cookie)
