"""The rules and saved games of Zero Day, with no window. The names here are the whole public API."""

from engine import pettingzoo as pettingzoo
from engine.core.registry import GAME_NAMES, find_game
from engine.errors import IllegalActionError, SaveError, UnreadableError, ZeroDayError
from engine.match.deal import new_match
from engine.match.match import Match
from engine.storage.reading import load
from engine.storage.writing import save

__all__ = [
    "GAME_NAMES",
    "IllegalActionError",
    "Match",
    "SaveError",
    "UnreadableError",
    "ZeroDayError",
    "find_game",
    "load",
    "new_match",
    "save",
]
