"""Working out, from an error alone, what was being tried in a game and in which position."""

from collections.abc import Iterator
from traceback import walk_tb
from typing import Any

from engine.ai.advice import advise, interjection
from engine.ai.analysis import best_turns, loss_of
from engine.ai.review import assess_each
from engine.checks.crash_replay import ADVISE, ASSESS, BEST_TURNS, INTERJECT, PLAY, Attempt
from engine.core.rules import Rules
from engine.live.worker import JobError, SameProcess
from engine.match.history import Position
from engine.match.match import Match
from engine.match.steps import steps_from
from engine.match.view import SeatView
from game.shell.crash_reports import Crash

_Question = tuple[SeatView[Any], Attempt]


def crash_in(error: Exception, match: Match, shown: Position) -> Crash:
    """Where the error does not tell the position, it is the one that was `shown`."""
    if isinstance(error, JobError):
        return _in_job(error, match, shown, list(_questions(error.job, error.arguments, error.answered)))
    # Read from the stack, so that the rules, which searches run millions of times, keep no notes.
    for frame, _ in walk_tb(error.__traceback__):
        values = frame.f_locals
        if frame.f_code is SameProcess.start.__code__:
            return _in_job(error, match, shown, list(_questions(values["job"], values["arguments"], 0)))
        if frame.f_code is steps_from.__code__:
            state, event = values["here"].state, values["action"]
        elif frame.f_code in (Rules.apply.__code__, Rules.refusal.__code__):
            state, event = values["state"], values["event"]
        else:
            continue
        if not event.chance:
            here = next((each for each in match.history.positions if each.state is state), shown)
            return Crash(error, match, here, [Attempt(PLAY, event.actor, event)])
    return Crash(error, match, shown)


def _in_job(error: Exception, match: Match, shown: Position, asked: list[_Question]) -> Crash:
    here = _viewed(match, asked[0][0], shown) if asked else shown
    return Crash(error, match, here, [attempt for _, attempt in asked])


def _questions(job: object, given: tuple[Any, ...], answered: int) -> Iterator[_Question]:
    if job is advise:
        view, level, seed, wishes = given
        yield view, Attempt(ADVISE, view.seat, None, level, seed, wishes)
    elif job is interjection:
        for view, level, wishes in given[0]:
            yield view, Attempt(INTERJECT, view.seat, None, level, None, wishes)
    elif job is best_turns:
        yield given[0], Attempt(BEST_TURNS, given[0].seat)
    elif job is loss_of:
        yield given[0], Attempt(ASSESS, given[0].seat, given[1])
    elif job is assess_each:
        for view, played, *_ in given[0][answered:][:1]:
            yield view, Attempt(ASSESS, view.seat, played)


def _viewed(match: Match, view: SeatView[Any], shown: Position) -> Position:
    alike = (each for each in (*shown.ancestry(), *match.history.positions) if each.depth == len(view.past))
    return next((each for each in alike if match.seen(each, view.seat) == view.state), shown)
