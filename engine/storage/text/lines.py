"""One line of text, without what mail, chat and word processors put round it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.core.words import plain
from engine.errors import UnreadableError, ZeroDayError
from engine.storage.limits import LONGEST_RECORD

_QUOTING = re.compile(r"[\s>\ufeff\u200b]*")
_LISTING = re.compile(
    r"(?:[-*+•◦‣·–—](?:\s+|$))?(?:\(?\d{1,6}(?:[.)]{1,3}|:?(?=\s+[^\W\d][\w ]{0,40}:)))?\s*"
)
_COLON = re.compile("[:：]")
_WORD = re.compile(r"[^\W\d_][\w-]{0,39}")
_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?[\w-]*")
_SIGN_OFF = re.compile(
    r"[-_=*—–]{2,}|—|-{2,} ?[^\W\d].*|(?:sent (?:from|with|via)|get outlook) .*|on .* wrote:"
    r"|(?:(?:best|kind|warm|many) )?(?:regards|wishes|thanks|thank you|cheers|best|yours|sincerely)"
    r"(?:[,.!].*)?",
    re.IGNORECASE,
)
_WRAPPED_FROM, _WRAPPED_TO = 70, 80


class Line(NamedTuple):
    number: int
    text: str
    """Without quoting, bullet or number."""
    key: str | None
    """What stands before the colon, in lower case with hyphens."""
    rest: str
    unquoted: str
    """With its bullet or number, which in the middle of a wrapped sentence is neither."""
    depth: int
    """How many times it is quoted."""
    width: int

    @property
    def bare(self) -> bool:
        return not self.depth and self.text == self.unquoted

    @property
    def words(self) -> str:
        """What stands before any comment."""
        return plain(self.text.partition("#")[0])

    @property
    def is_comment(self) -> bool:
        return "#" in self.text and not self.words

    @property
    def like_a_header(self) -> bool:
        return bool(self.key and _WORD.fullmatch(self.key)) and not self.rest.startswith("//")

    @property
    def is_fence(self) -> bool:
        return bool(_FENCE.fullmatch(self.text))

    @property
    def signs_off(self) -> bool:
        return self.is_fence or bool(_SIGN_OFF.fullmatch(self.unquoted))

    def spills_into(self, line: "Line") -> bool:
        """Whether a mail client would have broken the line here: the next word did not fit."""
        if not line.unquoted or line.number != self.number + 1:
            return False
        fits = self.width <= _WRAPPED_TO + 2 * self.depth or " " not in self.text
        return fits and self.width + 1 + len(line.unquoted.split(maxsplit=1)[0]) > _WRAPPED_FROM

    def joined(self, line: "Line") -> "Line":
        """With the next piece of a line that was wrapped."""
        in_a_word = self.text.endswith("-") and self.text[-2:-1].isalpha()
        in_json = self.rest.startswith("{") and "#" not in self.rest
        tail = ("" if in_a_word or in_json else " ") + line.unquoted
        check_length(self.number, self.text + tail)
        return self._replace(
            text=self.text + tail, unquoted=self.unquoted + tail, rest=(self.rest + tail).lstrip()
        )


def read_line(number: int, raw: str) -> Line:
    check_length(number, raw)
    quoting = _prefix(_QUOTING, raw)
    unquoted = raw[len(quoting) :].rstrip()
    text = unquoted[len(_prefix(_LISTING, unquoted)) :]
    head, *rest = _COLON.split(text, maxsplit=1)
    key = as_key(head) if rest and "#" not in head else None
    value = "" if key is None else rest[0].strip()
    return Line(number, text, key, value, unquoted, quoting.count(">"), len(raw.rstrip()))


def _prefix(pattern: re.Pattern[str], text: str) -> str:
    return found[0] if (found := pattern.match(text)) else ""


def as_key(words: str) -> str:
    return plain(words).replace(" ", "-").replace("_", "-")


def check_length(number: int, line: str) -> None:
    if len(line) > LONGEST_RECORD:
        raise UnreadableError(
            f"line {number}: it is longer than {LONGEST_RECORD:,} characters, which is the limit"
        )


@contextmanager
def blaming(number: int) -> Iterator[None]:
    try:
        yield
    except ZeroDayError as error:
        raise type(error)(f"line {number}: {error}") from None
