"""Files that are dragged onto the window under X11, by the XDND protocol.

Pyglet's side of it raises an error for a source with three types or fewer, for a drop that is no file and
for a name that is not UTF-8. Nor does it tell the source that the drop is over.
"""

import os
import re
from array import array
from typing import Any
from urllib.parse import unquote_to_bytes

from game.shell.systems.x11_client import Client

_FILES = "text/uri-list"
_FILE_URI = re.compile(rb"^file:(?://[^/\r\n]*)?(/[^\r\n\0]*)", re.MULTILINE)


class Drops:
    """Each method is given one of the source's messages, whose first number is the source's window."""

    def __init__(self, window: Any, client: Client) -> None:
        self._window, self._client = window, client
        self._has_files = False

    def enter(self, event: Any) -> None:
        source, flags, *kinds = event.xclient.data.l
        if flags & 1:  # There are more than fit in the message.
            kinds = [*array("L", self._client.read(source, self._client.atom("XdndTypeList")).content)]
        self._has_files = self._client.atom(_FILES) in kinds

    def move(self, event: Any) -> None:
        self._reply(event, "XdndStatus", self._has_files, 0, 0, self._action(self._has_files))

    def drop(self, event: Any) -> None:
        paths = self._paths(time=event.xclient.data.l[2]) if self._has_files else []
        self._has_files = False
        self._reply(event, "XdndFinished", bool(paths), self._action(bool(paths)))
        self._window.dispatch_event("on_file_drop", 0, 0, paths)

    def _paths(self, time: int) -> list[str]:
        try:
            answer = self._client.ask("XdndSelection", _FILES, time)
        except TimeoutError:
            return []
        listed = _FILE_URI.findall(answer.content) if answer else []
        return [os.fsdecode(unquote_to_bytes(path)) for path in listed]

    def _action(self, taken: bool) -> int:
        return self._client.atom("XdndActionCopy") if taken else 0

    def _reply(self, event: Any, message: str, *numbers: int) -> None:
        self._client.tell(event.xclient.data.l[0], message, [event.xclient.window, *numbers])
