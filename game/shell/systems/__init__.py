"""What the window and the desktop do differently on Linux, Windows and macOS.

These modules are imported before arcade, which must be the first to import pyglet's window, and on machines
that lack a window's libraries. So each imports those parts only where it uses them.
"""

import sys

from game.shell.systems.linux import Linux
from game.shell.systems.macos import MacOS
from game.shell.systems.system import System
from game.shell.systems.windows import Windows

_SYSTEMS: dict[str, type[System]] = {"win32": Windows, "darwin": MacOS}


def this_system() -> System:
    return _SYSTEMS.get(sys.platform, Linux)()
