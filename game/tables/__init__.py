"""Each game's table, and what the tables share."""
