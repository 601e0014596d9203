"""The table of Zero Day, the cooperative game."""

from game.tables.coop.table import CoopTable

TABLE = CoopTable
