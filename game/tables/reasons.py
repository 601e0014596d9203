"""A reason, shown on any game's table: its path, its places, and the reply that punishes."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Any

from engine.ai.brain import Reason
from engine.core.events import Event
from game.tables.notes import RING, draw_course
from game.tables.table import Table
from game.ui import theme
from game.ui.geometry import Point, Rect, along
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import badge

PLAYED, BEST, REPLY = theme.RED_TEXT, theme.GREEN, theme.AMBER
_DOT, _DOT_PITCH = 7, 24
_LABEL = theme.BODY + 3


def draw_reason(scene: Scene, table: Table[Any], reason: Reason) -> None:
    """A reason that rings nothing itself has a ring on each place that its words name."""
    spots = table.spots()
    for one, other in pairwise(reason.path):
        for line in table.way(one, other):
            _dotted(scene, list(line))
    for place in reason.rings or _named_in(reason.words, table):
        scene.disc(spots[place], RING + 14, None, theme.BACKGROUND, 10)
        scene.disc(spots[place], RING + 12, None, theme.STARK, 6)
        scene.keep_clear(Rect.around(spots[place], 2 * RING))
    _draw_reply(scene, table, reason.reply)


def draw_aim(scene: Scene, table: Table[Any], plan: Sequence[Event], why: str) -> None:
    """What a hint or a good turn is for."""
    draw_reason(scene, table, Reason(why, table.path_of(plan)))


def draw_actions(scene: Scene, table: Table[Any], played: Event | None, best: Event | None) -> None:
    """What was played here and what was best, each with its word, since colour alone would not do."""
    if best:
        table.preview(scene, best)
    ends: list[tuple[Point, str, Colour]] = []
    for action, label, colour, width in ((played, "played", PLAYED, 10), (best, "best", BEST, 14)):
        if action and (course := table.course(scene, action, table.state)):
            draw_course(scene, course, colour, width)
            ends.append((course[-1], label, colour))
    # The upper word goes above and the lower below, so that neither lies between the two.
    for ((x, y), label, colour), side in zip(sorted(ends, key=lambda end: end[0][1]), (-1, 1), strict=False):
        badge(scene, label, (x, min(1056, max(24, y + side * (RING + 22)))), colour, _LABEL)


def _draw_reply(scene: Scene, table: Table[Any], reply: Sequence[Event]) -> None:
    # The buttons on the table are the mover's, so the reply is placed without them.
    courses = [course for action in reply if (course := table.course(Scene(), action, table.state))]
    moved_to: Point | None = None
    for course in courses:
        draw_course(scene, (moved_to, course[-1]) if moved_to and len(course) > 1 else course, REPLY, 10)
        moved_to = course[-1] if len(course) > 1 else moved_to
    if courses:
        x, y = courses[-1][-1]
        badge(scene, "reply", (x + (RING + 52) * (1 if x < 1700 else -1), y), REPLY, _LABEL)


def _named_in(words: str, table: Table[Any]) -> list[str]:
    return [
        place for place, name in table.place_names().items() if re.search(rf"\b{re.escape(name)}\b", words)
    ]


def _dotted(scene: Scene, line: list[Point]) -> None:
    """Dots leave the wire or the link under them in sight."""
    count = round(sum(dist(*ends) for ends in pairwise(line)) / _DOT_PITCH)
    for index in range(count):
        scene.disc(along(line, (index + 0.5) / count), _DOT + 2, theme.STARK, theme.BACKGROUND, 3)
