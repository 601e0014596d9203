"""Matching what was typed, whatever its case, accents and spacing."""

import re
import unicodedata
from collections.abc import Iterable

from engine.core.words import plain

# Unicode does not take these letters apart.
_BARE = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", " ": ""}
)
_TERM = re.compile(r'["“”]([^"“”]*)["“”]?|([^\s"“”]+)')


def folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", plain(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_BARE)


def searchable(texts: Iterable[str]) -> str:
    """No term can match across two of the texts."""
    return "\n".join(dict.fromkeys(map(folded, texts)))


def terms(query: str) -> list[str]:
    """Each word, or each phrase in quotes. All of them must be found."""
    return [term for phrase, word in _TERM.findall(query) if (term := folded(phrase or word))]
