"""Whole games among computer players."""

from collections.abc import Sequence
from typing import Any

from engine.core.options import Options
from engine.core.registry import find_game
from engine.live.game import LiveGame
from engine.live.worker import SameProcess
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import seat_tag


def play_out(name: str, options: Options, levels: Sequence[str], seed: int) -> Match[Any]:
    """One level a seat. The seed makes the deal, and the players are not told it."""
    players = find_game(name).players(options)
    seats = {seat_tag(player): level for player, level in zip(players, levels, strict=True)}
    live = LiveGame(new_match(name, options, seed=seed, tags=seats), SameProcess())
    while live.match.to_move:
        live.tick(0)
    return live.match
