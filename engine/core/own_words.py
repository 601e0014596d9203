"""What players wrote from right to left, so that whoever draws a sentence can tell it from our words."""

import unicodedata

_REMEMBERED = 500
_words: tuple[str, ...] = ()


def own_words(text: str) -> str:
    """The same text, noted as a player's own."""
    global _words
    if is_right_to_left(text) and text not in _words:
        _words = (text, *_words[: _REMEMBERED - 1])
    return text


def right_to_left_words() -> list[str]:
    """The longest first, since one name may hold another."""
    return sorted(_words, key=len, reverse=True)


def is_right_to_left(text: str) -> bool:
    """Whether any of it is."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
