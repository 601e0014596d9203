"""When the computer acts: at a pace that people can follow, and never before a person's agreement."""

from collections.abc import Sequence
from math import inf
from typing import Any, Protocol

from engine.ai.brain import Advice
from engine.ai.talk import Request
from engine.core.events import Event
from game.play.computer_and_hints import Thinker
from game.play.hot_seat import HotSeat
from game.screens.layer import Program
from game.tables.table import Table
from game.tables.talk import Ask, Proposal

_TIME_TO_READ_A_PLAN, _TIME_TO_HELP = 1.5, 6.0


class Seated(Protocol):
    app: Program
    hot_seat: HotSeat
    table: Table[Any]
    thinker: Thinker

    def commit(self, event: Event) -> None: ...


class ComputerSeats:
    """It is also the table's `Talk`."""

    def __init__(self, screen: Seated) -> None:
        self._screen = screen
        self._app = screen.app
        self._thinker = screen.thinker
        self._match = screen.thinker.match
        self._talk = screen.thinker.talk
        self._put: Proposal | None = None
        self._canvass_due = False
        self._read_by = -inf

    def follow(self, *, played: bool) -> None:
        """Call this whenever the position changes, which it does by an action that is `played` or by undo."""
        history = self._match.history
        if self._put and played:
            # To play on is an answer too, or the question would come back after every action.
            self._talk.decline(self._put.steps[0])
        self._talk.follow()
        self._think_again()
        # An Event played here would bury what a person may want to redo.
        undone = history.latest(history.current)
        self._canvass_due = undone is None or (played and undone.action.actor in self._talk.teammates)

    @property
    def at_work(self) -> bool:
        """Whether `update` has more to do before anybody acts."""
        thinker = self._thinker
        if thinker.due():
            return thinker.thinking or not (self._put or self._must_wait)
        return self.have_the_floor

    @property
    def have_the_floor(self) -> bool:
        """Whether a computer has still to think, to act or to be answered in this position."""
        thinker = self._thinker
        return self._canvass_due or thinker.computers_turn or thinker.thinking or bool(thinker.due())

    def update(self) -> None:
        screen, thinker, now = self._screen, self._thinker, self._app.now
        if self._canvass_due:
            self._canvass_due = False
            thinker.canvass()
        if thinker.listen():
            self._app.refresh()
            self._read_by = max(now, screen.table.settles_at) + self._time_to_listen
        advice = thinker.due()
        if (
            advice is None
            or self._put
            or self._must_wait
            or now < screen.table.settles_at + screen.table.reading_time
        ):
            return
        if now < self._read_by:
            return
        if person := self._talk.must_ask(advice.action):
            told = self._talk.aloud(advice, screen.hot_seat.viewer, proposed=True)
            self._put = Proposal(person, self._talk.steps_proposed(told), told.why, now)
            self._app.input.focus = "agree"
            self._app.sound("tap")
            self._app.refresh()
        else:
            screen.commit(advice.action)
            self._talk.note(advice)

    @property
    def _time_to_listen(self) -> float:
        """Only for what it did not say before its last action."""
        said = self._talk.last_said
        if any(request.urgent and not (said and request in said.asks) for _, request in self.asks):
            return _TIME_TO_HELP
        is_new = len(self.plan) > 1 and not self._talk.plan_left(self._screen.hot_seat.viewer)
        return _TIME_TO_READ_A_PLAN if is_new else 0

    @property
    def _must_wait(self) -> bool:
        """A person is in the middle of something."""
        screen = self._screen
        return bool(screen.table.busy or screen.hot_seat.guest or screen.hot_seat.curtained_for)

    def _think_again(self) -> None:
        self._put, self._canvass_due, self._read_by = None, True, -inf
        self._thinker.forget()

    def viewer_changed(self) -> None:
        """What was fit for one person to hear is put again in words for the next."""
        self._put = None

    @property
    def proposal(self) -> Proposal | None:
        return self._put

    @property
    def plan(self) -> Sequence[Event]:
        viewer, advice = self._screen.hot_seat.viewer, self._thinker.advice
        if not self._thinker.computers_turn:
            return ()
        return self._talk.aloud(advice, viewer).plan if advice else self._talk.plan_left(viewer)

    @property
    def asks(self) -> Sequence[Ask]:
        return list(self._talk.asks(self._screen.hot_seat.viewer, self._thinker.due()))

    @property
    def aside(self) -> Advice | None:
        said, before = self._talk.last_said, self._match.history.current.parent
        if said is None or before is None or before.state.mover == said.action.actor:
            return None
        told = self._talk.aloud(said, self._screen.hot_seat.viewer)
        return told if told.why else None

    @property
    def requests(self) -> Sequence[Request]:
        return self._talk.requests

    def agree(self) -> None:
        if self._put:
            self._talk.agree(self._put.steps)
            self._put = None

    def decline(self) -> None:
        if self._put:
            self._talk.decline(self._put.steps[0])
            self._think_again()

    def always_agrees(self, person: str) -> bool:
        return self._talk.always_agrees(person)

    def agree_always(self, person: str, always: bool) -> None:
        self._talk.agree_always(person, always)
        self._put = None

    def request(self, request: Request) -> None:
        self._talk.request(request)
        self._think_again()

    def withdraw(self, request: Request) -> None:
        self._talk.requests.remove(request)
        self._think_again()
