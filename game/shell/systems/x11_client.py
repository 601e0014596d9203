"""A connection of our own to the X server, and asking another program for what it has copied or drags.

Pyglet's own asking spins for ever if nobody answers, and cannot take an answer that comes in pieces.
"""

from collections.abc import Sequence
from ctypes import POINTER, byref, c_int, c_long, c_ubyte, c_ulong, sizeof, string_at
from importlib import import_module
from select import select
from time import monotonic
from typing import Any, NamedTuple

xlib: Any = import_module("pyglet.libs.x11.xlib")  # Its types cannot be read.

PATIENCE_SECONDS = 2.0
_MOST_WORDS = 2**24


class Property(NamedTuple):
    kind: int
    content: bytes


class Client:
    def __init__(self) -> None:
        self.display = xlib.XOpenDisplay(None)
        if not self.display:
            raise ConnectionError("the X server takes no further connection")

    def close(self) -> None:
        xlib.XCloseDisplay(self.display)

    def fileno(self) -> int:
        return int(xlib.XConnectionNumber(self.display))

    def atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self.display, name.encode(), False))

    def hidden_window(self) -> int:
        root = xlib.XDefaultRootWindow(self.display)
        return int(xlib.XCreateSimpleWindow(self.display, root, 0, 0, 1, 1, 0, 0, 0))

    def send(self, window: int, event: Any) -> None:
        xlib.XSendEvent(self.display, window, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(self.display)

    def tell(self, window: int, message: str, numbers: Sequence[int]) -> None:
        event = xlib.XEvent()
        event.xclient = xlib.XClientMessageEvent(
            type=xlib.ClientMessage, window=window, message_type=self.atom(message), format=32
        )
        event.xclient.data.l[: len(numbers)] = numbers
        self.send(window, event)

    def read(self, window: int, name: int, *, delete: bool = False) -> Property:
        """Of kind 0 if there is none. Xlib gives each 32-bit number as a C long."""
        kind, bits, count, left, data = xlib.Atom(), c_int(), c_ulong(), c_ulong(), POINTER(c_ubyte)()
        answers = map(byref, (kind, bits, count, left, data))
        xlib.XGetWindowProperty(self.display, window, name, 0, _MOST_WORDS, delete, 0, *answers)
        content = string_at(data, count.value * (sizeof(c_long) if bits.value == 32 else bits.value // 8))
        xlib.XFree(data)
        return Property(kind.value, content)

    def write(self, window: int, name: int, value: Property, bits: int = 8) -> None:
        data = (c_ubyte * len(value.content)).from_buffer_copy(value.content)
        count = len(data) // (sizeof(c_long) if bits == 32 else 1)
        xlib.XChangeProperty(self.display, window, name, value.kind, bits, xlib.PropModeReplace, data, count)

    def ask(self, selection: str, kind: str, time: int = xlib.CurrentTime) -> Property | None:
        """None if the owner has nothing of that kind, and `TimeoutError` if it does not answer."""
        deadline = monotonic() + PATIENCE_SECONDS
        # A window for each question, so that a late answer is not taken for the next one's.
        window, place = self.hidden_window(), self.atom("ZERODAY_ANSWER")
        try:
            xlib.XSelectInput(self.display, window, xlib.PropertyChangeMask)
            xlib.XConvertSelection(self.display, self.atom(selection), self.atom(kind), place, window, time)
            if not self._wait(window, xlib.SelectionNotify, deadline).xselection.property:
                return None
            answer = self.read(window, place, delete=True)
            return self._pieces(window, place, deadline) if answer.kind == self.atom("INCR") else answer
        finally:
            xlib.XDestroyWindow(self.display, window)
            xlib.XFlush(self.display)

    def _pieces(self, window: int, place: int, deadline: float) -> Property:
        """Deleting one asks for the next, and an empty one is the last."""
        whole = bytearray()
        while True:
            self._wait(window, xlib.PropertyNotify, deadline)
            piece = self.read(window, place, delete=True)
            if piece.kind and not piece.content:
                return Property(piece.kind, bytes(whole))
            whole += piece.content

    def _wait(self, window: int, event_type: int, deadline: float) -> Any:
        event = xlib.XEvent()
        while (left := deadline - monotonic()) > 0:
            if xlib.XCheckTypedWindowEvent(self.display, window, event_type, byref(event)):
                return event
            select([self], [], [], left)
        raise TimeoutError
