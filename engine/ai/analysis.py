"""Studying one position from one seat's view: its best turns, and what an action costs."""

from typing import Any, NamedTuple

from engine.ai.advice import advise, dice_for
from engine.ai.brain import Assessment, find_brain
from engine.core.events import Event
from engine.match.view import SeatView

AS_GOOD = 0.02
"""A loss that is within the search's own error."""


class Suggestion(NamedTuple):
    actions: tuple[Event, ...]
    """The rest of the mover's turn, as far as it can be known."""
    chance: float
    """Of the mover's side."""
    why: str
    follows: tuple[Event, ...]
    """The next player's expected turn. It is to be read, not played: chance may come in between."""


def best_turns(view: SeatView[Any], count: int = 3) -> list[Suggestion]:
    """The best first."""
    found = []
    for action in dict.fromkeys(advise(view, level).action for level in ("hard", "medium", "easy")):
        judged = loss_of(view, action)
        chance = judged.chances.get(action.actor, next(iter(judged.chances.values()))) - judged.loss
        found.append(Suggestion((action,), chance, judged.best.why, ()))
    return sorted(found, key=lambda each: -each.chance)[:count]


def loss_of(view: SeatView[Any], action: Event) -> Assessment:
    return find_brain(view.game).assess(view.state, action, dice_for(view, "review"))


def is_as_good(assessment: Assessment) -> bool:
    return assessment.loss < AS_GOOD
