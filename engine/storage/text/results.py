"""Comparing a `result:` header with the play."""

import re
from typing import Any

from engine.core.words import plain, quoted
from engine.match.match import Match

_OPEN = re.compile(r"^[*?-]?$|\b(?:unfinished|ongoing|in progress|to move|adjourned)\b")
_DRAWN = re.compile(r"\b(?:drawn?|tied?)\b|1[/⁄]2")
_LOST = re.compile(r"\b(?:los[est]+|defeat$|resign(?:s|ed)?)\b")
_WON = re.compile(r"\b(?:wins?|won|victory|beats?)\b")


def doubt_about(match: Match[Any], claim: str) -> str | None:
    agrees = _agrees(match, plain(claim))
    if agrees:
        return None
    verb = "cannot be compared with" if agrees is None else "disagrees with"
    return f"the result {quoted(claim)} {verb} the play: {match.result(match.ending)}"


def _agrees(match: Match[Any], claim: str) -> bool | None:
    outcome = match.outcome_at(match.ending or match.history.current)
    result = plain(match.result(match.ending))
    if claim == result:
        return True
    if outcome is None or _OPEN.search(claim):
        return outcome is None and bool(_OPEN.search(claim))
    if _DRAWN.search(claim):
        return not outcome.winners and bool(_DRAWN.search(result))
    won, lost = _WON.search(claim), _LOST.search(claim)
    loses = bool(lost and not (won and won.start() < lost.start()))
    if seat := _first_named(match, claim):
        return (seat in outcome.winners) != loses
    # With nobody named, it can only be about a team that wins or loses as one.
    if (won or lost) and len(outcome.winners) in (0, len(match.players)):
        return bool(outcome.winners) != loses
    return None


def _first_named(match: Match[Any], claim: str) -> str | None:
    found = [
        (at.start(), -len(name), seat)
        for seat in match.players
        for name in (seat, plain(match.name(seat)), seat.rstrip("1234"), seat.rstrip("1234") + "s")
        if (at := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", claim))
    ]
    return min(found)[2] if found else None
