"""Everything that is wrong with a recorded game, for a test to show."""

import os
from collections.abc import Iterator
from pathlib import Path

from engine.checks.crash_replay import try_again
from engine.checks.differences import differences
from engine.checks.playthrough import SUFFIX, flattened
from engine.core.words import counted, printable
from engine.errors import ZeroDayError
from engine.match.expectations import false_expectations, illustrated
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.disputes import Dispute
from engine.storage.reading import load_disputed
from engine.storage.writing import cause

_MOST_DIAGRAMS = 3

Finding = tuple[list[str], Position | None]
"""Some lines, and the position that they are about."""


def report(path: str | os.PathLike[str]) -> str:
    """Empty if the game replays, and its digests, its expectations and any playthrough beside it all hold."""
    path = Path(path)
    try:
        match, dispute = load_disputed(path)
    except ZeroDayError as error:
        return str(error)
    try_again(match)
    findings = [
        *_in_the_replay(match, dispute, printable(str(path))),
        *(
            ([f"{printable(str(path))}: {line}" for line in lines], position)
            for position, lines in false_expectations(match)
        ),
        *_in_the_playthrough(match, path, whole=not (dispute or match.flaw or match.torn)),
    ]
    # The words first and together, since one diagram can fill a terminal.
    positions = list(dict.fromkeys(position for _, position in findings if position))
    paragraphs = ["\n".join(lines) for lines, _ in findings]
    paragraphs += [illustrated(match, position) for position in positions[:_MOST_DIAGRAMS]]
    if len(positions) > _MOST_DIAGRAMS:
        paragraphs.append(
            f"The diagrams of {counted(len(positions) - _MOST_DIAGRAMS, 'position')} are left out."
        )
    return "\n\n".join(paragraphs)


def _in_the_replay(match: Match, dispute: Dispute | None, label: str) -> Iterator[Finding]:
    if dispute and dispute.state:
        yield _about_a_digest(match, dispute, label)
    if trouble := match.flaw or match.torn:
        refused = dispute.position if dispute and not dispute.state else None
        yield [trouble], refused or match.history.current


def _about_a_digest(match: Match, dispute: Dispute, label: str) -> Finding:
    if dispute.position is None or dispute.state is None:
        return [f"{label}: the deal now gives another position than the one recorded"], match.history.root
    lines = [
        f"{label}: the rules disagree with {dispute.event}: "
        f"from position {dispute.position.number}, it leads to another position than the one recorded"
    ]
    before, after = (
        dict(flattened(match.game.describe(state))) for state in (dispute.position.state, dispute.state)
    )
    changes = [
        f"  {key}: {before.get(key, 'nothing')} -> {after.get(key, 'nothing')}"
        for key in before | after
        if before.get(key) != after.get(key)
    ]
    lines += ["The log has only a digest of that position. Under today's rules the event changes:", *changes]
    return lines if changes else lines[:1], dispute.position


def _in_the_playthrough(match: Match, game: Path, *, whole: bool) -> Iterator[Finding]:
    path = game.with_suffix(SUFFIX)
    label = printable(str(path))
    try:
        recorded = path.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        return
    except OSError as error:
        yield [f"{label}: the file cannot be read: {cause(error)}"], None
        return
    lines, first = differences(match, recorded)
    if lines:
        if whole:  # The command refuses any other log.
            lines.append(f"If the change is meant, run: zeroday playthrough {printable(str(game))}")
        position = None if first is None else match.history.positions[first]
        yield [f"{label}: the rules now give another playthrough", *lines], position
