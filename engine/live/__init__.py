"""A game in progress, with no screen: seats, turns, pauses, takebacks, clocks and talk."""
