"""Keeps a bot on an Orrery server. It takes challenges as the account whose token is in ORRERY_BOT_TOKEN."""

from __future__ import annotations

import argparse
import logging
import os
import pkgutil
import re
import sys

from .._ruleset import VARIANTS
from ..errors import OrreryError
from . import Bot, Player, Refused


def _clock(text: str) -> tuple[float, float]:
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?)\+(\d{1,6})", text)
    if not found:
        raise argparse.ArgumentTypeError("a clock is minutes and seconds a move, such as 10+5")
    return float(found[1]), float(found[2])


def _player(name: str) -> Player:
    sys.path.insert(0, os.getcwd())
    try:
        player: Player = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    if not callable(player):
        raise argparse.ArgumentTypeError(f"{name} is not a function")
    return player


def main() -> None:
    parser = argparse.ArgumentParser(prog="orrery-bot", description=__doc__)
    parser.add_argument("site", help="the server's address, such as http://127.0.0.1:8642")
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--level", type=int, dest="player", metavar="1-10", help="play with Orrery's engine")
    who.add_argument("--player", type=_player, metavar="MODULE:FUNCTION", help="play with a function of a board")
    for flag, words in (("--variant", "take challenges only to this game"), ("--lobby", "keep this game on offer")):
        parser.add_argument(flag, action="append", choices=VARIANTS, default=[], help=f"{words}; may be repeated")
    parser.add_argument("--event", action="append", default=[], metavar="LINK", help="enter it; may be repeated")
    parser.add_argument("--clock", type=_clock, default="10+5", help="of the games on offer (10+5)")
    parser.add_argument("--games", type=int, default=4, help="the most to play at once (4)")
    parser.add_argument("--name", help="its name as a guest")
    flags = parser.parse_args()

    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S", level=logging.INFO)
    usual_name = f"Orrery bot, level {flags.player}" if isinstance(flags.player, int) else "A bot"
    try:
        Bot(
            flags.site,
            flags.player,
            token=os.environ.get("ORRERY_BOT_TOKEN", "").strip() or None,
            name=flags.name or usual_name,
            variants=flags.variant or VARIANTS,
            max_games=flags.games,
            lobby=flags.lobby,
            clock=flags.clock,
            events=flags.event,
        ).run()
    except (OrreryError, Refused) as error:
        sys.exit(f"orrery-bot: {error}")
