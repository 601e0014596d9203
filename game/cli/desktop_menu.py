"""The user's own entry in a Linux desktop's menu, which also opens `.zday` files."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import platformdirs

from engine.core.words import printable
from engine.errors import SaveError, ZeroDayError
from engine.storage import system
from engine.storage.log import MAGIC
from engine.storage.writing import LOG_SUFFIX, cause, write_whole
from game.library.paths import bundled

MIME_TYPE = "application/x-zeroday"
_ENTRY = "applications/zeroday.desktop"
_FILE_TYPE = "mime/packages/zeroday.xml"
_THEME = "icons/hicolor"
_ICON = f"{_THEME}/128x128/apps/zeroday.png"
# Each program, the folder that it indexes, and the package that has it.
_INDEXERS = (
    ("update-mime-database", "mime", "shared-mime-info"),
    ("update-desktop-database", "applications", "desktop-file-utils"),
)


def add() -> tuple[list[Path], list[str]]:
    """Returns the files that were written, and warnings."""
    folder, command = _data_folder(), _own_command()
    _check(command)
    contents = {
        folder / _ICON: (bundled("assets") / "icon.png").read_bytes(),
        folder / _FILE_TYPE: _file_type().encode(),
        folder / _ENTRY: _entry(command).encode(),
    }
    for path, data in contents.items():
        write_whole(path, data, overwrite=True)
    return list(contents), _tell_the_desktop(folder)


def remove() -> tuple[list[Path], list[str]]:
    """Returns the files that were removed, and warnings."""
    folder = _data_folder()
    found = [folder / name for name in (_ICON, _FILE_TYPE, _ENTRY) if os.path.lexists(folder / name)]
    for path in found:
        try:
            system.remove(path)
        except OSError as error:
            raise SaveError(f"{path}: cannot be removed: {cause(error)}") from None
    return found, _tell_the_desktop(folder) if found else []


def _data_folder() -> Path:
    if not system.HAS_XDG_MENUS:
        raise ZeroDayError("this command is for Linux desktops; here, make a shortcut to the program")
    return platformdirs.user_data_path()


def _own_command() -> list[str]:
    # Without -P, a folder named `game` where the desktop starts us would be imported in our place.
    return [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "game"]


def _check(command: Sequence[str]) -> None:
    """A menu says nothing when its entry fails, so the command is tried as a menu would run it."""
    program = printable(command[0])
    if re.search(r"[\x00-\x1f\ud800-\udfff]", command[0]):
        raise ZeroDayError(f"{program}: a menu cannot hold this path; move the game to a plainer one")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if not _succeeds([*command, "--version"], environment):
        raise ZeroDayError(f"{program}: the game does not start from other folders; install it first")


def _succeeds(command: Sequence[str | Path], environment: dict[str, str] | None = None) -> bool:
    try:
        return subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def _entry(command: Sequence[str]) -> str:
    program = command[0]
    if "%" in program or "=" in program:
        # The standard allows no = in the program's path, and GLib looks for it with each % still doubled.
        command = ["sh", "-c", 'exec "$@"', "sh", *command]
    fields = {
        "Type": "Application",
        "Name": "Zero Day",
        "Comment": "Hacking-themed board games",
        "Icon": "zeroday",
        "TryExec": program,
        "Exec": " ".join([*map(_argument, command), "%f"]),
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "MimeType": f"{MIME_TYPE};",
        "StartupWMClass": "Zero Day",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in fields.items()]
    return "\n".join(["[Desktop Entry]", *lines, ""])


def _argument(word: str) -> str:
    """Quoted only where it must be, since `xdg-open` by itself does not read quotes."""
    if not re.fullmatch(r"[\w/.+-]+", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return word.replace("%", "%%")


def _file_type() -> str:
    magic = "".join(f"\\x{byte:02x}" for byte in MAGIC)
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>Zero Day game</comment>
    <icon name="zeroday"/>
    <glob pattern="*{LOG_SUFFIX}"/>
    <magic><match type="string" offset="1" value="{magic}"/></magic>
  </mime-type>
</mime-info>
"""


def _tell_the_desktop(folder: Path) -> list[str]:
    with suppress(OSError):
        os.utime(folder / _THEME)  # Which outdates any cache of its icons.
    return [
        f"{program} is missing or failed, so a file manager may not see the change (on Debian: {package})"
        for program, indexed, package in _INDEXERS
        if (folder / indexed).is_dir() and not _succeeds([program, folder / indexed])
    ]
