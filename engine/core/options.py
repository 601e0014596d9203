"""The choices that are made before the deal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from engine.core.words import listed, plain, quoted
from engine.errors import UnreadableError

Options: TypeAlias = Mapping[str, str]

RANDOM = "random"
"""An option's value that asks for one of its other choices, by lot."""


class OptionFile(NamedTuple):
    """For an option that people supply as a file. A game holds what the file said, never its path."""

    template: Path
    """What the option's default stands for."""
    read: Callable[[str], str]
    """From the file's text to the option's value. Raises UnreadableError."""
    others: Mapping[str, Path] = MappingProxyType({})
    """What each of its other choices stands for."""

    def bundled(self, choice: str) -> str:
        return self.read(self.others.get(choice, self.template).read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Option:
    """A choice made before the deal. It is a header in text, a flag, and a row of the new-game screen."""

    key: str
    label: str
    help: str
    choices: Mapping[str, str]
    """Values and their labels. The first is the default."""
    required: bool = False
    read_other: Callable[[str], str] | None = None
    """Reads a value that is allowed though it is not on offer."""
    file: OptionFile | None = None
    examples: tuple[str, ...] = ()
    """Of those other values, or of the file's text. Every game is tested under each."""

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    @property
    def settled_choices(self) -> list[str]:
        return [value for value in self.choices if value != RANDOM]

    def choice_for(self, value: str) -> str:
        """The choice that stands for a game's value, or else that value."""
        named = {self.file.bundled(choice): choice for choice in self.choices} if self.file else {}
        return named.get(value, value)

    def read(self, text: str) -> str:
        value = plain(text)
        if value in self.settled_choices:
            return self.file.bundled(value) if self.file else value
        if self.read_other:
            return self.read_other(text)
        raise UnreadableError(f"{self.key} must be {listed(self.settled_choices)}, not {quoted(text)}")


SEATS_KEY = "seats"
SEAT_COUNT = Option(SEATS_KEY, "Players", "How many play.", {count: count for count in ("2", "3", "4")})
