"""Which way each part of a line runs.

Our sentences run from left to right, and what a player wrote is set apart in them, in its own direction.
That is done here, as a line is laid out, so no sentence carries marks that could reach a save or a terminal.
"""

import re
import unicodedata
from collections.abc import Iterator

from engine.core.own_words import is_right_to_left, right_to_left_words

BACKWARDS = "\N{RIGHT-TO-LEFT MARK}"
"""Starts a line that is wholly a player's, and runs from right to left."""

_ORDINARY = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")


def levels(text: str) -> list[int]:
    """Unicode's embedding level of each character. An odd one runs from right to left."""
    if not is_right_to_left(text):
        return [0] * len(text)
    if text.startswith(BACKWARDS):
        return _resolved(text)
    # One line of a comment, or as much of a name as fits, runs as the whole does.
    for words in reversed(right_to_left_words()):
        if text.removesuffix("…") in words:
            return _resolved(BACKWARDS + text)[1:] if starts_backwards(words) else _resolved("a" + text)[1:]
    found = [0] * len(text)
    for start, end in _set_apart(text):
        found[start:end] = _resolved(text[start:end])
    return found


def starts_backwards(text: str) -> bool:
    """Whether its first letter runs from right to left."""
    return next((kind for kind in map(_kind, text) if kind in "LR"), "L") == "R"


def left_to_right(depths: list[int]) -> list[int]:
    """The order in which parts with these levels are seen."""
    order = list(range(len(depths)))
    for level in range(max(depths, default=0), 0, -1):
        for deep in re.finditer("1+", "".join("01"[depths[part] >= level] for part in order)):
            order[deep.start() : deep.end()] = order[deep.start() : deep.end()][::-1]
    return order


def _set_apart(text: str) -> Iterator[tuple[int, int]]:
    """Where the players' names are, and any other writing that runs from right to left."""
    kinds = "".join(map(_kind, text))
    taken, names = kinds, []
    for words in right_to_left_words():
        for found in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text) if words in text else ():
            start, end = found.span()
            if "|" not in taken[start:end]:
                taken = taken[:start] + "|" * len(words) + taken[end:]
                names.append((start, end))
    # A line with none of our words in it is wholly a player's, with its figures and its full stop.
    if "L" not in kinds and "R" in taken:
        yield 0, len(text)
        return
    yield from names
    # A name within such writing is part of it.
    yield from (found.span() for found in re.finditer(r"[R|](?:[^L]*[R|])?M*", taken) if "R" in found[0])


def _kind(character: str) -> str:
    """Left, right, a mark, or none of these. The dot with which we divide a line is one of our words."""
    kind = "L" if character == "·" else unicodedata.bidirectional(character)
    return {"L": "L", "R": "R", "AL": "R", "AN": "R", "NSM": "M"}.get(kind, ".")


def _resolved(text: str) -> list[int]:
    from bidi import algorithm  # Few games need it.

    # The algorithm drops control characters. As accents they keep their places, and steer nothing.
    text = "".join(c if unicodedata.bidirectional(c) in _ORDINARY else "\u0300" for c in text)
    storage = algorithm.get_empty_storage()
    base = algorithm.get_base_level(text)
    storage.update(base_level=base, base_dir="LR"[base])
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]
