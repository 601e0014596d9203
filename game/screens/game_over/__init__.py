"""The end of a game, and of a series."""

from game.screens.game_over.screen import EndScreen

__all__ = ["EndScreen"]
