"""Computer players. Each decides from one player's view, so it cannot use what that player cannot see."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.ai.brain import Advice
from engine.core.game import AnyGame, Options
from engine.core.registry import find_brain, find_game
from engine.errors import IllegalActionError
from engine.match.match import Match, new_match
from engine.match.tags import seat_tag
from engine.storage.log import digest


def movers_view(game: AnyGame, state: Any) -> Any:
    mover = game.to_move(state)
    if mover is None:
        raise IllegalActionError("the game is over, so nobody is to move")
    return game.view(state, mover)


def dice_for(game: AnyGame, seen: Any, seed: int | str) -> Random:
    return Random(f"{seed}/{digest(game, seen).hex()}")


def advise(name: str, seen: Any, level: str, seed: int | str) -> Advice:
    """The same view, level and seed always give the same action."""
    game = find_game(name)
    rng = dice_for(game, seen, seed)
    if level == "random":
        return Advice(rng.choice(game.legal(seen)), "Chosen at random.")
    return find_brain(name).advise(seen, level, rng)


def play_out(name: str, options: Options, levels: Sequence[str], seed: int) -> Match:
    """A whole game among computer players, one level a seat."""
    players = find_game(name).players(options)
    seats = {seat_tag(player): level for player, level in zip(players, levels, strict=True)}
    match = new_match(name, options, seed=seed, tags=seats)
    while mover := match.to_move:
        match.play(advise(name, movers_view(match.game, match.state), match.seat(mover), seed).action)
    return match
