"""Choosing a game, its players, its options and the terms on which it is played."""

from game.screens.new_game.screen import NewGameScreen

__all__ = ["NewGameScreen"]
