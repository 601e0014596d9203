"""The names that people put to their seats, and when two of them are the same."""

from engine.core.words import name_key, printable


def tidied(name: str) -> str:
    """To show, not to compare. Empty if nothing in it can be seen."""
    return printable(" ".join(name.split())) if name_key(name) else ""
