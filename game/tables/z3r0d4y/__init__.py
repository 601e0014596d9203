"""The table of z3r0d4y."""

from game.tables.z3r0d4y.table import Z3r0d4yTable

TABLE = Z3r0d4yTable
