"""Asking a computer player. It gets one seat's view, so it cannot use what that seat cannot see."""

from random import Random
from typing import Any

from engine.ai.brain import Advice, find_brain
from engine.ai.talk import NO_WISHES, Wishes
from engine.core.registry import find_game
from engine.core.words import listed, quoted
from engine.errors import UnreadableError
from engine.match.view import SeatView
from engine.storage.log import digest


def dice_for(view: SeatView[Any], seed: int | str = 0) -> Random:
    return Random(f"{seed}/{digest(find_game(view.game), view.state).hex()}")


def advise(view: SeatView[Any], level: str, seed: int = 0, wishes: Wishes = NO_WISHES) -> Advice:
    """The same view, level, seed and wishes always give the same action.

    The seed must never be the deal's, from which the deck could be rebuilt.
    """
    game = find_game(view.game)
    if level not in game.levels:
        raise UnreadableError(f"{game.title} has no {quoted(level)}: use {listed(game.levels)}")
    rng = dice_for(view, seed)
    if level == "random":
        return Advice(rng.choice(view.legal), "Chosen at random.")
    return find_brain(view.game).advise(view.state, level, rng, wishes)
