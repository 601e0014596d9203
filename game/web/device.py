"""One browser's connection. The game's thread says what it is to be sent, and never waits for it."""

import asyncio
from collections import deque
from concurrent.futures import Executor
from contextlib import suppress
from typing import NamedTuple

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from game.web import limits
from game.web.feed import Feed
from game.web.protocol import Farewell, Hello, Message, Welcome
from game.web.snapshot import Snapshot


class _View(NamedTuple):
    feed: Feed
    snapshot: Snapshot
    welcome: Welcome | None


class Device:
    def __init__(self, socket: ServerConnection, hello: Hello, seat: str) -> None:
        self.hello, self.seat = hello, seat
        self._socket, self._feed = socket, Feed(hello.about)
        self._welcome: Welcome | None = None
        self._shown: Snapshot | None = None
        self._unsent: deque[Message | _View] = deque()
        self._news = asyncio.Event()

    @property
    def wide(self) -> bool:
        return self._feed.wide

    def welcome(self, welcome: Welcome) -> None:
        """It goes with the next view, so that no input is meant for a game that is not yet in sight."""
        self._welcome, self._feed, self._shown = welcome, Feed(self.hello.about), None

    def shows(self, snapshot: Snapshot | None) -> bool:
        return snapshot is not None and snapshot is self._shown

    def show(self, snapshot: Snapshot) -> None:
        if not self.shows(snapshot):
            self.send(_View(self._feed, snapshot, self._welcome))
            self._shown, self._welcome = snapshot, None

    def send(self, item: Message | _View) -> None:
        with suppress(RuntimeError):  # The server's loop has ended.
            self._socket.loop.call_soon_threadsafe(self._queue, item)

    def _queue(self, item: Message | _View) -> None:
        last = self._unsent[-1] if self._unsent else None
        if isinstance(item, _View) and isinstance(last, _View):  # A slow device skips to the newest.
            self._unsent[-1] = item._replace(welcome=item.welcome or last.welcome)
        elif len(self._unsent) < limits.UNSENT:
            self._unsent.append(item)
        else:
            self._socket.transport.abort()
        self._news.set()

    async def deliver(self, painter: Executor) -> None:
        """Until the connection ends."""
        socket = self._socket
        with suppress(ConnectionClosed):
            while True:
                while not self._unsent:
                    self._news.clear()
                    await self._news.wait()
                item = self._unsent.popleft()
                if isinstance(item, _View):
                    for data in await socket.loop.run_in_executor(painter, _encoded, item):
                        await socket.send(data)
                else:
                    await socket.send(as_text(item))
                    if isinstance(item, Farewell):
                        return await socket.close()


def as_text(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def _encoded(view: _View) -> list[str | bytes]:
    return [*([as_text(view.welcome)] if view.welcome else []), *view.feed.encode(view.snapshot)]
