"""Reviewing a game: one judgement for each action, and the story that they add up to."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.ai.analysis import Assessment, loss_of
from engine.ai.brain import Advice, find_brain
from engine.ai.graph import Judged, steps_of
from engine.ai.story import Fall, Find, Mistake, Review, Swing
from engine.ai.summary import accuracy, best_find, deciding_turns, ending, large_falls
from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from engine.match.view import SeatView, movers_view, seat_view

__all__ = ["Fall", "Find", "Judged", "Mistake", "Review", "Swing", "assess_each", "decisions", "summarise"]

REVIEW_VERSION = 12
"""Raised whenever the same game would get another review, so that a kept one is not reused."""


class Decision(NamedTuple):
    view: SeatView[Any]
    """The mover's. An action is judged by this alone, so nobody is blamed for what they could not see."""
    played: Event | None
    state: Any
    """The whole of it, for the graph, which would otherwise swing with whose view it is."""
    actors: SeatView[Any] | None = None
    """The view of a player who acts out of turn."""


def decisions(match: Match, line: Sequence[Position]) -> list[Decision]:
    found = []
    for here, following in zip(line, [*line[1:], None], strict=True):
        if mover := here.state.mover:
            played = following.action if following and not match.out_of_time(following) else None
            actors = seat_view(match, here, played.actor) if played and played.actor != mover else None
            found.append(Decision(movers_view(match, here), played, here.state, actors))
    return found


def assess_each(asked: Sequence[Decision]) -> Iterator[Judged]:
    for view, played, state, actors in asked:
        model = find_brain(view.game).win_chance
        seen = (actors or view).state
        yield Judged(
            loss_of(view, played, actors), model.chances(state), model.chances(seen), len(view.legal) > 1
        )


def with_names(match: Match, words: str) -> str:
    """A computer player is not told who sits where, so its sentences have the seats' own names."""
    seats = "|".join(seat.capitalize() for seat in match.players)
    return re.sub(rf"\b({seats})\b", lambda seat: match.name(seat[0].lower()), words)


def summarise(match: Match, line: Sequence[Position], judged: Sequence[Judged]) -> Review:
    """Given only the first few of `assess_each`, it reviews the game that far."""
    judged = [each._replace(assessment=_named(match, each.assessment)) for each in judged]
    chances, steps = steps_of(match, line, judged)
    mistakes = sorted((step.mistake for step in steps if step.mistake), key=lambda each: -each.loss)
    finds = {seat: find for seat in match.players if (find := best_find(steps, seat))}
    return Review(
        chances,
        mistakes,
        large_falls(match, steps),
        {seat: accuracy(steps, seat) for seat in match.players},
        deciding_turns(match, steps),
        finds,
        ending(match, line[-1], steps) if len(chances) == len(line) else "",
    )


def review_of(match: Match, line: Sequence[Position]) -> Review:
    return summarise(match, line, list(assess_each(decisions(match, line))))


def _named(match: Match, assessment: Assessment) -> Assessment:
    best, why = assessment.best, assessment.why
    return assessment._replace(
        best=Advice(best.action, with_names(match, best.why)),
        why=why._replace(words=with_names(match, why.words)),
        outlook=with_names(match, assessment.outlook),
    )
