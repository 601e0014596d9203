"""Dealing a new match."""

from collections.abc import Mapping
from random import Random
from typing import Any

from engine.core.options import RANDOM
from engine.core.registry import find_game
from engine.core.words import plain
from engine.errors import UnreadableError
from engine.match.chance import dice, read_seed, roll_chance
from engine.match.match import Match


def new_match(
    name: str,
    options: Mapping[str, str | int] | None = None,
    *,
    seed: int | None = None,
    tags: Mapping[str, str | int] | None = None,
) -> Match[Any]:
    """Deal a game. The seed settles every option that is left to chance, and every shuffle."""
    game = find_game(name)
    seed_text = read_seed(seed)
    given = _as_text(options)
    for option in game.options:
        if plain(given.get(option.key, option.default)) == RANDOM:
            given[option.key] = Random(f"{seed_text}/{option.key}").choice(option.settled_choices)
    settled = game.read_options(given)
    events, states = zip(*roll_chance(game, game.start(settled), dice(seed_text, 0)), strict=True)
    return Match(game, settled, _as_text(tags) | {"seed": seed_text}, events, states[-1])


def _as_text(headers: Mapping[str, str | int] | None) -> dict[str, str]:
    for key, value in (headers or {}).items():
        if not isinstance(value, str | int):
            raise UnreadableError(f"{key} must be text or a whole number, not {value!r:.40}")
    return {str(key): str(value) for key, value in (headers or {}).items()}
