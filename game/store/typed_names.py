"""The names that people put to their seats, and when two of them are the same."""

from functools import lru_cache

from engine.core.words import plain, printable


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for every case and spacing of a name. Accents do tell people apart."""
    return plain(name).casefold().replace(" ", "")


def tidied(name: str) -> str:
    """To show, not to compare. Empty if nothing in it can be seen."""
    return printable(" ".join(name.split())) if name_key(name) else ""
