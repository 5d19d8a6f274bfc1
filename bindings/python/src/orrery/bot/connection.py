"""One WebSocket to a server, with replies matched to their requests."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import json
from collections.abc import AsyncIterator, Callable
from typing import Any
from urllib.parse import urlsplit

from ..errors import OrreryError

try:
    import websockets
    from websockets.exceptions import WebSocketException
except ImportError as error:
    raise ImportError("A bot needs websockets: pip install websockets, or apt install python3-websockets") from error

Message = dict[str, Any]

# After these nobody knows what became of a request. A new connection shows it, and may reach another node.
_UNSETTLED = ("storage", "unconfirmed")
_PATIENCE_S = 10
LOST = (OSError, WebSocketException)


class Refused(Exception):
    """The server refused a request. `code` is the protocol's."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


def socket_address(site: str) -> str:
    link = urlsplit(site)
    if link.scheme not in ("http", "https") or not link.hostname:
        raise OrreryError("a server's address begins with http:// or https://")
    return f"{link.scheme.replace('http', 'ws')}://{link.netloc}{link.path.rstrip('/')}/api/v1/socket"


class Connection:
    def __init__(self, socket: Any, on_message: Callable[[Message], None]) -> None:
        self._socket, self._on_message = socket, on_message
        self._refs = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Message]] = {}

    async def ask(self, kind: str, **fields: Any) -> Message:
        ref = next(self._refs)
        self._waiting[ref] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(_PATIENCE_S):
                await self._socket.send(json.dumps({"type": kind, "ref": ref, **fields}))
                reply = await self._waiting[ref]
        finally:
            del self._waiting[ref]
        if reply["type"] != "error":
            return reply
        if reply["code"] in _UNSETTLED:
            raise ConnectionError(reply["message"])
        raise Refused(reply["message"], reply["code"])

    async def listen(self) -> None:
        while True:
            message = json.loads(await self._socket.recv())
            waiting = self._waiting.get(message.get("ref"))
            if waiting is None:
                self._on_message(message)
            elif not waiting.done():
                waiting.set_result(message)


@contextlib.asynccontextmanager
async def connected(address: str, on_message: Callable[[Message], None]) -> AsyncIterator[Connection]:
    connect: Any = getattr(websockets, "connect")  # version 10 hides it from type checkers
    # A frozen node closes nothing, so only its silence gives it away.
    async with connect(address, open_timeout=5, ping_interval=3, ping_timeout=5, close_timeout=1) as socket:
        yield Connection(socket, on_message)
