"""Writing any characters on one line, and reading them back: values, comments and expectations."""

import json
import re
from collections.abc import Callable

from engine.core.words import is_printable

_DECODER = json.JSONDecoder(strict=False)
_SMART_QUOTED = re.compile(r"(?:[“„”]([^“”]*)[”“]|‘([^‘]*)’|«([^«»]*)»)\s*(?:#(.*))?")
_BEFORE_A_COMMENT = re.compile(r'(?:[^"#]|"(?:[^"\\]|\\.)*")*')

Commented = tuple[str, str | None]
"""What a line says, and what follows its `#`, if it has one."""


def split_comment(text: str) -> Commented:
    words, sign, comment = text.partition("#")
    return words, comment if sign else None


def _json_string(text: str) -> Commented | None:
    if not text.startswith('"'):
        return None
    try:
        value, end = _DECODER.raw_decode(text)
    except ValueError:
        return None  # Quotation marks that are simply part of a name.
    more, comment = split_comment(text[end:])
    return None if more.strip() else (value, comment)


def read_value(text: str) -> Commented:
    """A header's value: a JSON string, words in smart quotes, or else the words before any comment."""
    if found := _SMART_QUOTED.fullmatch(text):
        return (found[1] or found[2] or found[3] or "").strip(), found[4]
    words, comment = split_comment(text)
    return _json_string(text) or (" ".join(words.split()), comment)


def read_expectation(text: str) -> Commented:
    if '"' not in text.partition("#")[0]:
        text = re.sub("[“”]", '"', text)
    end = found.end() if (found := _BEFORE_A_COMMENT.match(text)) else 0
    words, comment = split_comment(text[end:])
    return _json_string(text) or ((text[:end] + words).strip(), comment)


def read_comment(text: str) -> Commented:
    """Quotation marks are the writer's own, unless they hold an escape or spaces at an end."""
    text = text.strip()
    value, more = _json_string(text) or (text, "")
    return (value if more is None and ("\\" in text or value != value.strip()) else text), None


def written(value: str, read: Callable[[str], Commented]) -> str:
    """As it is if it would be read back so, and otherwise as a JSON string."""
    return value if read(value) == (value, None) and all(map(is_printable, value)) else in_quotes(value)


def in_quotes(value: str) -> str:
    return "".join(
        c if is_printable(c) else json.dumps(c)[1:-1] for c in json.dumps(value, ensure_ascii=False)
    )
