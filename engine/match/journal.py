"""The things that can be done to a match. Its journal lists them, and a log has one record for each."""

from typing import TypeAlias

from engine.core.events import Event
from engine.core.values import Value


class Acted(Value):
    event: Event


class Rolled(Value):
    """A chance event that the action before it called for."""

    event: Event


class Undid(Value):
    pass


class Redid(Value):
    pass


class WentTo(Value):
    """Play goes on from another position, in a variation."""

    position: int


class MadeMain(Value):
    position: int


class Tagged(Value):
    key: str
    value: str


Edit: TypeAlias = Undid | Redid | WentTo | MadeMain | Tagged
"""What the rules have no say in."""
Entry: TypeAlias = Acted | Rolled | Edit
