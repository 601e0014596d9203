"""The player's preferences, kept in a small JSON file."""

import json
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from engine.errors import SaveError
from engine.storage import system
from engine.storage.writing import cause, free_name, write_whole
from game.library.paths import home

_LARGEST_FILE = 64 * 1024
_PAUSE_SECONDS, _MOST_PAUSES = 0.005, 1000


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = False
    motion: bool = True
    sound: bool = True
    volume: int = 60
    """Per cent."""
    patterns: bool = False
    """Tell colours apart by line pattern and mark as well."""
    light_theme: bool = False
    previews: bool = True
    """Show the scores that an action would give, while it is pointed at."""
    tabletop: bool = False
    confirm: bool = True
    """Say what a grave action will do before it is taken."""
    draw_pause: bool = True
    """Wait between a turn's last action and its draw."""
    deductions: bool = False
    """Let a notebook work out what is still possible."""
    window: tuple[int, ...] = ()
    """Where it last was, outside full screen: x, y, width and height."""
    folder: str = ""
    """Where the file dialog last chose a file."""
    lessons_done: tuple[str, ...] = ()
    """Each as 'game/title'."""


def settings_path() -> Path:
    return home() / "settings.json"


_DEFAULTS = asdict(Settings())


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a notice if anything is wrong with their file."""
    path = settings_path()
    try:
        stored, fault = _read(path)
    except SaveError as error:
        return Settings(), f"The default settings are in use: {error}"
    known = {key: type(_DEFAULTS[key])(value) for key, value in stored.items() if key in _DEFAULTS}
    settings = Settings(**known)
    if fault:
        with suppress(SaveError):
            fault = save_changes({}) or fault
    return settings, fault


def save_changes(changes: dict[str, Any]) -> str | None:
    """Change only these keys, since another window may have changed others. Returns a notice of damage."""
    with _turn_to_write():
        stored, fault = _read(settings_path())
        # A lesson is never undone, so each window's list only adds to the file's.
        done = dict.fromkeys([*stored.get("lessons_done", ()), *changes.get("lessons_done", ())])
        stored |= changes | {"lessons_done": list(done)}
        if fault:
            return _repair(stored, fault)
        _write(stored)
    return None


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """The lock is on a file of its own, since each change replaces the settings' file."""
    path = settings_path()
    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = held.enter_context(path.with_name(".settings.lock").open("ab", buffering=0))
        except OSError as error:
            raise SaveError(f"{path}: cannot be written: {cause(error)}") from None
        for _ in range(_MOST_PAUSES):
            if system.lock(file):
                yield
                return
            time.sleep(_PAUSE_SECONDS)
    raise SaveError(f"{path}: cannot be written: another window is changing it")


def _write(stored: dict[str, Any]) -> None:
    write_whole(settings_path(), (json.dumps(_DEFAULTS | stored, indent=2) + "\n").encode(), overwrite=True)


def _repair(stored: dict[str, Any], fault: str) -> str:
    aside = free_name(settings_path().with_name("settings-damaged.json"))
    try:
        shutil.copyfile(settings_path(), aside)
    except OSError as error:
        raise SaveError(f"{aside}: cannot be written: {cause(error)}") from None
    _write(stored)
    return f"{fault} The original is kept as {aside}"


def _read(path: Path) -> tuple[dict[str, Any], str | None]:
    """Every good value in the file, a later version's included, and what is wrong with the rest."""
    try:
        with system.open_to_read(path) as file:
            data = file.read(_LARGEST_FILE)
    except (FileNotFoundError, NotADirectoryError):
        return {}, None
    except OSError as error:
        raise SaveError(f"{path}: cannot be read: {cause(error)}") from None
    text = data.decode(json.detect_encoding(data), errors="replace")
    try:
        stored, place = json.loads(text), None
    except (ValueError, RecursionError) as error:
        stored, place = _salvaged(text), getattr(error, "pos", 0)
        # A stray comma is noticed only at the bracket after it, which may be on a later line.
        if (before := text[:place].rstrip()).endswith(",") and text.startswith(("}", "]"), place):
            place = len(before)
    if not isinstance(stored, dict):
        stored, place = {}, 0
    good = {key: value for key, value in stored.items() if _is_allowed(key, value)}
    if place is None and good != stored:
        place = max(0, text.find(next(f'"{key}"' for key in stored if key not in good)))
    if "lessons_done" in stored and place is not None:
        good["lessons_done"] = _lessons_in(stored["lessons_done"])
    if place is None:
        return good, None
    line = text.count("\n", 0, place) + 1
    return good, f"The settings file is damaged at line {line}. What could be read is in use."


def _is_allowed(key: str, value: Any) -> bool:
    if key == "lessons_done":
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    if key == "window":
        return isinstance(value, list) and len(value) in (0, 4) and all(map(_is_pixels, value))
    if key == "volume":
        return type(value) is int and 0 <= value <= 100
    return key not in _DEFAULTS or type(value) is type(_DEFAULTS[key])


def _is_pixels(value: Any) -> bool:
    return type(value) is int and abs(value) < 2**16


def _salvaged(text: str) -> dict[str, Any]:
    import json_repair  # Here, so that only a damaged file pays for it.

    try:
        mended = json_repair.loads(text)
    except (ValueError, RecursionError):
        return {}
    # A stray brace splits the file into several objects, and a lost quote runs two keys together.
    parts = [part for part in (mended if isinstance(mended, list) else [mended]) if isinstance(part, dict)]
    return {key: value for part in parts for key, value in part.items() if key.isidentifier()}


def _lessons_in(value: Any) -> list[str]:
    """One bad entry does not cost the others."""
    entries = value if isinstance(value, list) else [value]
    return [each for each in entries if isinstance(each, str) and "/" in each]
