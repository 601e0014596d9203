"""The program that is double-clicked. Nobody reads its standard error, so a failure gets a message box."""

import ctypes
import io
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, suppress
from traceback import print_exc
from typing import TextIO

from bundle.names import WINDOWED
from bundle.start import start

_MOST_LINES = 20
_ERROR_ICON = 0x10


class _Overheard(io.StringIO):
    """Keeps what is written, and passes it on if there is anywhere to."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        written = super().write(text)
        if self._stream:
            with suppress(OSError, ValueError):
                print(text, end="", file=self._stream, flush=True)
        return written


def run(program: Callable[[], None], tell: Callable[[str], None]) -> None:
    errors = _Overheard(sys.stderr)

    def tell_why() -> None:
        if lines := errors.getvalue().strip().splitlines()[-_MOST_LINES:]:
            tell("\n".join(lines))

    try:
        with redirect_stderr(errors):
            program()
    except SystemExit as stop:
        if stop.code and not _window_has_run():
            tell_why()
        raise
    except Exception:
        print_exc(file=errors)
        tell_why()
        sys.exit(1)


def _window_has_run() -> bool:
    """If so, it has shown what was wrong, such as a file that cannot be read."""
    app = sys.modules.get("pyglet.app")
    return bool(app and app.event_loop.has_exit)


def message_box(words: str) -> None:
    """The system's own, which needs no OpenGL."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, words, WINDOWED, _ERROR_ICON)
    else:
        for command in _box_commands(words):
            with suppress(OSError):
                subprocess.run(command, check=False)
                return


def _box_commands(words: str) -> list[list[str]]:
    alert = ("on run argv", "display alert (item 1 of argv) message (item 2 of argv) as critical", "end run")
    return [
        ["osascript", *(word for line in alert for word in ("-e", line)), WINDOWED, words],
        ["zenity", "--error", "--no-markup", f"--title={WINDOWED}", f"--text={words}"],
        ["kdialog", f"--title={WINDOWED}", f"--error={words}"],
        ["xmessage", "-center", "-title", WINDOWED, words],
        ["notify-send", "--urgency=critical", "--", WINDOWED, words],
    ]


if __name__ == "__main__":
    run(start, message_box)
