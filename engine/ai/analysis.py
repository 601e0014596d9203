"""Studying one position from one seat's view: its best turns, and what an action costs."""

from typing import Any, NamedTuple

from engine.ai.advice import dice_for
from engine.ai.brain import Advice, Course, Reason, find_brain
from engine.core.events import Event
from engine.core.registry import find_game
from engine.match.view import SeatView

LEAST_LOSS = 0.03
"""A smaller loss is within the search's own error."""
_TRIES_FOR_EACH = 3
"""Several first actions may be the same turn in another order."""


class Suggestion(NamedTuple):
    actions: tuple[Event, ...]
    """The rest of the mover's turn, as far as it can be known."""
    chance: float
    """Of the mover's side."""
    why: str
    follows: tuple[Event, ...]
    """The next player's expected turn. It is to be read, not played: chance may come in between."""


class Assessment(NamedTuple):
    """An action beside the hint. The chances are its side's, by what its player could see."""

    best: Advice
    """The hint."""
    best_chance: float
    played_chance: float
    why: Reason
    """Why the hint is better or, if the action is as good, what it is for."""
    margin: float = 0.0
    """By how much the action beats the next best turn."""
    outlook: str = ""
    """What the hint's whole turn does, as `Brain.outlook` has it."""

    @property
    def loss(self) -> float:
        return self.best_chance - self.played_chance


def is_as_good(assessment: Assessment) -> bool:
    return assessment.loss < LEAST_LOSS


def _judged(view: SeatView[Any], asked: Event | None = None, rivals: int = 0) -> list[Course[Any]]:
    """The hint comes first, and nothing is rated above it."""
    brain = find_brain(view.game)
    best, *others = brain.judge(brain.believed(view), dice_for(view), asked, rivals)
    others.sort(key=lambda course: -course.chance)
    return [best, *(each._replace(chance=min(each.chance, best.chance)) for each in others)]


def best_turns(view: SeatView[Any], count: int = 3) -> list[Suggestion]:
    """The hint's first, and each with another first action."""
    found: list[Course[Any]] = []
    for course in _judged(view, rivals=count * _TRIES_FOR_EACH):
        if all(course.after != other.after for other in found):
            found.append(course)
    reply = find_brain(view.game).reply
    return [
        Suggestion(course.actions, course.chance, course.why, reply(course, dice_for(view, "reply")))
        for course in found[:count]
    ]


def loss_of(view: SeatView[Any], action: Event | None, actors: SeatView[Any] | None = None) -> Assessment:
    """`view` is the mover's. For an action out of turn, `actors` is the view of whoever takes it."""
    brain, own = find_brain(view.game), actors or view
    resigns = action is not None and action == find_game(view.game).resignation(own.state, action.actor)
    in_turn = action is None or action.actor == view.seat
    courses = _judged(view, action if in_turn and not resigns else None)
    best = taken = courses[0]
    hint = Advice(best.actions[0], best.why)
    outlook = brain.outlook(view.state, best)
    if action and resigns:
        kept = best.chance if in_turn else brain.win_chance.chances(own.state)[brain.side_of(action.actor)]
        why = Reason("The game could still be won, and resigning gives that up.")
        return Assessment(hint, kept, 0.0, why, outlook=outlook)
    if action and in_turn:
        taken = next(course for course in courses if course.actions[0] == action)
    elif action:
        best, taken = brain.judge_interjection(brain.believed(own), action, dice_for(own))
        courses = [best]
    rival = next((each for each in courses if each is not taken and each.after != taken.after), taken)
    kept = min(best.chance, taken.chance)
    margin = max(0.0, taken.chance - rival.chance)
    found = Assessment(hint, best.chance, kept, Reason(taken.why), margin, outlook)
    if is_as_good(found):
        return found
    return found._replace(why=brain.why_better(brain.believed(own), best, taken, dice_for(own, "reason")))
