"""A reason, shown on any game's table: its path, its places, and the reply that punishes."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Any

from engine.ai.brain import Reason
from engine.core.events import Event
from game.tables.notes import EDGE, draw_course
from game.tables.table import Table
from game.ui import theme
from game.ui.art import paint_text
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Point, Rect, along
from game.ui.placing import clearest
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import badge

PLAYED, BEST, REPLY = theme.RED_TEXT, theme.GREEN, theme.AMBER
_DOT, _DOT_PITCH = 7, 24
_LABEL = theme.BODY + 3
_PULL = 60


def draw_reason(scene: Scene, table: Table[Any], reason: Reason) -> None:
    """A reason that rings nothing itself has a ring on each place that its words name."""
    spots = table.spots()
    for one, other in pairwise(reason.path):
        for line in table.way(one, other):
            _dotted(scene, list(line))
    for place in reason.rings or _named_in(reason.words, table):
        draw_course(scene, [spots[place]], theme.STARK, 12, table.ring)
        scene.keep_clear(Rect.around(spots[place], 2 * table.ring))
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
            draw_course(scene, course, colour, width, table.ring)
            ends.append((course[-1], label, colour))
            scene.keep_clear(Rect.around(course[-1], 2 * table.ring))
    for at, label, colour in ends:
        _label(scene, label, at, colour, table.ring)


def _draw_reply(scene: Scene, table: Table[Any], reply: Sequence[Event]) -> None:
    # The buttons on the table are the mover's, so the reply is placed without them.
    courses = [course for action in reply if (course := table.course(Scene(), action, table.state))]
    # Each course starts where the piece stands now, though an earlier one may have moved it on.
    moved: dict[Point, Point] = {}
    for course in courses:
        points = [moved.get(course[0], course[0]), *course[1:]]
        draw_course(scene, points, REPLY, 10, table.ring)
        moved[course[0]] = end = points[-1]
        scene.keep_clear(Rect.around(end, 2 * table.ring))
    if courses:
        _label(scene, "reply", end, REPLY, table.ring)


def _label(scene: Scene, text: str, at: Point, colour: Colour, ring: float) -> None:
    """Beside the ring, where it hides no words."""
    (x, y), w, h = at, text_width(text, _LABEL, True) + 18, _LABEL + 10
    across, down = ring + w / 2 + 6, ring + h / 2 + 6
    centres = ((x, y - down), (x, y + down), (x + across, y), (x - across, y))
    table = scene.on_canvas(CANVAS)
    wishes = [scene.on_canvas(Rect.around(centre, w, h).kept_inside(CANVAS)) for centre in centres]
    x, y = clearest(scene, wishes, _words(scene), _PULL)[1].centre
    zoom = table.w / CANVAS.w
    badge(scene, text, ((x - table.x) / zoom, (y - table.y) / zoom), colour, _LABEL)


def _named_in(words: str, table: Table[Any]) -> list[str]:
    """A name that two places share points at neither."""
    names = table.place_names()
    counts = Counter(names.values())
    return [
        place
        for place, name in names.items()
        if counts[name] == 1 and re.search(rf"\b{re.escape(name)}\b", words)
    ]


def _words(scene: Scene) -> list[Rect]:
    return [stamp.rect for stamp in scene.stamps if stamp.art.painter is paint_text]


def _dotted(scene: Scene, line: list[Point]) -> None:
    """Dots leave the wire or the link under them in sight, and keep off words."""
    count, words = round(sum(dist(*ends) for ends in pairwise(line)) / _DOT_PITCH), _words(scene)
    for index in range(count):
        centre = along(line, (index + 0.5) / count)
        if not any(map(scene.on_canvas(Rect.around(centre, 2 * _DOT + 4)).overlaps, words)):
            scene.disc(centre, _DOT + 2, theme.bright(theme.STARK), EDGE, 3)
