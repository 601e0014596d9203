"""The computer at the table: its own actions, and hints for people."""

from engine.ai.advice import advise
from engine.ai.brain import Advice
from engine.match.match import Match
from engine.match.tags import PERSON
from engine.match.view import movers_view
from game.play.thinking_process import Worker

HINT_LEVEL = "hard"


class Thinker:
    """Its thoughts belong to one position: `forget` drops them when that changes."""

    def __init__(self, match: Match, worker: Worker) -> None:
        self.match = match
        self.worker = worker
        self.advice: Advice | None = None
        self.asked = False

    @property
    def computers_turn(self) -> bool:
        mover = self.match.to_move
        return mover is not None and self.match.seat(mover) != PERSON

    @property
    def thinking(self) -> bool:
        return self.asked and self.advice is None

    def forget(self) -> None:
        self.worker.cancel()
        self.advice, self.asked = None, False

    def ask(self) -> None:
        match = self.match
        if not self.asked and match.to_move:
            level = match.seat(match.to_move) if self.computers_turn else HINT_LEVEL
            self.worker.start(advise, movers_view(match), level)
            self.asked = True

    def listen(self) -> bool:
        """Whether an answer has just come."""
        if self.computers_turn:
            self.ask()
        if not self.thinking:
            return False
        self.advice = next(iter(self.worker.answers()), None)
        return self.advice is not None

    def due(self) -> Advice | None:
        """The computer's own action, once it has chosen one."""
        return self.advice if self.computers_turn else None
