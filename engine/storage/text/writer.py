"""Writing a match as text."""

import textwrap
from collections.abc import Iterator
from typing import Any

from engine.match.annotations import NO_NOTE
from engine.match.clock import write_time
from engine.match.history import History, Position
from engine.match.match import Match
from engine.match.tags import RULES_VERSION
from engine.storage.text.headers import meant_by
from engine.storage.text.quoting import in_quotes, read_comment, read_expectation, read_value, written
from engine.storage.text.tree import END, INSTEAD, ONWARD

_DEEPEST_INDENT = 8
_ARROWS_WIDTH = 56
_READINGS_A_LINE = 3


def write_text(
    match: Match[Any],
    end: Position[Any] | None = None,
    player: str | None = None,
    *,
    variations: bool = False,
) -> str:
    """The line of play up to `end`, by default the current one. With `player`, only what they have seen.

    With `variations` it is the whole tree, and the line is by default the main one.
    """
    history = match.history
    line = (end or (history.main if variations else history.current)).line()
    lines = list(_headers(match, player))
    for depth, item in _walk(history, line) if variations else ((0, position) for position in line):
        said = [f"variation: {item}"] if isinstance(item, str) else _position(match, item, player)
        lines += ["  " * min(depth, _DEEPEST_INDENT) + each for each in said]
    return "\n".join(lines) + "\n"


def count_variations(match: Match[Any]) -> int:
    """How many lines of play there are besides the current one."""
    return sum(item == END for _, item in _walk(match.history, match.history.current.line()))


def _headers(match: Match[Any], player: str | None) -> Iterator[str]:
    game = match.game
    yield f"game: {game.name}"
    if game.rules_version > 1:
        yield f"{RULES_VERSION}: {game.rules_version}"
    for option in game.options:
        if option.required or match.options[option.key] != option.default:
            yield f"{option.key}: {written(match.options[option.key], read_value)}"
    for key, value in match.tags.items():
        # The seed would give away every shuffle.
        if player is None or key != "seed":
            plainly = value and not meant_by(game, key, value)
            yield f"{key}: {written(value, read_value) if plainly else in_quotes(value)}"


def _position(match: Match[Any], position: Position[Any], player: str | None) -> list[str]:
    # Whoever wrote a note may have seen more than this player, and an arrow can tell as much as words.
    note = match.note(position) if player is None or match.finished else NO_NOTE
    lines = [event.line for event in match.seen_events(position, player)]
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
    if player is None:  # An expectation may name what is hidden.
        expected = match.annotations.expectations.get(position.number, ())
        lines += [f"expect: {written(each, read_expectation)}" for each in expected]
    return [*lines, *_clocks(match, position)]


def _clocks(match: Match[Any], position: Position[Any]) -> Iterator[str]:
    readings = [" ".join(map(write_time, each)) for each in match.annotations.clocks.get(position.number, ())]
    for start in range(0, len(readings), _READINGS_A_LINE):
        yield "clocks: " + ", ".join(readings[start : start + _READINGS_A_LINE])
    if seat := match.annotations.flags.get(position.number):
        yield f"out-of-time: {seat}"


def _walk(history: History[Any], line: list[Position[Any]]) -> Iterator[tuple[int, Position[Any] | str]]:
    """Each position and each `variation:` word in order, with its depth. It nests too deep for recursion."""
    stack = [_branches(history, line)]
    while stack:
        item = next(stack[-1], None)
        if item is None:
            stack.pop()
        elif isinstance(item, list):
            stack.append(_branches(history, item))
        else:
            yield len(stack) - 1, item


def _branches(
    history: History[Any], line: list[Position[Any]]
) -> Iterator[Position[Any] | str | list[Position[Any]]]:
    for position in line:
        yield position
        # The rivals of a line's first position are for the line that it branches from.
        if position.parent and position is not line[0]:
            for rival in history.children(position.parent):
                if rival is not position:
                    yield from (INSTEAD, _line_from(history, rival), END)
    first = history.onward(line[-1])
    for child in sorted(history.children(line[-1]), key=lambda child: child is not first):
        yield from (ONWARD, _line_from(history, child), END)


def _line_from(history: History[Any], first: Position[Any]) -> list[Position[Any]]:
    line = [first]
    while following := history.onward(line[-1]):
        line.append(following)
    return line
