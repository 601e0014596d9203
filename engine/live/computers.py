"""When a computer seat acts: at a pace that people can follow, and never before a person's agreement."""

from collections.abc import Iterable
from math import inf

from engine.ai.advice import write_request
from engine.ai.brain import Advice
from engine.ai.talk import Request
from engine.core.events import Event
from engine.errors import IllegalActionError
from engine.live.attention import Attention
from engine.live.bot_seats import BotSeats
from engine.live.intents import Agree, AgreeAlways, Decline, MakeRequest, Speech, WithdrawRequest
from engine.live.seats import shared_view
from engine.live.thinker import Thinker
from engine.live.views import Proposal, Talk
from engine.live.worker import Worker
from engine.match.match import Match

_TIME_TO_READ_A_PLAN, _TIME_TO_HELP = 1.5, 6.0
_BETWEEN_LOOKS = 1 / 60
"""At a computer that thinks in another process, which cannot wake the game."""


class Computers:
    def __init__(self, match: Match, worker: Worker, bots: BotSeats) -> None:
        self.thinker = Thinker(match, worker, bots)
        self._match, self._talk = match, self.thinker.talk
        self._asked: str | None = None
        """The person to whom the action that is due has been proposed."""
        self._teammates_unasked = False
        self._read_by = -inf

    def follow(self, *, played: bool) -> None:
        """Call this whenever the position changes, which it does by an action that is `played` or by undo."""
        history = self._match.history
        if played and self._asked and (advice := self.thinker.due()):
            # To play on is an answer too, or the question would come back after every action.
            self._talk.decline(advice.action)
        self._talk.follow()
        self._think_again()
        # An Event played here would bury what a person may want to redo.
        undone = history.latest(history.current)
        self._teammates_unasked = undone is None or (played and undone.action.actor in self._talk.teammates)

    @property
    def pending(self) -> bool:
        """Whether a computer has still to think, to act or to be answered in this position."""
        thinker = self.thinker
        return self._teammates_unasked or thinker.computers_turn or thinker.thinking or bool(thinker.due())

    def rest(self, now: float, attention: Attention) -> float:
        """The seconds until `think` or `ready` has more to do."""
        if self.thinker.awaits_a_bot or (self.thinker.thinking and self.thinker.worker.busy):
            return _BETWEEN_LOOKS
        if self.thinker.thinking or not self.thinker.due():
            return 0 if self.pending else inf
        return inf if self._asked or attention.busy else max(0, self._acts_at(attention) - now)

    def think(self, now: float, attention: Attention | None) -> bool:
        """Whether there is anything new. With no attention, nobody is following."""
        if self._teammates_unasked:
            self._teammates_unasked = False
            self.thinker.ask_teammates()
        if not self.thinker.listen():
            return False
        if attention:
            self._read_by = max(now, attention.settles_at) + self._time_to_listen()
        return True

    def ready(self, now: float, attention: Attention) -> Advice | None:
        """The action that is due, once people have caught up."""
        waits = self._asked or attention.busy or now < self._acts_at(attention)
        return None if waits else self.thinker.due()

    def propose(self, advice: Advice) -> bool:
        """Whether it has been put to a person, who must agree first."""
        self._asked = self._talk.must_ask(advice.action)
        return self._asked is not None

    def hear(self, seat: str, speech: Speech) -> None:
        talk = self._talk
        if not talk.teammates:
            raise IllegalActionError("there is no computer teammate in this game")
        if self._match.to_move is None:
            raise IllegalActionError("the game is over")
        match speech:
            case Agree(steps):
                talk.agree(self._proposed(seat, steps))
                self._asked = None
            case Decline(steps):
                talk.decline(self._proposed(seat, steps)[0])
                self._think_again()
            case AgreeAlways(on):
                talk.agree_always(seat, on)
                self._asked = None if on and seat == self._asked else self._asked
            case MakeRequest(written):
                talk.request(_among(talk.open_requests(seat), written, "that cannot be asked now"))
                self._think_again()
            case WithdrawRequest(written):
                talk.withdraw(_among(talk.requests, written, "no such request is standing"))
                self._think_again()

    def _proposed(self, seat: str, lines: tuple[str, ...]) -> tuple[Event, ...]:
        """The steps that an answer names, which must begin the proposal that is before this seat."""
        advice = self.thinker.due()
        if advice is None or seat != self._asked:
            raise IllegalActionError("nothing has been proposed to you")
        steps = self._talk.steps_proposed(advice)[: len(lines)]
        if not lines or lines != tuple(step.line for step in steps):
            raise IllegalActionError("that is not what is proposed")
        return steps

    def talk(self, viewer: str) -> Talk | None:
        """As much of it as the viewer may hear."""
        talk, due, before = self._talk, self.thinker.due(), self._match.history.current.parent
        if not talk.teammates:
            return None
        proposal = None
        if self._asked and due:
            told = talk.aloud(due, viewer, proposed=True)
            proposal = Proposal(self._asked, tuple(step.line for step in talk.steps_proposed(told)), told.why)
        said = talk.last_said
        out_of_turn = said and before and before.state.mover != said.action.actor
        return Talk(
            proposal=proposal,
            plan=self._plan(viewer),
            asks=tuple((asker, write_request(request)) for asker, request in talk.asks(viewer, due)),
            aside=talk.aloud(said, viewer).why if said and out_of_turn else "",
            requests=tuple(map(write_request, talk.requests)),
            always_agree=tuple(filter(talk.always_agrees, self._match.people)),
            stopped=bool(self.thinker.bots.fault),
        )

    def _plan(self, viewer: str) -> tuple[str, ...]:
        if not self.thinker.computers_turn:
            return ()
        advice = self.thinker.advice
        steps = self._talk.aloud(advice, viewer).plan if advice else self._talk.plan_left(viewer)
        return tuple(step.line for step in steps)

    def _acts_at(self, attention: Attention) -> float:
        return max(attention.settles_at + attention.reading_time, self._read_by)

    def _time_to_listen(self) -> float:
        """Only for what it did not say before its last action."""
        talk, listener = self._talk, shared_view(self._match)
        if not talk.teammates:
            return 0
        said, asks = talk.last_said, talk.asks(listener, self.thinker.due())
        if any(request.urgent and not (said and request in said.asks) for _, request in asks):
            return _TIME_TO_HELP
        is_new = len(self._plan(listener)) > 1 and not talk.plan_left(listener)
        return _TIME_TO_READ_A_PLAN if is_new else 0

    def _think_again(self) -> None:
        self._asked, self._teammates_unasked, self._read_by = None, True, -inf
        self.thinker.forget()
        self.thinker.bots.follow()


def _among(requests: Iterable[Request], written: object, refusal: str) -> Request:
    """What a client sends only picks a request, so nothing ill-formed can reach a computer."""
    for request in requests:
        if write_request(request) == written:
            return request
    raise IllegalActionError(refusal)
