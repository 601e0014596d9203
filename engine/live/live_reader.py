"""All that can be asked of a live game: how it stands, and what each seat may be told of that."""

from collections.abc import Collection, Hashable

from engine.core.game import ONLOOKER
from engine.live import takebacks
from engine.live.attention import Attention, of_everybody
from engine.live.bot import Bot
from engine.live.bot_process import RunningBots
from engine.live.bot_seats import BotSeats
from engine.live.clock import RunningClock
from engine.live.computers import Computers
from engine.live.pauses import DRAW_IS_NEXT, Pauses, WaitingAction, holds
from engine.live.views import Hint, LiveView, Question
from engine.live.worker import Worker
from engine.match.clock import clocks_of
from engine.match.history import Position
from engine.match.match import Match


class LiveReader:
    """The half of `LiveGame` that takes no turns."""

    def __init__(
        self,
        match: Match,
        worker: Worker | None,
        kept: WaitingAction | None,
        bots: Collection[Bot],
        running: RunningBots,
    ) -> None:
        self.match = match
        self.pauses = Pauses(match, kept)
        self.bots = BotSeats(match, bots, running, self.view)
        self.computers = Computers(match, worker, self.bots) if worker else None
        clocks = clocks_of(match) if worker and not match.studying else None
        self.clock = RunningClock(match, clocks) if clocks else None
        self.revision = len(match.history.positions)
        self.paused = bool(self.clock and self.clock.resumed and match.to_move and match.people)
        """A game that was left starts so, since its players may not be ready."""
        self._question: Question | None = None
        self._played = self._foreseen = False
        self._attention: dict[Hashable, Attention] = {}
        self._lines: dict[tuple[str, Position], tuple[str, ...]] = {}

    @property
    def position(self) -> Position:
        """The one on the table, which in the pause before a draw is ahead of the log."""
        return self.pauses.ahead or self.match.history.current

    def view(self, seat: str = ONLOOKER) -> LiveView:
        match, ahead = self.match, self.pauses.ahead
        seat = seat if seat == ONLOOKER else match.read_seat(seat)
        return LiveView(
            game=match.game.name,
            seat=seat,
            revision=self.revision,
            played=self._played,
            foreseen=self._foreseen,
            position=match.seen_as_json(self.position, seat) | ({"legal": []} if ahead else {}),
            history=tuple(line for each in self.position.line() for line in self._told(each, seat)),
            takebacks=tuple(takebacks.takebacks(match, seat)),
            waiting=self._waiting,
            draws_next=self.pauses.draws_next,
            holding=tuple(player for player in match.players if holds(match, player)),
            passing=bool(self.computers and self.pauses.answer),
            undo=takebacks.undo_offer(match, ahead),
            redo=takebacks.redo_offer(match, ahead),
            question=self._question,
            paused=self.paused,
            clocks=self.clock.left if self.clock else (),
            clock_runs=self._clock_runs,
            hint=self._hint if seat == match.to_move else None,
            hint_refusal=self._hint_refusal,
            talk=self.computers.talk(seat) if self.computers else None,
        )

    @property
    def _everybody(self) -> Attention:
        return of_everybody(self._attention.values())

    @property
    def _clock_runs(self) -> bool:
        if not (self.clock and self.match.to_move) or self.paused or self._question or self._everybody.away:
            return False
        # Once a computer has chosen, it waits only so that people can follow.
        return not (self.bots.fault or (self.computers and self.computers.thinker.due()))

    @property
    def _waiting(self) -> str | None:
        mover = self.match.to_move
        if mover is None:
            return "the game is over"
        by_a_person = self.match.is_person(mover)
        if self.pauses.ahead or (self.pauses.draws_next and not by_a_person):
            return DRAW_IS_NEXT
        if self.computers and self.bots.fault:
            return f"{self.match.name(mover)} has stopped"
        return None if by_a_person else f"{self.match.name(mover)} is thinking…"

    @property
    def _hint_refusal(self) -> str | None:
        return self.match.hint_refusal or self._waiting or (DRAW_IS_NEXT if self.pauses.draws_next else None)

    @property
    def _hint(self) -> Hint | None:
        if self._hint_refusal or not (self.computers and self.computers.thinker.asked):
            return None
        advice = self.computers.thinker.advice
        if advice is None:
            return Hint(None, "")
        return Hint(
            advice.action.line, advice.why, tuple(step.line for step in advice.plan or [advice.action])
        )

    def _told(self, position: Position, seat: str) -> tuple[str, ...]:
        if (seat, position) not in self._lines:
            self._lines[seat, position] = tuple(
                event.line for event in self.match.seen_events(position, seat)
            )
        return self._lines[seat, position]
