"""How each entry of a journal is stored: as a kind, which is a stable string, and a plain value."""

from typing import Any, assert_never

from engine.core.game import AnyGame
from engine.match.journal import Acted, Entry, MadeMain, Redid, Rolled, Tagged, Undid, WentTo
from engine.storage.frames import DamagedError


def to_record(entry: Entry) -> tuple[str, object]:
    match entry:
        case Acted(event):
            return "act", event.line
        case Rolled(event):
            return "chance", event.line
        case Undid():
            return "undo", None
        case Redid():
            return "redo", None
        case WentTo(position):
            return "goto", position
        case MadeMain(position):
            return "main", position
        case Tagged(key, value):
            return "tag", (key, value)
    assert_never(entry)


def from_record(game: AnyGame, kind: object, value: Any) -> Entry:
    match kind, value:
        case "act", str():
            return Acted(game.parse(value))
        case "chance", str():
            return Rolled(game.parse(value))
        case "undo", None:
            return Undid()
        case "redo", None:
            return Redid()
        case "goto", int():
            return WentTo(value)
        case "main", int():
            return MadeMain(value)
        case "tag", (str(key), str(text)):
            return Tagged(key, text)
    raise DamagedError
