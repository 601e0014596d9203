"""Reading a line of notation, by the forms of a game's events."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from engine.core.events import SECRET, Event
from engine.core.words import listed, quoted
from engine.errors import UnreadableError

_LONGEST_NAME = 4
_LONGEST_LIST = 100
_MOST_NAMED = 8
_HIDDEN = "'?' hides a secret: this is one player's view of a game, which cannot be replayed"
_PUNCTUATION = re.compile(r"[,;.°]|(?<=\d) ?deg(?:rees)?\b|\b0+(?=\d)")
"""With the unit after an angle, and the zeros before a number."""


class Vocabulary:
    """The values that a field can have. People may type a name with spaces for its hyphens."""

    def __init__(
        self,
        meaning: str,
        values: Iterable[object] = (),
        aliases: Mapping[str, object] | None = None,
        advice: str = "",
    ) -> None:
        self._meaning, self._advice = meaning, advice
        self._names = {str(value): value for value in values}
        self._spellings = {**self._names, **(aliases or {})}
        self._longest = max(name.strip("-").count("-") + 1 for name in self._spellings)

    @property
    def values(self) -> Iterable[object]:
        return dict.fromkeys(self._spellings.values())

    def take(self, words: list[str]) -> object:
        """Read one value off the front of the words."""
        if words[0] == SECRET:
            raise UnreadableError(_HIDDEN)
        for length in range(min(self._longest, len(words)), 0, -1):
            if (name := "-".join(words[:length])) in self._spellings:
                del words[:length]
                return self._spellings[name]
        raise UnreadableError(f"{quoted(words[0])} is not {self._meaning}{self._help_with(words[0])}")

    def _help_with(self, word: str) -> str:
        from difflib import get_close_matches

        if self._advice:
            return f": {self._advice}"
        if len(self._names) <= _MOST_NAMED:
            return f": use {listed(self._names)}"
        close = get_close_matches(word[:40], self._names, 1)
        return f"; did you mean '{close[0]}'?" if close else ""


def typed_words(text: str) -> list[str]:
    """Without punctuation or accents: 'st. petersburg, são paulo' has four."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return _PUNCTUATION.sub(" ", text).split()


class Grammar:
    def __init__(
        self, players: Sequence[str], kinds: Sequence[type[Event]], fields: Mapping[str, Vocabulary]
    ) -> None:
        self.players = tuple(players)
        self._chance = {kind.chance: kind for kind in kinds if kind.chance}
        self._actions = {kind.verb: kind for kind in kinds if not kind.chance}
        self._fields = fields
        self.parse = lru_cache(maxsize=4096)(self._parse)

    def _parse(self, line: str) -> Event:
        """Read `actor: action`, in lower case with single spaces."""
        actor, _, text = line.partition(":")
        words = typed_words(text)
        if actor not in self._chance and actor not in self.players:
            known = listed((*self.players, *self._chance))
            raise UnreadableError(f"{quoted(actor)} is no header that we know, and is not {known}")
        if SECRET in words[:1]:
            raise UnreadableError(_HIDDEN)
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
            raise self._misread(kind, words)
        return kind(actor, *values)

    def _misread(self, kind: type[Event] | None, words: list[str]) -> UnreadableError:
        if kind:
            return UnreadableError(f"{quoted(' '.join(words))} should have the form '{kind.form}'")
        what = f"{quoted(words[0])} is not an action" if words else "the action is missing"
        return UnreadableError(f"{what}: use {listed(self._actions)}")

    def _fill(self, kind: type[Event], words: list[str]) -> list[object] | None:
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
