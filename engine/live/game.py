"""The one object that takes a game's turns. Clients give it intents and the time; it asks nothing."""

from collections.abc import Callable, Collection, Iterable, Mapping
from math import inf
from types import MappingProxyType
from typing import Protocol, TypeAlias, assert_never

from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.errors import IllegalActionError
from engine.live import intents, takebacks
from engine.live.attention import Attention
from engine.live.bot import MISSING, Bot
from engine.live.bot_process import RunningBots
from engine.live.clock import LONGEST_GAP
from engine.live.computers import Computers
from engine.live.intents import Intent
from engine.live.live_reader import LiveReader
from engine.live.pauses import DRAW_IS_NEXT, WaitingAction, set_holding, standing_answer
from engine.live.seats import on_devices, same_person
from engine.live.views import LiveView, Question
from engine.live.worker import Worker
from engine.match.history import Position
from engine.match.match import Match
from engine.match.steps import read_action
from engine.match.tags import OPEN_HANDS, device_tag

Listener: TypeAlias = Callable[[Mapping[str, LiveView]], None]
"""It is given a view for each of its seats, whenever one of them changes."""


class Recording(Protocol):
    """The open save, which is on disk before any client is told of a change."""

    @property
    def paused_action(self) -> WaitingAction: ...

    @property
    def running_bots(self) -> RunningBots: ...

    def close(self) -> None:
        """This ends its bots too, unless it has been handed on."""


class LiveGame(LiveReader):
    def __init__(
        self,
        match: Match,
        worker: Worker | None,
        recording: Recording | None = None,
        bots: Collection[Bot] = (),
    ) -> None:
        """With no worker it is an exercise: no computer thinks, no clock runs, and any seat takes intents."""
        self._running_bots = recording.running_bots if recording else RunningBots()
        kept = recording.paused_action if recording else None
        super().__init__(match, worker, kept, bots, self._running_bots)
        self._recording = recording
        self._earliest = match.history.root if worker else match.history.current
        self._now: float | None = None
        self._closed = False
        self._sent: dict[Listener, Mapping[str, LiveView]] = {}
        self._moved()
        self._end_if_time_is_up()

    def subscribe(self, seats: Iterable[str], listener: Listener) -> Mapping[str, LiveView]:
        self._sent[listener] = {seat: self.view(seat) for seat in seats}
        return self._sent[listener]

    def unsubscribe(self, listener: Listener) -> None:
        self._sent.pop(listener, None)
        self._attention.pop(listener, None)

    def attend(self, listener: Listener, attention: Attention) -> None:
        self._attention[listener] = attention

    def pause_before_draws(self, wanted: bool) -> None:
        if wanted != self.pauses.before_draws:
            self.pauses.before_draws = wanted
            self._publish()

    def move_seat(self, seat: str, to_device: bool) -> None:
        """Or back to the host's screen. That is for the host to say, so it is no seat's intent."""
        _refuse(None if self.match.is_person(seat) else f"{self.match.name(seat)} is played by the computer")
        if to_device != (seat in on_devices(self.match)):
            self.match.set_tag(device_tag(seat), "yes" if to_device else "no")
            self._moved()
            self._publish()

    def forfeit_if_failed(self) -> None:
        """A bot's fault holds the game up until the host says this, or `restart_bot`, or reseats it."""
        if (fault := self.bots.fault) and (seat := self.match.to_move):
            _refuse(f"{self.match.name(seat)} cannot play: {fault.words}" if fault.kind == MISSING else None)
            if self.clock:
                self.clock.stop()
            self.match.forfeit(seat, fault.cause)
            self._moved()
            self._publish()

    def restart_bot(self) -> None:
        self.bots.restart(self.match.to_move or "")
        self._moved()
        self._publish()

    def play_out(self, stand_ins: Mapping[str, Callable[[Match], str]] = MappingProxyType({})) -> None:
        """To its end at once, and then closed. Each person's seat needs a function that chooses for it."""
        try:
            while seat := self.match.to_move:
                if seat in stand_ins:
                    self.take(seat, intents.Act(stand_ins[seat](self.match)))
                    continue
                self.tick(0)
                self.forfeit_if_failed()
                self.bots.wait()
        finally:
            self.close()
            self._running_bots.close(wait=True)

    def close(self) -> None:
        if self.computers:
            self.computers.thinker.forget()
        if self.clock:
            self.clock.stop()
        if self._recording:
            self._recording.close()
        else:
            self._running_bots.close()
        self._closed = True

    def take(self, seat: str, intent: Intent, revision: int | None = None) -> None:
        """Raises a ZeroDayError that says why, and then has changed nothing. `tick` first, for the clocks.

        A client that can fall behind gives the `revision` that it saw, so that nothing is done late or twice.
        """
        seat, intent = self.match.read_seat(seat), intents.checked(intent)
        _refuse("the game has been left" if self._closed else None)
        _refuse(None if revision in (None, self.revision) else "the game has moved on since then")
        if not self.match.is_person(seat) and self.computers:
            raise IllegalActionError(f"{self.match.name(seat)} is played by the computer")
        if self.paused and not isinstance(intent, intents.Pause):
            raise IllegalActionError("the game is paused")
        self._follow(seat, intent)
        self._publish()

    def tick(self, now: float) -> None:
        """Tell the time, in seconds from any start. What is due then happens, one action at most."""
        passed, self._now = 0 if self._now is None else now - self._now, now
        attention, before = self._everybody, (self.revision, self.paused)
        if self.clock:
            if passed > LONGEST_GAP:
                passed, self.paused = 0, bool(self.match.to_move and self.match.people)
            if self._clock_runs:
                self.clock.run(passed)
            else:
                self.clock.stop()
            self._end_if_time_is_up()
        if self._act_unasked(now, attention) or before != (self.revision, self.paused):
            self._publish()

    @property
    def now(self) -> float:
        """The time that it was last told."""
        return self._now or 0

    @property
    def rest(self) -> float:
        """The seconds that may pass from the last `tick` to the next, if no intent comes."""
        if self._now is None:
            return 0
        attention, now, rest = self._everybody, self._now, inf
        if self.computers and self._goes_on:
            rest = self.computers.rest(now, attention)
            if self.pauses.answer and not (attention.busy or self.computers.pending):
                rest = max(0, attention.settles_at - now)
        if self.clock and self.match.to_move and not self.paused:
            # A standing clock is looked at too, to notice the machine sleeping.
            rest = min(rest, self.clock.until_next_digit if self._clock_runs else LONGEST_GAP / 2)
        return rest

    def set_up(self, position: Position) -> None:
        """For an exercise: go to any position of its game."""
        self.match.make_main(position.number)
        self._moved()
        self._publish()

    def _follow(self, seat: str, intent: Intent) -> None:
        match = self.match
        match intent:
            case intents.Act(action):
                self._act(self._own(seat, action))
            case intents.Draw():
                self._draw(seat)
            case intents.Hold(on):
                _refuse(None if match.to_move else "the game is over")
                set_holding(match, seat, on)
                if on and seat == match.to_move and (answer := standing_answer(match, match.history.current)):
                    self._commit(answer)
            case intents.TakeBack():
                self._ask_to_take_back(seat)
            case intents.Consent(given):
                self._answer(seat, given)
            case intents.Redo():
                self._redo(seat)
            case intents.Unpick(action):
                self._unpick(self._own(seat, action))
            case intents.Pause(on):
                _refuse(None if self.clock and match.to_move else "no clock is running")
                self.paused = on
                if self.clock:
                    self.clock.stop()
            case intents.AskHint():
                _refuse(self._hint_refusal or (None if seat == match.to_move else "it is not your turn"))
                self._computers().thinker.ask()
            case intents.OpenHands():
                _refuse(None if match.game.cooperative else "rivals cannot open their hands")
                _refuse("the hands are open already" if match.hands_opened else None)
                match.set_tag(OPEN_HANDS, "yes")
                self._moved()
            case _ if isinstance(intent, intents.Speech):
                self._computers().hear(seat, intent)
            case _:
                assert_never(intent)

    def _computers(self) -> Computers:
        if self.computers is None:
            raise IllegalActionError("the computer takes no part in an exercise")
        return self.computers

    def _own(self, seat: str, action: str) -> Event:
        event = read_action(self.match.game, action, seat)
        _refuse(None if event.actor == seat else f"{self.match.name(seat)} cannot act for {event.actor}")
        return event

    def _act(self, event: Event) -> None:
        _refuse(DRAW_IS_NEXT if self.pauses.ahead else self.match.game.refusal(self.match.state, event))
        if self.match.to_move and self.pauses.delay(event):
            self._moved(played=True)
        else:
            self._commit(event)

    def _commit(self, event: Event) -> None:
        self.match.play(event)
        self._moved(played=True, foreseen=self.pauses.drop())

    def _unpick(self, pick: Event) -> None:
        """It needs nobody's consent, so it is only for what nobody else has seen or answered."""
        unseen = self.match.game.view_event(pick, ONLOOKER) != pick and pick.actor == self.match.to_move
        _refuse(None if unseen and not self.pauses.ahead else "that pick can no longer be taken back")
        takebacks.unpick(self.match, pick, self._earliest)
        self._moved()

    def _draw(self, seat: str) -> None:
        _refuse(None if same_person(self.match, seat, self.pauses.draws_next) else "you have no draw to make")
        if ahead := self.pauses.ahead:
            self._commit(ahead.action)
        else:
            self.pauses.release()

    def _ask_to_take_back(self, asker: str) -> None:
        offer = takebacks.undo_offer(self.match, self.pauses.ahead)
        _refuse("a takeback has been asked for already" if self._question else offer.refusal)
        self._wait_for(asker, takebacks.must_agree(self.match, asker, offer.seat or asker))

    def _answer(self, seat: str, given: bool) -> None:
        question = self._question
        concerned = (question.asker, *question.waiting_for) if question else ()
        if question is None or not any(same_person(self.match, seat, each) for each in concerned):
            raise IllegalActionError("you have not been asked about a takeback")
        self._question = None
        if given:
            others = tuple(each for each in question.waiting_for if not same_person(self.match, seat, each))
            self._wait_for(question.asker, others)

    def _wait_for(self, asker: str, others: tuple[str, ...]) -> None:
        if others:
            self._question = Question(asker, others)
        elif self.pauses.drop():
            self._moved()
        else:
            if self.clock:
                self.clock.stop()  # So that what was spent here stays spent, if play comes back.
            takebacks.undo(self.match, asker)
            self._moved(undone=True)

    def _redo(self, seat: str) -> None:
        offer = takebacks.redo_offer(self.match, self.pauses.ahead)
        _refuse(offer.refusal)
        _refuse(
            None if same_person(self.match, seat, offer.seat or seat) else "that action is not yours to redo"
        )
        takebacks.redo(self.match)
        self._moved(played=True)

    def _moved(self, *, played: bool = False, foreseen: bool = False, undone: bool = False) -> None:
        self.revision += 1
        self._played, self._foreseen, self._question = played, foreseen, None
        if self.clock:
            self.clock.follow()
        self.pauses.follow(undone=undone)
        if self.computers:
            self.computers.follow(played=played)

    @property
    def _goes_on(self) -> bool:
        """Whether computers and standing answers may act."""
        return not (self.paused or self._question or self.pauses.draws_next or self.bots.fault)

    def _act_unasked(self, now: float, attention: Attention) -> bool:
        """Whether there is anything new to tell."""
        computers = self.computers
        if not (computers and self._goes_on):
            return False
        news = computers.think(now, attention if self._attention else None)
        if advice := computers.ready(now, attention):
            if not computers.propose(advice):
                self._commit(advice.action)
                computers.thinker.talk.note(advice)
            return True
        settled = now >= attention.settles_at and not attention.busy
        if settled and not computers.pending and (answer := self.pauses.answer):
            self._commit(answer)
        return news

    def _end_if_time_is_up(self) -> None:
        if resignation := self.clock and self.clock.fall():
            self.paused = False
            self._commit(resignation)

    def _publish(self) -> None:
        for listener, sent in list(self._sent.items()):
            views = {seat: self.view(seat) for seat in sent}
            if views != sent and listener in self._sent:
                self._sent[listener] = views
                listener(views)


def _refuse(reason: str | None) -> None:
    if reason:
        raise IllegalActionError(reason)
