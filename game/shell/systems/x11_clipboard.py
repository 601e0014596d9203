"""The clipboard under X11, where whoever copied keeps the text and hands it to each program that asks.

Pyglet's cuts short any text that is not ASCII, and belongs to an X window that full screen destroys.
"""

from array import array
from ctypes import byref
from typing import Any, cast

import pyglet

from engine.errors import UnreadableError
from game.shell.systems.x11_client import Client, Property, xlib

_ENCODINGS = {"UTF8_STRING": "utf-8", "text/plain;charset=utf-8": "utf-8", "STRING": "latin-1"}


class Clipboard:
    """The event loop calls `fileno`, `poll` and `select`, as it does for pyglet's own connection."""

    def __init__(self, client: Client) -> None:
        self._client, self._text = client, ""
        self._window, self._selection = client.hidden_window(), client.atom("CLIPBOARD")
        self._encodings = {client.atom(kind): encoding for kind, encoding in _ENCODINGS.items()}
        loop = cast(Any, pyglet.app.platform_event_loop)  # Only X11's has devices.
        self._devices = loop.select_devices
        self._devices.add(self)

    def close(self) -> None:
        self._devices.discard(self)

    def copy(self, text: str) -> None:
        self._text = text
        xlib.XSetSelectionOwner(self._client.display, self._selection, self._window, xlib.CurrentTime)
        xlib.XSync(self._client.display, False)

    def paste(self) -> str:
        if xlib.XGetSelectionOwner(self._client.display, self._selection) == self._window:
            return self._text
        try:
            answers = (self._client.ask("CLIPBOARD", kind) for kind in _ENCODINGS)
            answer = next((each for each in answers if each and each.kind in self._encodings), None)
        except TimeoutError:
            raise UnreadableError(
                "The program that holds the clipboard does not answer. Copy again."
            ) from None
        if answer is None:
            return ""
        try:
            return answer.content.decode(self._encodings[answer.kind])
        except UnicodeDecodeError:
            # Some programs call any bytes UTF-8.
            return answer.content.decode("latin-1")

    def fileno(self) -> int:
        return self._client.fileno()

    def poll(self) -> bool:
        return bool(xlib.XPending(self._client.display))

    def select(self) -> None:
        event = xlib.XEvent()
        # Another device's event may have closed the window, in this same turn of the loop.
        while self in self._devices and self.poll():
            xlib.XNextEvent(self._client.display, byref(event))
            if event.type == xlib.SelectionRequest:
                self._answer(event.xselectionrequest)

    def _answer(self, request: Any) -> None:
        client, kind = self._client, request.target
        place = request.property or kind  # The oldest programs name none.
        if kind == client.atom("TARGETS"):
            kinds = array("L", [kind, *self._encodings]).tobytes()
            client.write(request.requestor, place, Property(client.atom("ATOM"), kinds), bits=32)
        elif encoding := self._encodings.get(kind):
            client.write(request.requestor, place, Property(kind, self._text.encode(encoding, "replace")))
        else:
            place = 0
        event = xlib.XEvent()
        event.xselection = xlib.XSelectionEvent(
            type=xlib.SelectionNotify,
            requestor=request.requestor,
            selection=request.selection,
            target=kind,
            property=place,
            time=request.time,
        )
        client.send(request.requestor, event)
