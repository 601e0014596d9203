"""Whole games among computer players."""

from collections.abc import Sequence
from typing import Any

from engine.ai.advice import RANDOM, advise, interjection
from engine.ai.talk import NO_WISHES
from engine.core.events import Event
from engine.core.options import Options
from engine.core.registry import find_game
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import seat_tag
from engine.match.view import movers_view, seat_view


def next_action(match: Match[Any]) -> Event:
    """The mover's, unless another seat wants to act out of turn first."""
    here, mover = match.history.current, match.to_move or ""
    others = (
        (seat_view(match, here, seat), match.seat(seat), NO_WISHES)
        for seat in match.players
        if seat != mover and match.seat(seat) != RANDOM and match.game.interjections(here.state, seat)
    )
    return (interjection(others) or advise(movers_view(match), match.seat(mover))).action


def play_out(name: str, options: Options, levels: Sequence[str], seed: int) -> Match[Any]:
    """One level a seat. The seed makes the deal, and the players are not told it."""
    players = find_game(name).players(options)
    seats = {seat_tag(player): level for player, level in zip(players, levels, strict=True)}
    match = new_match(name, options, seed=seed, tags=seats)
    while match.to_move:
        match.play(next_action(match))
    return match
