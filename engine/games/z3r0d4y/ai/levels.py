"""What sets the levels apart: how far each looks, and the errors of a person that the lower ones make."""

from random import Random
from typing import NamedTuple

from engine.games.z3r0d4y.ai.search import Effort, Plan
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.events import Move
from engine.games.z3r0d4y.state import State


class Level(NamedTuple):
    effort: Effort
    misjudgement: float = 0.0
    """The spread of its error about a plan, in points of score."""
    thrift: float = 1.0
    """The share that it sees of what a credit is worth. With less, it runs short when it needs them."""
    memory: int | None = None
    """How many of the latest hacks and peeks it remembers, if not all."""
    cunning: bool = True
    """Whether an Admin places tokens with care, saves protection and bluffs."""
    curious: bool = False
    """Whether a Hacker picks keys for what they will teach."""

    def chosen(self, plans: list[Plan], rng: Random) -> Plan:
        """Of plans that have the best first. Nobody errs by ending a turn that has more to give."""
        if not self.misjudgement:
            return plans[0]
        if not isinstance(plans[0].actions[0], Move):
            plans = [plan for plan in plans if not isinstance(plan.actions[0], Move)]
        return max(plans, key=lambda plan: plan.value + rng.gauss(0, self.misjudgement))

    def weighing(self, weights: Weights) -> Weights:
        return weights._replace(
            admin_credit=weights.admin_credit * self.thrift, hacker_credit=weights.hacker_credit * self.thrift
        )

    def recalled(self, seen: State, seat: str) -> State:
        """Scrambles are never forgotten: without one, what is learnt after it could fit no credentials."""
        if self.memory is None:
            return seen
        clues = [
            index
            for index, note in enumerate(seen.notes)
            if note.kind != "scramble" and seat in (ADMIN, note.seat)
        ][-self.memory :]
        kept = (note for index, note in enumerate(seen.notes) if index in clues or note.kind == "scramble")
        return seen.replace(notes=tuple(kept))


LEVELS = {
    "easy": Level(Effort(2, 1, wary=False), misjudgement=1.2, thrift=0.4, memory=1, cunning=False),
    "medium": Level(Effort(3, 1), misjudgement=0.5, thrift=0.55, memory=2),
    "hard": Level(Effort(5, 2), curious=True),
}
