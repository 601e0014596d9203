"""Writing a match as text."""

import textwrap
from collections.abc import Iterator
from typing import Any

from engine.core.game import EVERYTHING, ONLOOKER
from engine.errors import SaveError
from engine.match.annotations import NO_NOTE
from engine.match.clock import write_time
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import RULES_VERSION
from engine.storage.limits import LONGEST_RECORD, MOST_BYTES, MOST_RECORDS
from engine.storage.text.headers import meant_by
from engine.storage.text.quoting import in_quotes, read_comment, read_expectation, read_value, written
from engine.storage.text.selection import Selection
from engine.storage.text.tree import END, FIRST_ENDING, FORFEITED, HERE, INSTEAD, ONWARD, TOOK_BACK

_DEEPEST_INDENT = 8
_ARROWS_WIDTH = 56
_READINGS_A_LINE = 3


def write_text(
    match: Match[Any],
    end: Position[Any] | None = None,
    viewer: str = ONLOOKER,
    *,
    variations: bool | None = False,
) -> str:
    """The positions that a `Selection` of these arguments holds. Only what the viewer has seen.

    Raises SaveError for a text that would be too long to read back.
    """
    chosen = Selection(match, end, viewer, variations)
    lines, takebacks = list(_headers(match, chosen, viewer)), chosen.takebacks()
    for depth, item in _walk(chosen):
        if isinstance(item, str):
            said = [f"variation: {item}"]
        else:
            said = _position(match, chosen, item, viewer)
            said += [f"{TOOK_BACK}: {seat}" for seat in takebacks.get(item, ())]
            said += _ending(match, chosen, item)
        lines += ["  " * min(depth, _DEEPEST_INDENT) + each for each in said]
    return _within_limits(lines)


def _within_limits(lines: list[str]) -> str:
    text = "\n".join(lines) + "\n"
    if len(lines) > MOST_RECORDS:
        excess = f"more than {MOST_RECORDS:,} lines"
    elif len(text.encode(errors="replace")) > MOST_BYTES:
        excess = f"more than {MOST_BYTES >> 20} MiB"
    elif len(longest := max(lines, key=len)) > LONGEST_RECORD:
        excess = f"more than {LONGEST_RECORD:,} characters on line {lines.index(longest) + 1}"
    else:
        return text
    raise SaveError(f"as text the game would have {excess}, which is too long to read back")


def _headers(match: Match[Any], chosen: Selection, viewer: str) -> Iterator[str]:
    game = match.game
    yield f"game: {game.name}"
    if game.rules_version > 1:
        yield f"{RULES_VERSION}: {game.rules_version}"
    for option in game.options:
        if option.required or match.options[option.key] != option.default:
            yield f"{option.key}: {written(match.options[option.key], read_value)}"
    for key, value in chosen.tags().items():
        # The seed would give away every shuffle.
        if viewer == EVERYTHING or key != "seed":
            plainly = value and not meant_by(game, key, value)
            yield f"{key}: {written(value, read_value) if plainly else in_quotes(value)}"


def _position(match: Match[Any], chosen: Selection, position: Position[Any], viewer: str) -> list[str]:
    note = match.note(position) if chosen.tells_secrets else NO_NOTE
    lines = [event.line for event in match.seen_events(position, viewer)]
    pieces = note.comment.split("\n") if note.comment else []
    comments = [f"# {written(piece, read_comment)}".rstrip() for piece in pieces]
    if position.parent:
        lines[0] += f" {note.mark}".rstrip() + (f"  {comments.pop(0)}" if comments else "")
        lines[1:1] = comments
    else:
        lines += comments
    if note.arrows:
        arrows = " ".join(a.start if a.start == a.end else f"{a.start}>{a.end}" for a in note.arrows)
        lines += [f"arrows: {row}" for row in textwrap.wrap(arrows, _ARROWS_WIDTH, break_on_hyphens=False)]
    if viewer == EVERYTHING:  # An expectation may name what is hidden.
        expected = match.annotations.expectations.get(position.number, ())
        lines += [f"expect: {written(each, read_expectation)}" for each in expected]
    return [*lines, *_clocks(match, position)]


def _clocks(match: Match[Any], position: Position[Any]) -> Iterator[str]:
    readings = [" ".join(map(write_time, each)) for each in match.annotations.clocks.get(position.number, ())]
    for start in range(0, len(readings), _READINGS_A_LINE):
        yield "clocks: " + ", ".join(readings[start : start + _READINGS_A_LINE])
    if seat := match.annotations.flags.get(position.number):
        yield f"out-of-time: {seat}"


def _ending(match: Match[Any], chosen: Selection, position: Position[Any]) -> Iterator[str]:
    if forfeit := match.annotations.forfeits.get(position.number):
        seat, cause = forfeit
        # The cause may quote an action, and so a card that is still hidden.
        told = written(cause, read_value) if cause and chosen.tells_secrets else ""
        yield f"{FORFEITED}: {seat} {told}".rstrip()
    if position is match.ending and position is not chosen.end:
        yield f"{FIRST_ENDING}: {HERE}"


def _walk(chosen: Selection) -> Iterator[tuple[int, Position[Any] | str]]:
    """Each position and each `variation:` word in order, with its depth. It nests too deep for recursion."""
    stack = [_branches(chosen, chosen.end.line())]
    while stack:
        item = next(stack[-1], None)
        if item is None:
            stack.pop()
        elif isinstance(item, list):
            stack.append(_branches(chosen, item))
        else:
            yield len(stack) - 1, item


def _branches(
    chosen: Selection, line: list[Position[Any]]
) -> Iterator[Position[Any] | str | list[Position[Any]]]:
    for position in line:
        yield position
        # The rivals of a line's first position are for the line that it branches from.
        if position.parent and position is not line[0]:
            for rival in chosen.children(position.parent):
                if rival is not position:
                    yield from (INSTEAD, _line_from(chosen, rival), END)
    first = chosen.onward(line[-1])
    for child in sorted(chosen.children(line[-1]), key=lambda child: child is not first):
        yield from (ONWARD, _line_from(chosen, child), END)


def _line_from(chosen: Selection, first: Position[Any]) -> list[Position[Any]]:
    line = [first]
    while following := chosen.onward(line[-1]):
        line.append(following)
    return line
