"""The table of Zero-Day Attack."""

from game.attack.table import AttackTable

TABLE = AttackTable
