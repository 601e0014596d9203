"""Notation that follows from a form such as `grant PLACE [from ORIGIN]`, for both writing and reading.

A word in capitals is a field of the event, `[...]` may be left out, and `CARDS...` is a tuple.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, Self

from engine.core.game import Event
from engine.core.words import listed, quoted
from engine.errors import UnreadableError
from engine.storage.text import misread_action, refuse_secrets, unknown_actor

_PART = re.compile(r"(\[?)((?:[a-z]+ )*)([A-Z_]+)(\.\.\.)?")
_LONGEST_NAME = 4
_LONGEST_LIST = 100
_MOST_NAMED = 8


class _Part(NamedTuple):
    optional: bool
    keywords: list[str]
    field: str
    many: bool


@dataclass(frozen=True)
class Phrase(Event):
    """An event with a form. An action's form starts with its verb; a chance event's has none."""

    form: ClassVar[str]
    chance: ClassVar[str | None] = None
    """The actor of a chance event."""
    parts: ClassVar[list[_Part]]

    def __init_subclass__(cls) -> None:
        cls.of = cache(cls)  # type: ignore[method-assign]
        if "form" in vars(cls):
            cls.verb, _, rest = (cls.chance, "", cls.form) if cls.chance else cls.form.partition(" ")
            cls.parts = [
                _Part(bool(optional), keywords.split(), field.lower(), bool(many))
                for optional, keywords, field, many in _PART.findall(rest)
            ]

    @classmethod
    def of(cls, *values: Any) -> Self:
        """The same object for the same values, which is much quicker than a new one."""
        return cls(*values)

    def __str__(self) -> str:
        return self.masking()

    def masking(self, *secrets: str) -> str:
        """The notation, with `?` for each word of these fields."""
        words = [] if self.chance else [self.verb]
        for _, keywords, field, many in self.parts:
            if (value := getattr(self, field)) is not None:
                words += keywords
                words += ["?" if field in secrets else str(item) for item in (value if many else [value])]
        return " ".join(words)


def phrases_in(module: ModuleType) -> list[type[Phrase]]:
    found = vars(module).values()
    return [
        kind for kind in found if isinstance(kind, type) and issubclass(kind, Phrase) and "form" in vars(kind)
    ]


class Vocabulary:
    """The values that a field can have. People may type a name with spaces for its hyphens."""

    def __init__(
        self, meaning: str, values: Iterable[object], aliases: Mapping[str, object] | None = None
    ) -> None:
        self.meaning = meaning
        self.values = {str(value): value for value in values}
        self._spellings = {**self.values, **(aliases or {})}

    def take(self, words: list[str]) -> object:
        """Read one value off the front of the words."""
        for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
            if (name := "-".join(words[:length])) in self._spellings:
                del words[:length]
                return self._spellings[name]
        from difflib import get_close_matches

        advice = f": use {listed(self.values)}" if len(self.values) <= _MOST_NAMED else ""
        if not advice and (close := get_close_matches(words[0][:40], self.values, 1)):
            advice = f"; did you mean '{close[0]}'?"
        raise UnreadableError(f"{quoted(words[0])} is not {self.meaning}{advice}")


def typed_words(text: str) -> list[str]:
    """Without punctuation or accents: 'st. petersburg, são paulo' has four."""
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return re.sub("[,;.]", " ", "".join(letters)).split()


class Grammar:
    def __init__(
        self, players: Sequence[str], kinds: Sequence[type[Phrase]], fields: Mapping[str, Vocabulary]
    ) -> None:
        self.players = tuple(players)
        self._chance = {kind.chance: kind for kind in kinds if kind.chance}
        self._actions = {kind.verb: kind for kind in kinds if not kind.chance}
        self._fields = fields
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def _parse(self, line: str) -> Event:
        actor, _, text = line.partition(":")
        words = typed_words(text)
        if actor not in self._chance and actor not in self.players:
            raise unknown_actor(actor, (*self.players, *self._chance))
        refuse_secrets(words)
        if len(words) > _LONGEST_NAME * _LONGEST_LIST:
            raise UnreadableError(f"this line has {len(words)} words, more than any event")
        if kind := self._chance.get(actor):
            if (values := self._fill(kind, words[:])) is None:
                raise UnreadableError(f"{quoted(text.strip())} should have the form '{kind.form}'")
            return kind(actor, *values)
        if (verb := "-".join(words[:2])) in self._actions:
            words[:2] = [verb]
        kind = self._actions.get(words[0]) if words else None
        if kind is None or (values := self._fill(kind, words[1:])) is None:
            raise misread_action(words, tuple(kind.form for kind in self._actions.values()))
        return kind(actor, *values)

    def _fill(self, kind: type[Phrase], words: list[str]) -> list[object] | None:
        values: list[object] = []
        for optional, keywords, field, many in kind.parts:
            if len(words) <= len(keywords) or words[: len(keywords)] != keywords:
                if not optional:
                    return None
                values.append(None)
                continue
            del words[: len(keywords)]
            items = [self._fields[field].take(words)]
            while many and words:
                items.append(self._fields[field].take(words))
            values.append(tuple(items) if many else items[0])
        return None if words else values
