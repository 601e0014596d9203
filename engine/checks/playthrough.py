"""A game written out for reading, so that a change of rules shows as a diff, and read back for comparing."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from zlib import crc32

from engine.core.game import EVERYTHING
from engine.match.history import Position
from engine.match.match import Match

SUFFIX = ".playthrough"

_LISTING = "    legal: "
_STEP = re.compile(r"(\d{1,9})\. (.*)  \[(\d{1,9}) legal, ([0-9a-f]{8})\]")
_FROM = re.compile(r"from (\d{1,9}):")
_CHANGE = re.compile(r' *(?:-(\S+)|([^\s=]+)=((?:[^\s"]|"(?:[^"\\]|\\.)*")+))')


@dataclass
class Told:
    """What a playthrough says of one position."""

    events: str
    count: int
    checksum: str
    values: dict[str, str] = field(default_factory=dict)
    """All of them, each as JSON by its path."""
    legal: list[str] | None = None
    """None if the actions are only counted."""


def narrate(match: Match, *, listing: bool = True, omitting: Collection[str] = ()) -> str:
    """Every position in the order first reached, variations included, then how the game stands."""
    history = match.history
    lines = [f"game: {match.game.name}", *(f"{key}: {value}" for key, value in match.options.items()), ""]
    described: dict[Position | None, dict[str, str]] = {None: {}}
    for position in history.positions:
        parent, now = position.parent, match.seen_as_json(position, EVERYTHING)
        legal = now.pop("legal")
        before, after = (
            described[parent],
            dict(flattened({k: v for k, v in now.items() if k not in omitting})),
        )
        described[position] = after
        changes = [f"{key}={value}" for key, value in after.items() if before.get(key) != value]
        changes += [f"-{key}" for key in before if key not in after]
        if parent and parent.number != position.number - 1:
            lines.append(f"from {parent.number}:")
        events = "; ".join(event.line for event in position.events)
        lines.append(f"{position.number}. {events}  [{len(legal)} legal, {checksum(legal)}]")
        if changes:
            lines.append(f"    {' '.join(changes)}")
        if listing and legal:
            lines.append(_LISTING + _folded(legal))
    lines += ["", f"At position {history.current.number}; the main line ends at {history.main.number}."]
    return "\n".join([*lines, match.diagram(history.current, EVERYTHING), f"Result: {match.result()}", ""])


def narrate_like(match: Match, recorded: str) -> str:
    """In the form of the recorded playthrough, which may count the legal actions without listing them."""
    return narrate(match, listing=f"\n{_LISTING}" in recorded, omitting=newer_keys(match, recorded))


def newer_keys(match: Match, recorded: str) -> set[str]:
    """The keys that JSON has gained since: they have a value from the deal on, yet it never names them.

    A table that is empty at the deal is not among them, so a row that appears in one is a difference.
    """
    named = {path.partition(".")[0] for told in read_positions(recorded).values() for path in told.values}
    deal = match.seen_as_json(match.history.root, EVERYTHING)
    return {key for key, value in deal.items() if value != {}} - named if named else set()


def read_positions(playthrough: str) -> dict[int, Told]:
    """By number. Lines that tell of no position are passed over."""
    told: dict[int, Told] = {}
    here: Told | None = None
    parent = -1
    for line in playthrough.splitlines():
        if step := _STEP.fullmatch(line):
            inherited = dict(told[parent].values) if parent in told else {}
            parent, count = int(step[1]), int(step[3])
            here = told[parent] = Told(step[2], count, step[4], inherited, None if count else [])
        elif start := _FROM.fullmatch(line):
            parent = int(start[1])
        elif not line:
            here = None
        elif here and line.startswith(_LISTING):
            here.legal = _unfolded(line.removeprefix(_LISTING))
        elif here:
            for gone, key, value in _CHANGE.findall(line):
                if key:
                    here.values[key] = value
                else:
                    here.values.pop(gone, None)
    return told


def checksum(legal: list[str]) -> str:
    return f"{crc32(_json(legal).encode()):08x}"


def flattened(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", _json(value)


def _folded(actions: list[str]) -> str:
    """Those that differ only in the last word share the rest: 'draw, steal 2|6|11'."""
    groups = groupby((action.rpartition(" ") for action in actions), lambda parts: parts[0] or parts)
    return ", ".join(
        f"{start} {'|'.join(last for _, _, last in group)}" if isinstance(start, str) else start[-1]
        for start, group in groups
    )


def _unfolded(text: str) -> list[str]:
    groups = (group.rpartition(" ") for group in text.split(", "))
    return [start + space + last for start, space, lasts in groups for last in lasts.split("|")]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
