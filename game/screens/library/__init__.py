"""The saved games, the examples and the deleted games."""

from game.screens.library.screen import LibraryScreen

__all__ = ["LibraryScreen"]
