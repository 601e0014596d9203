"""The games in the box. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from engine.brain import Brain
from engine.errors import UnreadableError
from engine.protocol import AnyGame
from engine.words import listed, quoted

_PACKAGES = {"attack": "engine.attack", "co-op": "engine.coop", "z3r0d4y": "engine.z3r0d4y"}
GAME_NAMES = tuple(_PACKAGES)


def find_game(name: str) -> AnyGame:
    if name not in _PACKAGES:
        raise UnreadableError(
            f"unknown game {quoted(str(name))}: this edition plays {listed(GAME_NAMES, 'and')}"
        )
    game: AnyGame = import_module(_PACKAGES[name]).GAME
    return game


def find_brain(name: str) -> Brain[Any]:
    brain: Brain[Any] = import_module(f"{_PACKAGES[name]}.computer").BRAIN
    return brain
