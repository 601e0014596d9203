"""The computer at the table: its own actions, in turn and out of it, and hints for people."""

from engine.ai.advice import advise, interjection
from engine.ai.brain import Advice
from engine.live.bot_seats import BotSeats
from engine.live.talk import TeamTalk
from engine.live.worker import Worker
from engine.match.match import Match
from engine.match.tags import attempt_of
from engine.match.view import movers_view, seat_view

HINT_LEVEL = "hard"


class Thinker:
    """Its thoughts belong to one position: `forget` drops them when that changes."""

    def __init__(self, match: Match, worker: Worker, bots: BotSeats) -> None:
        self.match = match
        self.worker = worker
        self.bots = bots
        self.talk = TeamTalk(match)
        self.advice: Advice | None = None
        """For the player to move."""
        self.asked = False
        self.interjects = True
        """Whether computer teammates may act out of turn."""
        self._interjection: Advice | None = None
        self._asking_teammates = False

    @property
    def computers_turn(self) -> bool:
        mover = self.match.to_move
        return mover is not None and not self.match.is_person(mover)

    @property
    def thinking(self) -> bool:
        return self._asking_teammates or (self.asked and self.advice is None)

    @property
    def awaits_a_bot(self) -> bool:
        return self.thinking and not self._asking_teammates and self.match.to_move in self.bots

    def forget(self) -> None:
        self.worker.cancel()
        self.advice = self._interjection = None
        self.asked = self._asking_teammates = False

    def ask_teammates(self) -> None:
        """Before all else, find out whether a computer teammate wants to act out of turn."""
        if not self.interjects:
            return
        match, here = self.match, self.match.history.current
        seats = [
            (seat_view(match, here, seat), match.seat(seat), self.talk.wishes(seat))
            for seat in self.talk.teammates
            if self.talk.listens(seat) and match.game.interjections(match.seen(here, seat), seat)
        ]
        if seats:
            self.worker.start(interjection, seats)
            self._asking_teammates = True

    def ask(self) -> None:
        if not self.asked and self.match.to_move:
            self.asked = True
            if not self._asking_teammates:
                self._start()

    def _start(self) -> None:
        mover = self.match.to_move or ""
        if mover in self.bots:
            return
        level = self.match.seat(mover) if self.computers_turn else HINT_LEVEL
        # With the seed of the last attempt at this deal, it would choose the same secrets again.
        seed = attempt_of(self.match.tags) - 1
        self.worker.start(advise, movers_view(self.match), level, seed, self.talk.wishes(mover))

    def listen(self) -> bool:
        """Whether an answer has just come."""
        if self.computers_turn and not (self._asking_teammates or self._interjection):
            self.ask()
        if self.awaits_a_bot:
            action = self.bots.action(self.match.to_move or "", self.talk.declined)
            self.advice = Advice(action, "") if action else None
            return bool(self.advice or self.bots.fault)
        if not (self.thinking and (answers := self.worker.answers())):
            return False
        if answers[0] and (reason := self.match.game.refusal(self.match.state, answers[0].action)):
            raise self.worker.wrong_answer(f"the computer chose '{answers[0].action.line}', but {reason}")
        if not self._asking_teammates:
            self.advice = answers[0]
            return True
        self._interjection, self._asking_teammates = answers[0], False
        if self.asked:
            self._start()
        return self._interjection is not None

    def due(self) -> Advice | None:
        """A computer's own action, once it has chosen one."""
        return self._interjection or (self.advice if self.computers_turn else None)
