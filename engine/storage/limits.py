"""How large a saved game may be. A long real game has a few hundred records and some 20 kB."""

MOST_BYTES = 16 * 1024 * 1024
MOST_RECORDS = 200_000
"""Records in a log, or lines in a text."""
LONGEST_RECORD = 64 * 1024
"""Bytes in one record, or characters in one line."""
