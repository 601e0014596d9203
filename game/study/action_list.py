"""What a list of actions says: turns, actions, what the game did by itself, comments and variations."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.core.game import ONLOOKER
from engine.match.clock import MINUTE, SECOND, clocks_of
from engine.match.history import Position
from game.study.replay_cursor import ReplayCursor
from game.tables.accounts import account, news
from game.tables.clock_face import digits
from game.tables.notes import note_for, readable
from game.tables.table import table_class
from game.tables.view import names_in
from game.ui import theme
from game.ui.fonts import wrapped
from game.ui.theme import Colour


class Kind(Enum):
    TURN = auto()
    ACTION = auto()
    NEWS = auto()
    COMMENT = auto()
    BRANCH = auto()


class Entry(NamedTuple):
    kind: Kind
    position: Position
    lines: Sequence[str]
    colour: Colour
    time: str = ""
    """How long a turn took on the clock."""


def _turn_times(replay: ReplayCursor) -> dict[Position, str]:
    """By the position after each turn's first action."""
    match, times = replay.match, {}
    if clocks := clocks_of(match):
        steps = groupby(
            pairwise(replay.line), lambda step: (match.game.turn(step[0].state), step[1].action.actor)
        )
        for turn in ([after for _, after in turn] for _, turn in steps):
            if taken := [time for each in turn if (time := clocks.taken(each)) is not None]:
                total = sum(taken)
                times[turn[0]] = f"{total / SECOND:.1f} s" if total < MINUTE else digits(total)
    return times


def _takebacks(replay: ReplayCursor) -> dict[Position, list[str]]:
    """In words that anybody may read, each by the position where what was taken back leaves the line."""
    match, line, found = replay.match, set(replay.line), dict[Position, list[str]]()
    for number, seats in match.annotations.takebacks.items():
        taken = match.history.positions[number]
        fork = next(each for each in taken.ancestry() if each in line)
        # A text that leaves the action out keeps the trace on its line, where it names no action.
        what = (
            "" if taken is fork else f": {match.name(taken.action.actor)} {account(match, taken, ONLOOKER)}"
        )
        for seat, times in Counter(seats).items():
            often = f", {times} times" * (times > 1)
            found.setdefault(fork, []).append(f"{match.name(seat)} took back a reveal{often}{what}.")
    return found


def entries(
    replay: ReplayCursor, viewer: str, width: float, *, notation: bool = False, study: bool = True
) -> Iterator[Entry]:
    """Without `study`, only what happened: no comments, no passes, and no lines that were taken back."""
    match, table = replay.match, table_class(replay.match.game.name)
    names, turn, heading = names_in(match), 1, None
    times, takebacks = _turn_times(replay), _takebacks(replay)

    def entry(kind: Kind, position: Position, text: str, colour: Colour) -> Entry:
        return Entry(kind, position, wrapped(text, theme.SMALL, width), colour)

    def branches(parent: Position, taken: Position | None) -> Iterator[Entry]:
        for child in match.history.children(parent):
            if study and child is not taken:
                kind = "main line" if replay.is_main(child) else "variation"
                words = account(match, child, viewer, notation) + note_for(match, child, viewer).mark
                yield entry(Kind.BRANCH, child, f"↳ {kind}: {words}", theme.AMBER)

    for position in replay.line:
        parent = position.parent
        told = study or not (parent and match.game.is_idle(position.action))
        if parent:
            actor = position.action.actor
            colour = table.ink(match.seen(position, viewer), actor)
            setting_up = match.game.turn(parent.state) == 0
            when = "setting up" if setting_up else f"turn {turn}"
            if told and heading != (when, actor):
                heading = when, actor
                title = f"{names[actor]}  ·  {when}"
                yield Entry(Kind.TURN, position, [title], colour, times.get(position, ""))
            turn += not setting_up and match.game.turn(parent.state) != match.game.turn(position.state)
        if told:
            yield entry(Kind.ACTION, position, account(match, position, viewer, notation), theme.TEXT)
        if parent and notation:
            for event in match.seen_events(position, viewer)[1:]:
                yield entry(Kind.NEWS, position, event.line, theme.MUTED)
        else:
            for words in news(match, position, viewer):
                yield entry(Kind.NEWS, position, words, theme.MUTED)
        for words in takebacks.get(position, ()):
            yield entry(Kind.NEWS, position, words, theme.AMBER)
        if study and (comment := note_for(match, position, viewer).comment):
            yield entry(Kind.COMMENT, position, readable(comment), theme.MUTED)
        if parent:
            yield from branches(parent, position)
    yield from branches(replay.line[-1], None)
