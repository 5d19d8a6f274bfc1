"""A player that stays on an Orrery server. It needs the websockets package."""

from .bot import Bot
from .connection import Refused
from .player import OnlineBoard, Player

__all__ = ["Bot", "OnlineBoard", "Player", "Refused"]
