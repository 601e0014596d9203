"""Players who were renamed or merged. The saves keep the names that were typed, and are read through this."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from engine.core.words import name_key
from game.library.line_file import add_line, read_lines
from game.library.paths import home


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
    return Renames(read_lines(_path(), Rename))


def keep(rename: Rename) -> None:
    add_line(_path(), rename)


def undo(rename: Rename) -> None:
    keep(Rename(rename.old, rename.new, undone=True))


def _path() -> Path:
    return home() / "renames.jsonl"
