"""Actions in plain words, for hints and for a table's account of the last turns."""

from collections.abc import Callable, Mapping


def instruction(notation: str, phrases: Mapping[str, str], spoken: Callable[[str], str] = str) -> str:
    """Each verb's phrase may use the words after the verb by number, or all of them as `{rest}`."""
    verb, *words = notation.split()
    words = list(map(spoken, words))
    return " ".join(phrases[verb].format(*words, rest=" ".join(words)).split())


def narrated(told: str) -> str:
    """From an instruction such as 'jack out' to 'jacks out'."""
    verb, space, rest = told.partition(" ")
    return verb + ("es" if verb.endswith(("s", "o", "sh", "ch")) else "s") + space + rest
