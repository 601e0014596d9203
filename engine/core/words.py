"""Reading and showing the words that people type."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.errors import UnreadableError

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\x1a"))
_LONGEST_QUOTE = 40
_MOST_DIGITS = 20


def is_printable(character: str) -> bool:
    """Whether a terminal shows this character rather than obeying it."""
    return character not in _DIRECTION_OVERRIDES and unicodedata.category(character) not in (
        "Cc", "Cs", "Zl", "Zp",
    )  # fmt: skip


def printable(text: str) -> str:
    """The text on one line, with control characters spelled out."""
    if text.isprintable():
        return text
    return "".join(c if is_printable(c) else c.encode("unicode_escape").decode() for c in text)


def storable(text: str) -> str:
    """Without half of a surrogate pair, as a mis-encoded command line gives, which no file can hold."""
    return text.encode(errors="replace").decode()


def quoted(text: str) -> str:
    """Somebody's input, made fit to repeat in an error."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return f"'{printable(short)}'"


def plain(text: str) -> str:
    """Lower case and single spaces, without the look-alikes that word processors put in."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("º", "°").replace("˚", "°"))
        text = text.replace("‐", "-").replace("–", "-").replace("−", "-")
    return " ".join(text.translate(_INVISIBLE).lower().split())


def number(word: str, meaning: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS):
        raise UnreadableError(f"{quoted(word)} is not {meaning}")
    return int(word)


def listed(items: Iterable[object], last: str = "or") -> str:
    """'a, b or c'."""
    *others, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def sentence(text: str) -> str:
    """A reason, as it stands alone on a screen."""
    first = text.partition(" ")[0].rstrip(",:")
    # A cell, a node or a file keeps its spelling.
    start = text[:1].upper() if first.replace("'", "").isalpha() else text[:1]
    return start + text[1:] + ("" if text.endswith((".", "?", "!", "…")) else ".")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for every case and spacing of a name. Accents do tell people apart."""
    return plain(name).casefold().replace(" ", "")
