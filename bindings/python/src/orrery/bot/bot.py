"""Staying on a server: signing in, taking challenges, waiting in the lobby, and connecting again."""

from __future__ import annotations

import asyncio
import contextlib
import re
import secrets
from collections.abc import Iterable

from .._ruleset import VARIANTS, ruleset_for
from ..errors import OrreryError
from .connection import LOST, Connection, Message, Refused, connected, socket_address
from .games import WatchedGame, log, play_game
from .player import Player, engine_at

_FIRST_WAIT_S, _LONGEST_WAIT_S = 0.5, 30
# What was refused for a limit is tried again after this long.
_LOOK_AGAIN_S = 30


class Bot:
    """
    `player` is a level of the engine, or a function from a board to a move. The function is called in a
    thread, and for several games at once. With a `token` the bot plays as its account, and otherwise as a guest.
    """

    def __init__(
        self,
        site: str,
        player: Player | int,
        *,
        token: str | None = None,
        name: str = "Orrery bot",
        variants: Iterable[str] = VARIANTS,
        max_games: int = 4,
        lobby: Iterable[str] = (),
        clock: tuple[float, float] = (10, 5),
        events: Iterable[str] = (),
    ) -> None:
        """
        It takes challenges to `variants`, and keeps a game of each of `lobby` on offer, with a `clock` of minutes and
        seconds a move. `events` are ids or links. `max_games` counts games with a running clock, and not slow ones.
        """
        self.address = socket_address(site)
        self.player = engine_at(player) if isinstance(player, int) else player
        self.token, self.name, self.max_games = token, name, max_games
        self.variants, self.lobby = (
            sorted({ruleset_for(each).variant for each in _listed(names)}) for names in (variants, lobby)
        )
        self.clock = {"initialMs": round(clock[0] * 60_000), "incrementMs": round(clock[1] * 1000)}
        self.events = [re.split("event/", event)[-1].split("/")[0] for event in _listed(events)]
        self.guest_secret = secrets.token_urlsafe()
        if max_games < 1:
            raise OrreryError("a bot must be allowed one game or more")
        if not (token or self.lobby or self.events):
            raise OrreryError("a guest cannot be challenged, so the bot needs a token, the lobby or an event")

    def run(self) -> None:
        """Plays until Ctrl+C. Raises Refused if the server refuses the token, the name or the clock."""
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(self.serve())

    async def serve(self) -> None:
        """The same, for a program that has its own event loop, such as a notebook. Cancel it to stop."""
        wait_s = _FIRST_WAIT_S
        while True:
            session = _Session(self)
            try:
                await session.run()
            except LOST as error:
                wait_s = _FIRST_WAIT_S if session.has_begun else min(2 * wait_s, _LONGEST_WAIT_S)
                log.warning("connecting again in %g s: %s", wait_s, str(error) or "no reply")
                await asyncio.sleep(wait_s)


def _listed(names: Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _is_quick(game: Message) -> bool:
    return "initialMs" in (game["clock"] or {})


class _Session:
    """What lasts as long as one connection. All else is asked of the server, so a new one carries on."""

    connection: Connection
    tasks: asyncio.TaskGroup

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.has_begun = False
        self.account: str | None = None
        self.games: dict[str, WatchedGame] = {}
        self.statuses: set[tuple[str, str]] = set()
        self.has_news = asyncio.Event()

    async def run(self) -> None:
        try:
            async with connected(self.bot.address, self.take) as self.connection, asyncio.TaskGroup() as self.tasks:
                self.tasks.create_task(self.connection.listen())
                await self.begin()
                while True:
                    self.has_news.clear()
                    await self.attend_to_games()
                    self.has_begun = True
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(self.has_news.wait(), _LOOK_AGAIN_S)
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    def take(self, message: Message) -> None:
        if message["type"] == "game" and message["game"] in self.games:
            self.games[message["game"]].update(message)
        elif message["type"] == "mine":
            statuses = {(game["game"], game["status"]) for game in message["games"]}
            if statuses != self.statuses:
                self.statuses = statuses
                self.has_news.set()
        elif message["type"] == "me" and self.bot.token and not message["account"]:
            raise ConnectionError("the bot was signed out")

    async def begin(self) -> None:
        bot, ask = self.bot, self.connection.ask
        me = await (ask("authorise", token=bot.token) if bot.token else ask("identify", secret=bot.guest_secret))
        self.account = me["name"] if bot.token else None
        self.take(await ask("follow", topic="mine"))
        log.info("connected as %s", self.account or f"the guest {bot.name}")
        for event in bot.events:
            await self.attempt("event-enter", event=event, name=bot.name)

    async def attempt(self, kind: str, **fields: object) -> Message | None:
        try:
            return await self.connection.ask(kind, **fields)
        except Refused as refusal:
            if kind == "create" and refusal.code != "limit":
                raise
            log.warning("%s was refused: %s", kind, refusal)
            return None

    async def attend_to_games(self) -> None:
        bot = self.bot
        # What `mine` last said may be older than our own last request.
        games = (await self.connection.ask("history", open=True, limit=100))["games"]
        playing = [game for game in games if game["status"] == "playing"]
        waiting = [game for game in games if game["status"] == "waiting"]
        room = bot.max_games - sum(map(_is_quick, playing))
        for game in playing:
            self.watch(game["game"])

        on_offer = set()
        for game in reversed(waiting):
            variant = game["setup"]["variant"]
            if self.account and game.get("challenged", {}).get("name") == self.account:
                is_taken = variant in bot.variants and (room > 0 or not _is_quick(game))
                if await self.attempt("join" if is_taken else "decline", game=game["game"]) and is_taken:
                    room -= _is_quick(game)
                    self.watch(game["game"])
            elif room > 0 and variant in bot.lobby and variant not in on_offer:
                on_offer.add(variant)
                self.watch(game["game"])
            else:
                await self.attempt("act", game=game["game"], action="abort")

        for variant in bot.lobby:
            if room > 0 and variant not in on_offer:
                await self.attempt("create", setup={"variant": variant}, clock=bot.clock, listed=True, name=bot.name)

    def has_room(self) -> bool:
        states = [game.state for game in self.games.values()]
        playing = [state for state in states if state.get("status") == "playing" and _is_quick(state)]
        return len(playing) < self.bot.max_games

    def watch(self, game_id: str) -> None:
        if game_id not in self.games:
            self.games[game_id] = WatchedGame()
            self.tasks.create_task(self.play(game_id))

    async def play(self, game_id: str) -> None:
        try:
            await play_game(self.connection, game_id, self.games[game_id], self.bot.player, self.has_room)
        except Refused as refusal:
            log.warning("game %s cannot be watched: %s", game_id, refusal)
        finally:
            del self.games[game_id]
