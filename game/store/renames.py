"""Players who were renamed or merged. The saves keep the names that were typed, and are read through this.

The file only grows, by one line for each choice, so neither a second window nor a kill can undo another.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from engine.errors import SaveError
from engine.storage import system
from engine.storage.writing import cause
from game.store.paths import home
from game.store.typed_names import name_key


class Rename(msgspec.Struct, frozen=True, omit_defaults=True):
    """To take a name that somebody else has is to be merged with them."""

    old: str
    new: str
    undone: bool = False


class Renames:
    def __init__(self, choices: Iterable[Rename] = ()) -> None:
        self.in_force: list[Rename] = []
        """They apply in order, so that a name can be changed and then changed back."""
        for choice in choices:
            if not choice.undone:
                self.in_force.append(choice)
            elif (made := Rename(choice.old, choice.new)) in self.in_force:
                del self.in_force[-1 - self.in_force[::-1].index(made)]

    def now(self, name: str) -> str:
        """What the person whose seat has this name is called today."""
        for rename in self.in_force:
            if name_key(name) == name_key(rename.old):
                name = rename.new
        return name

    def last_for(self, name: str) -> Rename | None:
        """The latest that bears on this player. Undone in that order, each restores what was before it."""
        return next((each for each in reversed(self.in_force) if name_key(each.new) == name_key(name)), None)


def load_renames() -> Renames:
    path, choices = _path(), []
    try:
        lines = system.patiently(path.read_bytes).splitlines()
    except (FileNotFoundError, NotADirectoryError):
        lines = []
    except OSError as error:
        raise SaveError(f"{path}: cannot be read: {cause(error)}") from None
    for line in lines:
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            choices.append(msgspec.json.decode(line, type=Rename))
    return Renames(choices)


def keep(rename: Rename) -> None:
    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with system.patiently(lambda: path.open("ab", buffering=0)) as file:
            # The break comes first, so that a line that was cut short cannot spoil this one.
            file.write(b"\n" + msgspec.json.encode(rename))
            system.sync(file.fileno())
    except OSError as error:
        raise SaveError(f"{path}: cannot be written: {cause(error)}") from None


def undo(rename: Rename) -> None:
    keep(Rename(rename.old, rename.new, undone=True))


def _path() -> Path:
    return home() / "renames.jsonl"
