"""What a table is told of the talk between people and their computer teammates, and how it answers."""

from collections.abc import Callable, Container
from typing import NamedTuple

from engine.ai.advice import read_request, write_request
from engine.ai.talk import Request
from engine.core.events import Event
from engine.core.game import AnyGame
from engine.live import intents, views


class Proposal(NamedTuple):
    person: str
    steps: tuple[Event, ...]
    why: str
    since: float
    """When it came into sight."""


class Ask(NamedTuple):
    asker: str
    request: Request


class Talk:
    """A seat's view of it, in events and requests. It is read anew each time, for a sheet that stays open."""

    def __init__(
        self,
        game: AnyGame,
        heard: Callable[[], views.Talk],
        say: Callable[[str | None, intents.Speech], object],
        since: Callable[[], float],
        elsewhere: Container[str] = (),
    ) -> None:
        """`say` is given the speaker, or None where any person will do."""
        self._game, self._heard, self._say, self._since = game, heard, say, since
        self.elsewhere = elsewhere
        """The people who answer at another screen."""

    @property
    def proposal(self) -> Proposal | None:
        if (put := self._heard().proposal) is None:
            return None
        return Proposal(put.person, tuple(map(self._game.parse, put.steps)), put.why, self._since())

    @property
    def plan(self) -> list[Event]:
        return list(map(self._game.parse, self._heard().plan))

    @property
    def asks(self) -> list[Ask]:
        return [Ask(asker, read_request(self._game, request)) for asker, request in self._heard().asks]

    @property
    def stopped(self) -> bool:
        return self._heard().stopped

    @property
    def aside(self) -> str:
        return self._heard().aside

    @property
    def requests(self) -> list[Request]:
        return [read_request(self._game, request) for request in self._heard().requests]

    def always_agrees(self, person: str) -> bool:
        return person in self._heard().always_agree

    def agree(self) -> None:
        if put := self._heard().proposal:
            self._say(put.person, intents.Agree(put.steps))

    def decline(self) -> None:
        if put := self._heard().proposal:
            self._say(put.person, intents.Decline(put.steps))

    def agree_always(self, person: str, always: bool) -> None:
        self._say(person, intents.AgreeAlways(always))

    def request(self, request: Request) -> None:
        self._say(None, intents.MakeRequest(write_request(request)))

    def withdraw(self, request: Request) -> None:
        self._say(None, intents.WithdrawRequest(write_request(request)))
