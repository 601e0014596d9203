"""Everything that happens in a game is an event, whose form gives its notation.

In a form such as `grant PLACE [from ORIGIN]`, a word in capitals is a field of the event, `[...]` may be
left out, and `CARDS...` is a tuple.
"""

import re
from functools import cache
from typing import ClassVar, NamedTuple

from engine.core.values import Value

SECRET = "?"
"""How notation writes a word that its reader may not know."""

_PART = re.compile(r"(\[?)((?:[a-z]+ )*)([A-Z_]+)(\.\.\.)?")


class Part(NamedTuple):
    optional: bool
    keywords: list[str]
    field: str
    many: bool


class Event(Value, cache_hash=True):
    """A player's action, whose form starts with its verb, or an outcome of chance, whose form has none."""

    actor: str
    """The player, or for chance the thing that is shuffled."""

    form: ClassVar[str]
    chance: ClassVar[str | None] = None
    """The actor of a chance event, which serves as its verb too."""
    verb: ClassVar[str]
    parts: ClassVar[list[Part]]

    def __init_subclass__(cls) -> None:
        if "form" in vars(cls):
            cls.verb, _, rest = (cls.chance, "", cls.form) if cls.chance else cls.form.partition(" ")
            cls.parts = [
                Part(bool(optional), keywords.split(), field.lower(), bool(many))
                for optional, keywords, field, many in _PART.findall(rest)
            ]

    def __str__(self) -> str:
        return notation(self)

    @property
    def line(self) -> str:
        return f"{self.actor}: {notation(self)}"

    def word(self, field: str, value: object) -> str:
        """How a field's value is written."""
        return str(value)


def notation(event: Event) -> str:
    """Without the actor."""
    words = [] if event.chance else [event.verb]
    for _, keywords, field, many in event.parts:
        if (value := getattr(event, field)) is not None:
            words += keywords
            words += [event.word(field, item) for item in (value if many else [value])]
    return " ".join(words)


action_notation = cache(notation)
"""For listed actions, which are few enough to remember for good, and are asked for very often."""
