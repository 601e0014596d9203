"""Finished reviews, kept so that none is worked out twice. The folder can be thrown away."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from engine.ai.brain import Advice, Reason
from engine.ai.review import REVIEW_VERSION, Fall, Find, Mistake, Review, Swing
from engine.errors import ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.writing import write_whole
from game.library.paths import home

_KeptReason = tuple[str, tuple[str, ...], tuple[str, ...], list[str]]
_KeptMistake = tuple[int, tuple[str, str], float, float, _KeptReason, str, str]
_Kept = tuple[
    list[Mapping[str, float]],
    list[_KeptMistake],
    list[Fall],
    dict[str, int],
    list[Swing],
    dict[str, tuple[int, str]],
    str,
]


def keep_review(match: Match, line: Sequence[Position], review: Review) -> None:
    """If it cannot be written, it is merely worked out again next time."""
    mistakes = [
        (at, (better.action.line, better.why), best, played, (*why[:3], [e.line for e in why.reply]), *notes)
        for at, _, better, best, played, why, *notes in review.mistakes
    ]
    finds = {seat: (find.at, find.why) for seat, find in review.finds.items()}
    data = msgspec.json.encode(
        (review.chances, mistakes, review.falls, review.accuracy, review.deciding, finds, review.ending)
    )
    with suppress(ZeroDayError):
        write_whole(_path(match, line), _digest(data) + b"\n" + data, overwrite=True)


def kept_review(match: Match, line: Sequence[Position]) -> Review | None:
    def revived(kept: _KeptMistake) -> Mistake:
        at, (better, hint), best, played, (words, path, rings, reply), luck, hindsight = kept
        why = Reason(words, path, rings, tuple(map(match.game.parse, reply)))
        advice = Advice(match.game.parse(better), hint)
        return Mistake(at, line[at + 1].action, advice, best, played, why, luck, hindsight)

    with suppress(OSError, ZeroDayError, msgspec.DecodeError):
        digest, _, data = _path(match, line).read_bytes().partition(b"\n")
        if digest == _digest(data):
            chances, mistakes, falls, accuracy, deciding, finds, ending = msgspec.json.decode(
                data, type=_Kept
            )
            found = {seat: Find(at, line[at + 1].action, why) for seat, (at, why) in finds.items()}
            return Review(chances, [*map(revived, mistakes)], falls, accuracy, deciding, found, ending)
    return None


def _path(match: Match, line: Sequence[Position]) -> Path:
    events = [event.line for position in line for event in position.events]
    names = [match.name(player) for player in match.players]
    key = msgspec.json.encode([REVIEW_VERSION, match.game.name, sorted(match.options.items()), names, events])
    return home() / "reviews" / _digest(key).decode()


def _digest(data: bytes) -> bytes:
    return sha256(data).hexdigest().encode()
