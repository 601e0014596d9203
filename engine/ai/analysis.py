"""Studying one position from one seat's view: its best turns, and what an action costs."""

from typing import Any, NamedTuple

from engine.ai.advice import dice_for
from engine.ai.brain import Advice, Assessment, Course, find_brain
from engine.core.events import Event
from engine.core.registry import find_game
from engine.match.view import SeatView

AS_GOOD = 0.02
"""A loss that is within the search's own error."""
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


def best_turns(view: SeatView[Any], count: int = 3) -> list[Suggestion]:
    """The best first, each with another first action. There are fewer where the computer can judge fewer."""
    brain = find_brain(view.game)
    found: list[Course[Any]] = []
    for rough in brain.courses(view.state, dice_for(view, "review"))[: count * _TRIES_FOR_EACH]:
        first = rough.actions[0]
        exact = brain.courses(view.state, dice_for(view, "review"), first)
        course = next((each for each in exact if each.actions[0] == first), rough)
        if all(course.after != other.after for other in found):
            found.append(course)
        if len(found) == count:
            break
    return [
        Suggestion(course.actions, course.chance, course.why, brain.reply(course, dice_for(view, "reply")))
        for course in sorted(found, key=lambda course: -course.chance)
    ]


def loss_of(view: SeatView[Any], action: Event | None) -> Assessment:
    """`view` is the mover's. The action is one of theirs, or anybody's resignation."""
    brain, rng = find_brain(view.game), dice_for(view, "review")
    if action is None or action != find_game(view.game).resignation(view.state, action.actor):
        return brain.assess(view.state, action, rng)
    chances, best, _ = brain.assess(view.state, None, rng)
    kept = chances[brain.side_of(action.actor)]
    instead = (
        "Playing on" if action.actor == view.seat else f"Waiting for {best.action.actor.capitalize()} to play"
    )
    why = f"{instead} keeps a chance of {kept:.0%}, and resigning keeps none."
    return Assessment(chances, Advice(best.action, why), kept)


def is_as_good(assessment: Assessment) -> bool:
    return assessment.loss < AS_GOOD
