"""The games in the box. Each is imported only when it is asked for."""

from importlib import import_module

from engine.core.game import AnyGame
from engine.core.words import listed, plain, quoted
from engine.errors import UnreadableError

_PACKAGES = {"attack": "engine.games.attack", "co-op": "engine.games.coop", "z3r0d4y": "engine.games.z3r0d4y"}
GAME_NAMES = tuple(_PACKAGES)
_SPELLINGS = {"coop": "co-op", "cooperative": "co-op", "zerodayattack": "attack"}


def game_called(typed: str) -> str:
    """A game's name from another way to spell it. Any other words come back plain."""
    return _SPELLINGS.get("".join(filter(str.isalnum, plain(typed))), plain(typed))


def package_of(name: str) -> str:
    if name not in _PACKAGES:
        plays = listed(GAME_NAMES, "and")
        raise UnreadableError(f"unknown game {quoted(str(name))}: this edition plays {plays}")
    return _PACKAGES[name]


def find_game(name: str) -> AnyGame:
    game: AnyGame = import_module(f"{package_of(name)}.game").GAME
    return game
