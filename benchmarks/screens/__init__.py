"""A picture of every screen and dialog, and how many buttons each has. It needs no display."""
