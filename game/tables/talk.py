"""What a table is told of the talk between people and their computer teammates, and how it answers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from engine.ai.brain import Advice
from engine.ai.talk import Request
from engine.core.events import Event


class Proposal(NamedTuple):
    person: str
    """Who must agree."""
    steps: tuple[Event, ...]
    """One action, or a run of them that is all the same favour, such as a pawn's journey."""
    why: str
    since: float
    """When it was put."""


class Ask(NamedTuple):
    asker: str
    request: Request


class Talk(Protocol):
    """Nothing in it is secret from whoever the table is being shown to."""

    @property
    def proposal(self) -> Proposal | None: ...

    @property
    def plan(self) -> Sequence[Event]:
        """What the computer whose turn it is has still to do, as far as it may say."""

    @property
    def asks(self) -> Sequence[Ask]:
        """What the computers would like of people."""

    @property
    def aside(self) -> Advice | None:
        """The action that led here, if a computer took it out of turn and may say why."""

    @property
    def requests(self) -> Sequence[Request]:
        """What people have asked of the computers."""

    def agree(self) -> None: ...

    def decline(self) -> None: ...

    def always_agrees(self, person: str) -> bool: ...

    def agree_always(self, person: str, always: bool) -> None: ...

    def request(self, request: Request) -> None:
        """In place of any other of its kind to that seat."""

    def withdraw(self, request: Request) -> None: ...
