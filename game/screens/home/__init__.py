"""The first screen."""

from game.screens.home.screen import HomeScreen

__all__ = ["HomeScreen"]
