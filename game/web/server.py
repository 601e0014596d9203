"""The socket, on a thread of its own. It lets only what is well formed and in its limits reach the game."""

import asyncio
import logging
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any, NamedTuple, TypeAlias

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from engine.errors import ZeroDayError
from engine.storage.writing import cause
from game.web import limits
from game.web.addresses import Listen
from game.web.device import Device, as_text
from game.web.limits import Allowance
from game.web.links import Links
from game.web.protocol import UNKNOWN_LINK, Beat, Farewell, Hello, Input
from game.web.site import Site

_SECONDS_TO_CLOSE = 0.5

# The library would log each stranger's bad request, and the secrets in a good one.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class Arrived(NamedTuple):
    device: Device


class Sent(NamedTuple):
    device: Device
    input: Input


class Left(NamedTuple):
    device: Device


News: TypeAlias = Arrived | Sent | Left | Exception | None
"""None when somebody has reached the site for the first time."""


class _RefusalError(Exception):
    pass


def bind(listen: Listen) -> socket.socket:
    try:
        return socket.create_server(
            listen, family=socket.AF_INET6 if ":" in listen.address else socket.AF_INET
        )
    except OSError as error:
        raise ZeroDayError(f"{listen}: cannot listen there: {cause(error).partition(' (')[0]}") from None


class Server:
    def __init__(
        self, listener: socket.socket, site: Site, links: Links, post: Callable[[News], None]
    ) -> None:
        self._site, self._links, self._post = site, links, post
        self._strangers: dict[ServerConnection, None] = {}
        self._arrivals = Allowance(limits.ARRIVALS)
        self._painter = ThreadPoolExecutor(1, "page painter")
        self._stop = asyncio.Event()
        # Windows' usual loop stops listening for good if a client gives up while it is being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._run, args=(listener,), name="server", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """The port is free on return. No browser can make that take longer than a moment."""
        with suppress(RuntimeError):  # It is closed already.
            self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(2 * _SECONDS_TO_CLOSE)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))
        self._painter.shutdown(wait=False, cancel_futures=True)

    async def _serve(self, listener: socket.socket) -> None:
        connection: Any = partial(_Connection, self._strangers)
        server = await serve(
            self._converse,
            sock=listener,
            create_connection=connection,
            process_request=self._answer,
            server_header=None,
            compression=None,  # It is done anew for each socket, and a local network has no need of it.
            logger=_SILENT,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_SPEAK,
            ping_interval=limits.SECONDS_BETWEEN_PINGS,
            ping_timeout=limits.SECONDS_TO_SPEAK,
            close_timeout=_SECONDS_TO_CLOSE,
        )
        await self._stop.wait()
        server.server.close()
        everybody = [*self._strangers, *server.all_connections]
        farewell = as_text(Farewell("The host has stopped. Your seat is kept for when it goes on.", "soon"))
        broadcast(server.connections, farewell)
        for each in everybody:
            each.transport.abort()
        await asyncio.sleep(0)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        reached = self._site.reached
        response = self._site.answer(request, connection.remote_address[0])
        if self._site.reached != reached:
            self._post(None)
        return response

    async def _converse(self, connection: ServerConnection) -> None:
        try:
            async with asyncio.timeout(limits.SECONDS_TO_SPEAK):
                hello = _read(await connection.recv(), Hello)
            if not self._arrivals.spend(connection.remote_address[0]):
                raise _RefusalError("too many connections")
            if link := self._links.with_secret(hello.link):
                self._strangers.pop(connection, None)
                await self._attend(connection, Device(connection, hello, link.seat))
            else:
                await connection.send(as_text(UNKNOWN_LINK))
        except _RefusalError as refusal:
            await connection.close(CloseCode.POLICY_VIOLATION, str(refusal))
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception as error:
            self._post(error)

    async def _attend(self, connection: ServerConnection, device: Device) -> None:
        def delivered(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._post(error)
                connection.transport.abort()

        delivery = asyncio.create_task(device.deliver(self._painter))
        delivery.add_done_callback(delivered)
        allowance = Allowance(limits.MESSAGES)
        self._post(Arrived(device))
        try:
            async for data in connection:
                if not allowance.spend():
                    raise _RefusalError("too many messages")
                message = _read(data, Input | Beat)
                if isinstance(message, Input):
                    self._post(Sent(device, message))
                else:
                    await connection.send(as_text(message))
        finally:
            delivery.cancel()
            self._post(Left(device))


class _Connection(ServerConnection):
    """It counts as a stranger's from its first byte."""

    def __init__(self, strangers: dict[ServerConnection, None], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._strangers = strangers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._strangers[self] = None
        if len(self._strangers) > limits.STRANGERS:
            del self._strangers[oldest := next(iter(self._strangers))]
            oldest.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._strangers.pop(self, None)
        super().connection_lost(error)


def _read(data: str | bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise _RefusalError("that is not a message of this game") from None
