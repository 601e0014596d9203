"""The viewer's graph, which is its scrubber too."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.ai.review import Review
from engine.match.history import Position
from game.screens.viewer.findings import about_fall
from game.screens.viewer.reviewer import Reviewer
from game.study.verdicts import side_name
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.scene import Control, Scene
from game.ui.theme import Colour

_LEGEND_WIDTH = 230
_MOST_POINTS = 700
_EDGE = 4
_CAUSES = {"mistake": theme.AMBER, "luck": theme.TEXT, "play": theme.MUTED}


class Series(NamedTuple):
    side: str
    colour: Colour
    values: tuple[int, ...]


Heights = tuple[float, ...]
"""From 0 at the foot of the graph to 1 at its top."""


def _heights(series: Sequence[Series], *, duel: bool, chances: bool) -> list[Heights]:
    """A duel has one line, which leans to whoever is ahead."""
    if duel:
        leads = [one - other for one, other in zip(series[0].values, series[1].values, strict=True)]
        most = 100 if chances else max(3, *map(abs, leads))
        return [tuple(0.5 + lead / most / 2 for lead in leads)]
    most = 100 if chances else max(1, *(max(each.values) for each in series))
    return [tuple(value / most for value in each.values) for each in series]


def _points(area: Rect, heights: Heights) -> list[Point]:
    indices = range(0, len(heights), 1 + len(heights) // _MOST_POINTS)
    return [
        (area.x + area.w * i / max(1, len(heights) - 1), area.bottom - area.h * heights[i]) for i in indices
    ]


@drawing()
def _one_line(pen: Pen, heights: Heights, above: Colour, below: Colour, level: float) -> None:
    """Filled to the level, in the colour of the side that it is on."""
    area = pen.area.inset(_EDGE)
    points, y = _points(area, heights), area.bottom - area.h * level
    runs: list[tuple[Point, Point]] = []
    for start, end in pairwise(points):
        if (start[1] - y) * (end[1] - y) < 0:
            crossing = start[0] + (end[0] - start[0]) * (y - start[1]) / (end[1] - start[1]), y
            runs += [(start, crossing), (crossing, end)]
        else:
            runs.append((start, end))
    inks = [theme.FAINT if a[1] == b[1] == y else above if a[1] + b[1] < 2 * y else below for a, b in runs]
    for (start, end), ink in zip(runs, inks, strict=True):
        pen.polygon([start, end, (end[0], y), (start[0], y)], theme.faded(theme.bright(ink), 0.24))
    for ends, ink in zip(runs, inks, strict=True):
        pen.line(ends, ink, 3, round_ends=True)


@drawing()
def _lines(pen: Pen, lines: tuple[Heights, ...], colours: tuple[Colour, ...]) -> None:
    for rank, (heights, colour) in enumerate(zip(lines, colours, strict=True)):
        for ends in pairwise(_points(pen.area.inset(_EDGE), heights)):
            pen.line(ends, colour, _width(rank, len(lines)), round_ends=True)


def _width(rank: int, count: int) -> float:
    """Each line is thinner than the one before, so that all show where they run together."""
    return 2 + 3 * (count - 1 - rank) / max(1, count - 1)


class Graph:
    """Of the review's chances, which stay in sight from a variation, or else of the line's scores."""

    def __init__(self, reviewer: Reviewer) -> None:
        self.reviewer, self.board = reviewer, reviewer.board
        self.chances = True
        self._scores: dict[Position, dict[str, int]] = {}

    def draw(self, scene: Scene, rect: Rect) -> None:
        review = self.reviewer.so_far if self.chances or not self.reviewer.covers_this_line else None
        line = self.reviewer.line if review else self.board.replay.line
        series = self._series(review, line)
        duel = len(series) == 2 and (review is not None or series[0].side in self.board.match.players)
        lines = _heights(series, duel=duel, chances=review is not None)
        index, last = self.board.replay.fork_from(line).depth, max(1, len(line) - 1)
        face = rect._replace(w=rect.w - _LEGEND_WIDTH - 24)
        plot = face.inset(16, 12)
        scene.box(face, theme.SURFACE, radius=12)
        scene.box(Rect(plot.x, plot.centre[1] if duel else plot.bottom, plot.w, 1), theme.OUTLINE, radius=0)
        # A review that is under way fills the graph from the left.
        drawn = plot._replace(w=plot.w * (len(lines[0]) - 1) / last).inset(-_EDGE)
        colours = tuple(each.colour for each in series)
        if len(lines) == 1:
            scene.draw(_one_line(lines[0], colours[0], colours[-1], 0.5 * duel), drawn)
        else:
            scene.draw(_lines(tuple(lines), colours), drawn)
        legend = Rect(rect.right - _LEGEND_WIDTH, rect.y, _LEGEND_WIDTH, rect.h)
        self._legend(scene, legend, series, index, "%" if review else "", keyed=len(lines) > 1)

        def slide(point: Point) -> None:
            self.board.replay.go_to(line[-1])
            self.board.seek(max(0, round((point[0] - plot.x) / plot.w * last)))

        scene.control(Control("scrubber", face, lambda: None, "", focusable=False, drag=slide, label="Graph"))
        scene.box(Rect(plot.x + plot.w * index / last - 1, face.y + 4, 3, face.h - 8), theme.STARK, radius=1)
        if review:
            heights = {each.side: lines[rank % len(lines)] for rank, each in enumerate(series)}
            self._draw_falls(scene, plot, review, heights, last)

    def _series(self, review: Review | None, line: Sequence[Position]) -> list[Series]:
        if review:
            values = [{side: round(100 * share) for side, share in each.items()} for each in review.chances]
        else:
            values = [self._score(position) for position in line]
        return [
            Series(side, self.board.table.colour(side), tuple(v[side] for v in values)) for side in values[0]
        ]

    def _draw_falls(
        self, scene: Scene, plot: Rect, review: Review, heights: dict[str, Heights], last: int
    ) -> None:
        for number, fall in enumerate(review.falls):
            at, ink = fall.at + 1, _CAUSES[fall.cause]
            centre = plot.x + plot.w * at / last, plot.bottom - plot.h * heights[fall.side][at]
            go = partial(self.reviewer.go_to, fall.at + (fall.cause != "mistake"))
            tip = about_fall(self.board.match, fall)
            scene.control(Control(f"fall:{number}", Rect.around(centre, 32), go, tip, label=f"Action {at}"))
            # Luck is hollow and the run of play is small, so that colour is not all that tells them apart.
            radius = 4 if fall.cause == "play" else 7
            scene.disc(centre, radius, theme.SURFACE if fall.cause == "luck" else ink, ink)

    def _score(self, position: Position) -> dict[str, int]:
        if position not in self._scores:
            self._scores[position] = dict(self.board.match.game.scores(position.state))
        return self._scores[position]

    def _legend(
        self, scene: Scene, rect: Rect, series: Sequence[Series], index: int, unit: str, *, keyed: bool
    ) -> None:
        """In a duel, each name is level with its half of the graph."""
        for rank, (each, row) in enumerate(zip(series, rect.rows(len(series), 0), strict=True)):
            x, y = row.x + 24 * keyed, row.centre[1]
            if keyed:
                scene.box(Rect.around((row.x + 8, y), 16, _width(rank, len(series))), each.colour, radius=1)
            name = side_name(self.board.match, each.side)
            scene.text(name, (x, y), theme.SMALL, each.colour, width=row.right - x - 60)
            value = f"{each.values[index]}{unit}" if index < len(each.values) else "…"
            scene.text(value, (row.right, y), theme.SMALL, align="right", bold=True)
