"""Whole games among computer players."""

from collections.abc import Sequence
from typing import Any

from engine.ai.advice import advise
from engine.core.options import Options
from engine.core.registry import find_game
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import seat_tag
from engine.match.view import movers_view


def play_out(name: str, options: Options, levels: Sequence[str], seed: int) -> Match[Any]:
    """One level a seat. The seed makes the deal, and the players are not told it."""
    players = find_game(name).players(options)
    seats = {seat_tag(player): level for player, level in zip(players, levels, strict=True)}
    match = new_match(name, options, seed=seed, tags=seats)
    while mover := match.to_move:
        match.play(advise(movers_view(match), match.seat(mover)).action)
    return match
