"""The rules and saved games of Zero Day, with no window. The names here are the whole public API."""

from engine.errors import IllegalActionError, SaveError, UnreadableError, ZeroDayError
from engine.files import load, save
from engine.match import Match, new_match
from engine.registry import GAME_NAMES, find_game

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
