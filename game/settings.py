"""The player's preferences, kept in a small JSON file."""

import json
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from engine.files import decode, write_whole
from game.paths import home

_LARGEST_FILE = 64 * 1024


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = False
    motion: bool = True
    sound: bool = True
    volume: int = 60
    """Per cent."""
    patterns: bool = False
    """Tell colours apart by line pattern and mark as well."""
    tabletop: bool = False
    confirm: bool = True
    """Say what a grave action will do before it is taken."""
    deductions: bool = False
    """Let a notebook work out what is still possible."""
    lessons_done: tuple[str, ...] = ()
    """Each as 'game/title'."""


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a notice if the file was there but of no use."""
    try:
        with settings_path().open("rb") as file:
            return _checked(json.loads(decode(file.read(_LARGEST_FILE)))), None
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except (OSError, ValueError, RecursionError):
        return Settings(), f"The settings file is damaged, so the defaults are in use: {settings_path()}"


def save_changes(changes: dict[str, Any]) -> None:
    save_settings(replace(load_settings()[0], **changes))


def save_settings(settings: Settings) -> None:
    write_whole(settings_path(), (json.dumps(asdict(settings), indent=2) + "\n").encode(), overwrite=True)


def _checked(stored: Any) -> Settings:
    """Keys that a later version may have added are passed over."""
    if not isinstance(stored, dict):
        raise ValueError("not an object")
    known = {field.name: stored[field.name] for field in fields(Settings) if field.name in stored}
    if isinstance(done := known.get("lessons_done"), list) and all(isinstance(each, str) for each in done):
        known["lessons_done"] = tuple(done)
    if any(type(value) is not type(getattr(Settings, name)) for name, value in known.items()):
        raise ValueError("a value of the wrong type")
    settings = replace(Settings(), **known)
    if not 0 <= settings.volume <= 100:
        raise ValueError("volume out of range")
    return settings
