"""Turning a long game into a short one, from the same deal, that still shows the same thing."""
