"""The table of Zero-Day Attack."""

from game.tables.attack.table import AttackTable

TABLE = AttackTable
