"""Each side's chances through a game, and the turns that cost most."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from engine.ai.advice import dice_for
from engine.ai.brain import Advice, Assessment, find_brain
from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from engine.match.view import SeatView, movers_view

REVIEW_VERSION = 1
"""Raised whenever the same game would get another review, so that a kept one is not reused."""
MOST_MISTAKES = 5
LEAST_LOSS = 0.03

Decision = tuple[SeatView[Any], Event | None]
"""The view of the player to move, and what they did."""


class Mistake(NamedTuple):
    at: int
    """The position, as a number of actions, in which the turn's worst action was taken."""
    played: Event
    better: Advice
    loss: float
    """What the whole turn cost."""


class Fall(NamedTuple):
    at: int
    """The position in which the action that brought it was taken."""
    side: str
    size: float
    cause: Literal["mistake", "luck"]
    why: str


class Review(NamedTuple):
    chances: list[Mapping[str, float]]
    """For each position of the line."""
    mistakes: list[Mistake]
    """The costliest few, the costliest first."""
    falls: list[Fall]
    """In the order of play."""
    all_mistakes: list[Mistake]
    """The costliest first."""


def decisions(match: Match, line: Sequence[Position]) -> list[Decision]:
    """All that the reviewer is told, so that nobody is blamed for what they could not see."""
    game, found = match.game, []
    for here, following in zip(line, [*line[1:], None], strict=True):
        if here.state.mover:
            played = following.action if following and following.action in game.legal(here.state) else None
            found.append((movers_view(match, here), played))
    return found


def assess_each(asked: Sequence[Decision]) -> Iterator[Assessment]:
    for view, played in asked:
        yield find_brain(view.game).assess(view.state, played, dice_for(view, "review"))


def summarise(match: Match, line: Sequence[Position], assessments: Sequence[Assessment]) -> Review:
    game = match.game
    chances = [assessment.chances for assessment in assessments]
    if outcome := game.outcome(line[-1].state):
        chances.append(find_brain(game.name).final_chances(match.players, outcome))
    mistakes = []
    for _, turn in groupby(
        range(len(line) - 1), lambda at: (game.turn(line[at].state), line[at + 1].action.actor)
    ):
        losses = {
            at: assessments[at].loss for at in turn if assessments[at].best.action != line[at + 1].action
        }
        if (loss := min(1.0, sum(losses.values()))) >= LEAST_LOSS:
            worst = max(losses, key=losses.__getitem__)
            mistakes.append(Mistake(worst, line[worst + 1].action, assessments[worst].best, loss))
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return Review(chances, mistakes[:MOST_MISTAKES], [], mistakes)
