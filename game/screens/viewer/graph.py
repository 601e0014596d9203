"""The viewer's graph, which is its scrubber too."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.scene import Control, Scene
from game.ui.theme import Colour
from game.ui.widgets import card

_LEGEND_WIDTH = 250
_MOST_POINTS = 700


class Series(NamedTuple):
    label: str
    colour: Colour
    values: tuple[int, ...]
    unit: str = ""


@drawing()
def _lines(pen: Pen, series: tuple[Series, ...]) -> None:
    area = pen.area.inset(3)
    top = 100 if series[0].unit == "%" else max(1, *(max(each.values) for each in series))
    for share in (0, 0.5, 1):
        pen.line([(area.x, area.y + area.h * share), (area.right, area.y + area.h * share)], theme.OUTLINE, 1)
    # Each line is thinner than the one before, so that all show where they run together.
    for rank, (_, colour, values, _) in enumerate(series):
        indices = range(0, len(values), 1 + len(values) // _MOST_POINTS)
        points = [
            (area.x + area.w * i / max(1, len(values) - 1), area.bottom - area.h * values[i] / top)
            for i in indices
        ]
        for ends in pairwise(points):
            pen.line(ends, colour, _width(rank, len(series)), round_ends=True)


def _width(rank: int, count: int) -> float:
    return 2 + 4 * (count - 1 - rank) / max(1, count - 1)


def draw_graph(
    scene: Scene, rect: Rect, series: Sequence[Series], index: int, seek: Callable[[int], object]
) -> None:
    card(scene, rect)
    plot = Rect(rect.x + _LEGEND_WIDTH, rect.y + 8, rect.w - _LEGEND_WIDTH - 24, rect.h - 36)
    last = len(series[0].values) - 1
    scene.draw(_lines(tuple(series)), plot.inset(-3, 0))
    for rank, (each, row) in enumerate(zip(series, rect.inset(16, 8).rows(len(series), 0), strict=True)):
        y = row.centre[1]
        scene.box(Rect.around((row.x + 10, y), 20, _width(rank, len(series))), each.colour, radius=1)
        scene.text(each.label, (row.x + 28, y), theme.SMALL, each.colour, width=124)
        scene.text(
            f"{each.values[index]}{each.unit}", (plot.x - 22, y), theme.SMALL + 1, align="right", bold=True
        )

    def slide(point: Point) -> None:
        seek(max(0, round((point[0] - plot.x) / plot.w * last)))

    reach = Rect(plot.x - 16, rect.y, plot.w + 32, rect.h)
    scene.control(
        Control("scrubber", reach, lambda: None, "Drag through the game.", focusable=False, drag=slide)
    )
    x, y = plot.x + plot.w * index / max(1, last), rect.bottom - 15
    scene.box(Rect(plot.x, y - 3, plot.w, 6), theme.OUTLINE, radius=3)
    scene.box(Rect(x - 1, plot.y, 2, y - plot.y), theme.WHITE, radius=0)
    scene.disc((x, y), 11, theme.ACCENT, theme.WHITE)
