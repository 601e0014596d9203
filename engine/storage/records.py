"""How each entry of a journal is stored: as a kind, which is a stable string, and a plain value."""

from collections.abc import Callable
from typing import Any, assert_never

import msgspec

from engine.core.game import AnyGame
from engine.errors import UnreadableError
from engine.match.annotations import Arrow, Note
from engine.match.journal import (
    Acted,
    Branched,
    Clocked,
    Ended,
    Entry,
    Expected,
    Flagged,
    Forfeited,
    MadeMain,
    Noted,
    Redid,
    Removed,
    Restored,
    Rolled,
    Tagged,
    TookBack,
    Undid,
    WentTo,
)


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
        case Branched(position, event):
            return "branch", (position, event.line)
        case Removed(position):
            return "remove", position
        case Restored(position):
            return "restore", position
        case Noted(position, note):
            return "note", (position, note.comment, note.mark, [(a.start, a.end) for a in note.arrows])
        case Expected(position, lines):
            return "expect", (position, lines)
        case Clocked(left):
            return "clock", left
        case Flagged(seat):
            return "flag", seat
        case TookBack(seat):
            return "takeback", seat
        case Forfeited(seat, cause):
            return "forfeit", (seat, cause)
        case Ended():
            return "result", msgspec.structs.asdict(entry)
    assert_never(entry)


def from_record(game: AnyGame, kind: str, value: Any) -> Entry:
    if kind == "act" and type(value) is str:  # By far the commonest.
        return Acted(game.parse(value))
    if kind not in _READERS:
        raise UnreadableError("this version of the format has no such record")
    shape, read = _READERS[kind]
    try:
        return read(game, msgspec.convert(value, shape))
    except msgspec.ValidationError as error:
        raise UnreadableError(f"its value has the wrong form ({error})") from None


def _noted(position: int, comment: str, mark: str, arrows: list[tuple[str, str]]) -> Noted:
    return Noted(position, Note(comment, mark, tuple(Arrow(*ends) for ends in arrows)))


_READERS: dict[str, tuple[Any, Callable[[AnyGame, Any], Entry]]] = {
    "act": (str, lambda game, line: Acted(game.parse(line))),
    "chance": (str, lambda game, line: Rolled(game.parse(line))),
    "undo": (None, lambda _, __: Undid()),
    "redo": (None, lambda _, __: Redid()),
    "goto": (int, lambda _, position: WentTo(position)),
    "main": (int, lambda _, position: MadeMain(position)),
    "tag": (tuple[str, str], lambda _, pair: Tagged(*pair)),
    "branch": (tuple[int, str], lambda game, pair: Branched(pair[0], game.parse(pair[1]))),
    "remove": (int, lambda _, position: Removed(position)),
    "restore": (int, lambda _, position: Restored(position)),
    "note": (tuple[int, str, str, list[tuple[str, str]]], lambda _, fields: _noted(*fields)),
    "expect": (tuple[int, tuple[str, ...]], lambda _, pair: Expected(*pair)),
    "clock": (tuple[int, ...], lambda _, left: Clocked(left)),
    "flag": (str, lambda _, seat: Flagged(seat)),
    "takeback": (str, lambda _, seat: TookBack(seat)),
    "forfeit": (tuple[str, str], lambda _, pair: Forfeited(*pair)),
    "result": (Ended, lambda _, result: result),
}
"""For each kind, the shape of its value, and the entry that such a value stands for."""
