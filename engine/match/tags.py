"""What a save says about a game besides its play: who sat where, when, and how undo works."""

import re
from collections.abc import Iterable

from engine.core.words import listed, number, plain, quoted, storable
from engine.errors import UnreadableError

PERSON = "person"
LEVELS = ("random", "easy", "medium", "hard")
SEATS = (PERSON, *LEVELS)
FREE, FAIR = UNDO_MODES = ("free", "fair")
LONGEST_TEXT = 200

MOST_TAGS = 60

RESERVED_KEYS = ("game", "arrows", "expect", "variation")
"""The lines of a text that are neither headers nor events."""
_OTHER_KEY = re.compile(r"[^\W\d_][\w-]{0,39}")
"""Such as `site`. It is kept, and means nothing to us."""
_GAME_TAGS = ("title", "date", "undo", "seed")


def name_tag(player: str) -> str:
    return f"{player}-name"


def seat_tag(player: str) -> str:
    return f"{player}-seat"


def tag_keys(players: Iterable[str]) -> list[str]:
    return [*_GAME_TAGS, *(tag(player) for player in players for tag in (name_tag, seat_tag))]


def read_tag(key: str, text: str, players: Iterable[str]) -> str:
    """The value as it is stored. Names, titles and dates are kept to the letter."""
    if key not in tag_keys(players) and (key.endswith(("-name", "-seat")) or not _OTHER_KEY.fullmatch(key)):
        raise UnreadableError(f"{quoted(key)} is not a header of this game")
    if key == "seed":
        word = plain(text)
        size = number(word.removeprefix("-"), "a seed: use a whole number of up to 20 digits")
        return str(-size if word.startswith("-") else size)
    choices = UNDO_MODES if key == "undo" else SEATS if key.endswith("-seat") else ()
    if choices:
        if plain(text) not in choices:
            raise UnreadableError(f"{key} must be {listed(choices)}, not {quoted(text)}")
        return plain(text)
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(f"{key} is longer than {LONGEST_TEXT} characters")
    return storable(text)
