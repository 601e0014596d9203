"""Each player's results, and a graph of them over time."""

from game.screens.records.screen import RecordsScreen

__all__ = ["RecordsScreen"]
