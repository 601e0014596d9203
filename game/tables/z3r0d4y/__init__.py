"""The table of z3r0d4y."""

from game.tables.z3r0d4y.table import ZeroDayTable

TABLE = ZeroDayTable
