"""Asking a computer player. It gets one seat's view, so it cannot use what that seat cannot see."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from random import Random
from typing import Any

from msgspec.structs import asdict

from engine.ai.brain import Advice, find_brain
from engine.ai.talk import NO_WISHES, Request, Wishes
from engine.core.events import Event
from engine.core.game import AnyGame
from engine.core.registry import find_game
from engine.core.words import listed, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.match.match import Match
from engine.match.view import SeatView, movers_view
from engine.storage.log import digest

RANDOM = "random"


def dice_for(view: SeatView[Any], seed: int | str = 0) -> Random:
    return Random(f"{seed}/{digest(find_game(view.game), view.state).hex()}")


def advise(view: SeatView[Any], level: str, seed: int = 0, wishes: Wishes = NO_WISHES) -> Advice:
    """The same view, level, seed and wishes always give the same action, and never one that was declined.

    The seed must never be the deal's, from which the deck could be rebuilt.
    """
    game = find_game(view.game)
    if level not in game.levels:
        raise UnreadableError(f"{game.title} has no {quoted(level)}: use {listed(game.levels)}")
    rng = dice_for(view, seed)
    if level != RANDOM:
        brain = find_brain(view.game)
        advice = brain.advise(brain.believed(view), level, rng, wishes)
        if kept := _permitted(view, advice, wishes):
            return kept
        for course in brain.judge(brain.believed(view), rng, rivals=len(view.legal)):
            if kept := _permitted(view, Advice(course.actions[0], course.why, course.actions), wishes):
                return kept
    return Advice(rng.choice([a for a in view.legal if not _declined(view, a, wishes)]), "Chosen at random.")


def hint(match: Match[Any], level: str, seed: int) -> str:
    if not match.to_move:
        raise IllegalActionError("the game is over, so nobody is to move")
    return str(advise(movers_view(match), level, seed).action)


def interjection(seats: Iterable[tuple[SeatView[Any], str, Wishes]]) -> Advice | None:
    """What the first of these seats that wants to would do out of turn. Each has a view, level and wishes."""
    for view, level, wishes in seats:
        advice = find_brain(view.game).interject(view.state, view.seat, level, dice_for(view), wishes)
        if advice and (kept := _permitted(view, advice, wishes)):
            return kept
    return None


def write_request(request: Request) -> dict[str, Any]:
    """As JSON."""
    fields = {k: {"action": v.line} if isinstance(v, Event) else v for k, v in asdict(request).items()}
    return {"kind": type(request).__name__} | fields


def read_request(game: AnyGame, written: Mapping[str, Any]) -> Request:
    find_brain(game.name)  # Loading it defines the game's kinds of request.
    try:
        fields = {k: game.parse(v["action"]) if isinstance(v, dict) else v for k, v in written.items()}
        kind = {each.__name__: each for each in Request.__subclasses__()}[str(fields.pop("kind"))]
        return kind(**fields)  # type: ignore[arg-type]
    except (KeyError, TypeError):
        raise UnreadableError(f"{quoted(str(written))} is not a request") from None


def _permitted(view: SeatView[Any], advice: Advice, wishes: Wishes) -> Advice | None:
    """A brain is meant to plan round a refusal, but a person's word must not depend on that."""
    if _declined(view, advice.action, wishes):
        return None
    return advice._replace(plan=tuple(takewhile(lambda step: not _declined(view, step, wishes), advice.plan)))


def _declined(view: SeatView[Any], action: Event, wishes: Wishes) -> bool:
    if not wishes.declined:
        return False
    favour = find_brain(view.game).favour
    return favour(action) is not None and favour(action) in map(favour, wishes.declined)
