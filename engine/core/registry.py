"""The games in the box. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from engine.ai.brain import Brain
from engine.core.game import AnyGame
from engine.core.words import listed, quoted
from engine.errors import UnreadableError

_PACKAGES = {"attack": "engine.games.attack", "co-op": "engine.games.coop", "z3r0d4y": "engine.games.z3r0d4y"}
GAME_NAMES = tuple(_PACKAGES)


def find_game(name: str) -> AnyGame:
    if name not in _PACKAGES:
        raise UnreadableError(
            f"unknown game {quoted(str(name))}: this edition plays {listed(GAME_NAMES, 'and')}"
        )
    game: AnyGame = import_module(_PACKAGES[name]).GAME
    return game


def find_brain(name: str) -> Brain[Any]:
    brain: Brain[Any] = import_module(f"{_PACKAGES[name]}.ai.player").BRAIN
    return brain
