"""Each side's chances through a game, the turns that cost most, and the reason for each large fall."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from engine.ai.analysis import is_as_good, loss_of
from engine.ai.brain import Advice, Assessment, find_brain
from engine.ai.falls import LARGE_FALL, Fall, FallFinder
from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from engine.match.view import SeatView, movers_view

__all__ = ["Decision", "Fall", "Mistake", "Review", "assess_each", "decisions", "summarise"]

REVIEW_VERSION = 5
"""Raised whenever the same game would get another review, so that a kept one is not reused."""
MOST_MISTAKES = 5
LEAST_LOSS = 0.03


class Decision(NamedTuple):
    view: SeatView[Any]
    """The mover's. An action is judged by this alone, so nobody is blamed for what they could not see."""
    played: Event | None
    state: Any
    """The whole of it, for the graph, which would otherwise swing with whose view it is."""


class Mistake(NamedTuple):
    at: int
    """The position, as a number of actions, in which the turn's worst action was taken."""
    played: Event
    better: Advice
    """After a resignation out of turn, the action is the one to be expected of the player to move."""
    loss: float
    """What the whole turn cost."""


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
    game, found = match.game, []
    for here, following in zip(line, [*line[1:], None], strict=True):
        if here.state.mover:
            played = following.action if following and not match.out_of_time(following) else None
            if played and played not in (*game.legal(here.state), game.resignation(here.state, played.actor)):
                played = None
            found.append(Decision(movers_view(match, here), played, here.state))
    return found


def assess_each(asked: Sequence[Decision]) -> Iterator[Assessment]:
    for view, played, state in asked:
        yield loss_of(view, played)._replace(chances=find_brain(view.game).win_chance.chances(state))


def with_names(match: Match, advice: Advice) -> Advice:
    """A computer player is not told who sits where, so its sentences have the seats' own names."""
    seats = "|".join(seat.capitalize() for seat in match.players)
    return advice._replace(
        why=re.sub(rf"\b({seats})\b", lambda seat: match.name(seat[0].lower()), advice.why)
    )


def summarise(match: Match, line: Sequence[Position], assessments: Sequence[Assessment]) -> Review:
    game = match.game
    assessments = [each._replace(best=with_names(match, each.best)) for each in assessments]
    chances = [assessment.chances for assessment in assessments]
    if outcome := game.outcome(line[-1].state):
        chances.append(find_brain(game.name).final_chances(match.players, outcome))
    late = match.out_of_time(line[-1])
    actions = len(line) - 1 - bool(late)
    by_turn = groupby(range(actions), lambda at: (game.turn(line[at].state), line[at + 1].action.actor))
    turns, mistakes = [list(turn) for _, turn in by_turn], []
    for turn in turns:
        if (loss := min(1.0, sum(assessments[at].loss for at in turn))) >= LEAST_LOSS:
            worst = max(turn, key=lambda at: assessments[at].loss)
            if not is_as_good(assessments[worst]):
                mistakes.append(Mistake(worst, line[worst + 1].action, assessments[worst].best, loss))
    mistakes.sort(key=lambda mistake: -mistake.loss)
    falls = FallFinder(match, line, assessments, chances).falls(turns)
    if late and (size := chances[-2][late]) >= LARGE_FALL:
        falls.append(Fall(actions, late, size, "mistake", f"{match.name(late)} ran out of time."))
    return Review(chances, mistakes[:MOST_MISTAKES], falls, mistakes)
