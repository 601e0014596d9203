"""The table of Zero Day, the cooperative game."""

from game.coop.table import CoopTable

TABLE = CoopTable
