"""Lessons and rules pages. Both are TOML under `assets/`, one file a game, and show real positions.

A position is either `example` (a game under `replays/`) after `at` actions, or a `start`, its own or the
file's, followed by `setup`: lines of notation, or names from the file's `scripts`.
"""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from engine.core.game import EVERYTHING
from engine.match.match import Match
from engine.storage.reading import load
from engine.storage.text import read_text, write_text
from engine.storage.writing import LOG_SUFFIX
from game.library.paths import bundled


@dataclass(frozen=True)
class Step:
    """With neither `do` nor `fail`, the player only reads and goes on."""

    say: str
    do: Sequence[str] = ()
    """Patterns, with `*`, for the actions that complete the step."""
    fail: Sequence[str] = ()
    """Patterns for an action that the player should try, and see refused."""
    point: Sequence[str] = ()
    """The keys of controls to light up, each when a press on it would act."""
    reply: Sequence[str] = ()
    """What the other seats then do."""
    rewind: bool = False
    """Whether going on from these words puts the table back as the lesson began."""


@dataclass(frozen=True)
class Setup:
    game: str
    text: str = ""
    example: str = ""
    at: int | None = None

    def match(self) -> Match:
        """A new match each time, with no tags."""
        if not self.example:
            return read_text(self.text)
        whole = load(bundled("replays") / self.game / (self.example + LOG_SUFFIX))
        whole.tags = {}
        return read_text(write_text(whole, whole.position(self.at), EVERYTHING))


@dataclass(frozen=True)
class Lesson:
    title: str
    position: Setup
    steps: Sequence[Step]
    play_as: Sequence[str]
    card: Sequence[int] = (480, 850, 960, 172)
    """The x, y, width and height of the card with the words. It moves if it would hide what must be read."""
    whole_table: bool = False
    """Whether all of it matters, so that it is made smaller and the card goes under it."""

    @property
    def key(self) -> str:
        return f"{self.position.game}/{self.title}"


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    """A blank line parts paragraphs. A line that starts with `# ` is a heading, and one with `- ` an item."""
    position: Setup
    crop: Sequence[int]
    """The part of the table to show: x, y, width and height."""
    below: Sequence[int] = ()
    """Another part, to show under the first."""
    press: Sequence[str] | None = None
    """Controls to press before the picture is taken. With none, but an empty list, the choices are lit."""


def fits(line: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(line, pattern) for pattern in patterns)


@cache
def lessons(game: str) -> list[Lesson]:
    file = _read("lessons", game)
    shared = {key: file[key] for key in ("play_as", "card") if key in file}
    found = []
    for entry in file["lessons"]:
        position, steps = _take_position(game, file, entry), [Step(**step) for step in entry.pop("steps")]
        found.append(Lesson(**(shared | entry), position=position, steps=steps))
    return found


@cache
def pages(game: str) -> list[Page]:
    file = _read("rules", game)
    return [Page(position=_take_position(game, file, entry), **entry) for entry in file["pages"]]


def _read(kind: str, game: str) -> dict[str, Any]:
    return tomllib.loads((bundled("assets") / kind / f"{game}.toml").read_text(encoding="utf-8"))


def _take_position(game: str, file: Mapping[str, Any], entry: dict[str, Any]) -> Setup:
    parts = [
        entry.pop("start", file.get("start", "")),
        *(file.get("scripts", {}).get(part, part) for part in entry.pop("setup", ())),
    ]
    return Setup(game, "\n".join(parts), entry.pop("example", ""), entry.pop("at", None))
