"""Somebody else's program as a player, and the ways in which it can fail."""

from collections.abc import Collection
from typing import NamedTuple

from engine.core.words import listed, name_key, printable
from engine.match.match import Match
from engine.match.tags import bot_in

USUAL_SECONDS = 10.0
SLOW, EXITED, FLOODED, NONSENSE, ILLEGAL = "slow", "exited", "flooded", "nonsense", "illegal"
MISSING = "missing"
"""No command was given for it. That is not the bot's fault, so it is never a forfeit."""
_ADVICE = {
    SLOW: "A bot must end its answer with a line break and flush it. --seconds gives it longer.",
    FLOODED: "Standard output is for one answer to each question. Print anything else to standard error.",
    NONSENSE: 'Print one item of ["position"]["legal"], without quotes, and anything else to standard error.',
    ILLEGAL: 'The answers that are allowed are in ["position"]["legal"], and change with every action.',
}


class Bot(NamedTuple):
    """A save holds the name alone, so that opening one can never run a command."""

    name: str
    command: tuple[str, ...]
    seconds: float = USUAL_SECONDS
    """For each answer."""


class Fault(NamedTuple):
    kind: str
    words: str
    """One line, which starts with 'it'."""
    errors: str = ""
    """The end of the bot's standard error."""

    @property
    def cause(self) -> str:
        """For the record of a forfeit."""
        return f"{self.kind}: {self.words}\n{self.errors}".rstrip()

    @property
    def advice(self) -> str:
        """For the bot's author. It quotes no legal action, which could show a player the bot's hand."""
        return _ADVICE.get(self.kind, "")

    @classmethod
    def read(cls, cause: str) -> "Fault":
        headline, _, errors = cause.partition("\n")
        kind, _, words = headline.partition(": ")
        return cls(kind, words, errors)


def bot_named(name: str, bots: Collection[Bot]) -> Bot | None:
    return next((bot for bot in bots if name_key(bot.name) == name_key(name)), None)


def missing_bots(match: Match, bots: Collection[Bot]) -> str | None:
    """What has to be added to the command line before these players can play."""
    names = dict.fromkeys(filter(None, (bot_in(match.seat(seat)) for seat in match.players)))
    flags = [bot_flag(name) for name in names if not bot_named(name, bots)]
    return f"a save holds no command, so start Zero Day with {listed(flags, 'and')}" if flags else None


def bot_flag(name: str) -> str:
    return f'--bot "{printable(name)}=COMMAND"'
