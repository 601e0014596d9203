"""The last few different set-ups. Each has a file of its own, so two windows do not erase each other's."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

import msgspec

from engine.core.registry import GAME_NAMES
from engine.core.words import name_key
from engine.errors import ZeroDayError
from engine.match.tags import FAIR, FREE, name_tag
from engine.storage import system
from engine.storage.writing import write_whole
from game.library.paths import home
from game.library.setup import Setup

_KEPT_A_GAME = 5


class _Stored(Setup):
    undo_was_chosen: bool = False
    """A release in which free undo was the default stored that too, and never this."""


def remember(setup: Setup) -> None:
    path = _folder() / f"{setup.name}.{_digest(setup)}.json"
    stored = _Stored(setup.name, setup.options, setup.tags, undo_was_chosen=True)
    with suppress(OSError, ZeroDayError):  # The game itself says so, when nothing can be saved.
        write_whole(path, msgspec.json.encode(stored), overwrite=True)
        for old in [each for each in _files(setup.name) if each != path][_KEPT_A_GAME - 1 :]:
            system.remove(old)


def recent_setups(*games: str) -> Iterator[Setup]:
    """Of these games, or of all: the latest first."""
    seen = set()
    for path in _files(*games or GAME_NAMES):
        if (setup := _read(path)) and (digest := _digest(setup)) not in seen:
            seen.add(digest)
            yield setup


def last_setup(*games: str) -> Setup | None:
    return next(recent_setups(*games), None)


def _read(path: Path) -> Setup | None:
    """None for a file from which no game can be dealt."""
    with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError, ZeroDayError):
        stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
        setup = Setup(stored.name, Setup.usual(_game_of(path)).options | stored.options, stored.tags)
        if setup.undo == FREE and not stored.undo_was_chosen:
            setup.tags["undo"] = FAIR
        if setup.name == _game_of(path) and not setup.refusal():
            Setup(setup.name, setup.options, setup.tags | {"rated": "no"}).deal()
            setup.follow_renames()
            return setup
    return None


def _digest(setup: Setup) -> str:
    """The same for set-ups that differ only in a spelling, or in the level that a rating picked."""
    seats = setup.people if setup.rated else setup.players
    who = [(seat, setup.seat(seat), name_key(setup.tags.get(name_tag(seat), ""))) for seat in seats]
    facts = (setup.name, sorted(setup.options.items()), who, setup.terms, *setup.on_devices)
    return blake2b(repr(facts).encode(), digest_size=6).hexdigest()


def _files(*games: str) -> list[Path]:
    times = {}
    for path in _folder().glob("*.json"):
        with suppress(OSError):
            if _game_of(path) in games:
                times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def _game_of(path: Path) -> str:
    return path.name.partition(".")[0]


def _folder() -> Path:
    return home() / "setups"
