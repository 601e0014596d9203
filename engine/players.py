"""Computer players. Each decides from one player's view, so it cannot use what that player cannot see."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.log import digest
from engine.match import Match, new_match
from engine.protocol import AnyGame, Event, Options
from engine.registry import find_game
from engine.tags import seat_tag


def choose(game: AnyGame, state: Any, seed: int | str) -> Event:
    """The same view and seed always give the same action."""
    seen = game.view(state, game.to_move(state) or "")
    return Random(f"{seed}/{digest(game, seen).hex()}").choice(game.legal(seen))


def play_out(name: str, options: Options, levels: Sequence[str], seed: int) -> Match:
    """A whole game among computer players, one level a seat."""
    players = find_game(name).players(options)
    seats = {seat_tag(player): level for player, level in zip(players, levels, strict=True)}
    match = new_match(name, options, seed=seed, tags=seats)
    while match.to_move:
        match.play(choose(match.game, match.state, seed))
    return match
