"""Finished reviews, kept so that none is worked out twice. The folder can be thrown away."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from engine.ai.brain import Advice
from engine.ai.review import REVIEW_VERSION, Fall, Mistake, Review
from engine.errors import ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.writing import write_whole
from game.library.paths import home

_KeptMistake = tuple[int, str, str, float]
_Kept = tuple[list[Mapping[str, float]], list[_KeptMistake], list[Fall], list[_KeptMistake]]


def keep_review(match: Match, line: Sequence[Position], review: Review) -> None:
    """If it cannot be written, it is merely worked out again next time."""

    def plain(mistakes: Sequence[Mistake]) -> list[_KeptMistake]:
        return [(each.at, each.better.action.line, each.better.why, each.loss) for each in mistakes]

    kept = review.chances, plain(review.mistakes), review.falls, plain(review.all_mistakes)
    data = msgspec.json.encode(kept)
    with suppress(ZeroDayError):
        write_whole(_path(match, line), _digest(data) + b"\n" + data, overwrite=True)


def kept_review(match: Match, line: Sequence[Position]) -> Review | None:
    def revived(mistakes: Sequence[_KeptMistake]) -> list[Mistake]:
        return [
            Mistake(at, line[at + 1].action, Advice(match.game.parse(better), why), loss)
            for at, better, why, loss in mistakes
        ]

    with suppress(OSError, ZeroDayError, msgspec.DecodeError):
        digest, _, data = _path(match, line).read_bytes().partition(b"\n")
        if digest == _digest(data):
            chances, mistakes, falls, all_mistakes = msgspec.json.decode(data, type=_Kept)
            return Review(chances, revived(mistakes), falls, revived(all_mistakes))
    return None


def _path(match: Match, line: Sequence[Position]) -> Path:
    events = [event.line for position in line for event in position.events]
    names = [match.name(player) for player in match.players]
    key = msgspec.json.encode([REVIEW_VERSION, match.game.name, sorted(match.options.items()), names, events])
    return home() / "reviews" / _digest(key).decode()


def _digest(data: bytes) -> bytes:
    return sha256(data).hexdigest().encode()
