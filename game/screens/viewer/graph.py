"""The viewer's graph, which is its scrubber too."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.ai.brain import find_brain
from engine.ai.review import Review
from engine.match.history import Position
from game.screens.viewer.findings import about_fall, caption
from game.screens.viewer.reviewer import Reviewer
from game.study.verdicts import side_name
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.scene import Control, Scene
from game.ui.theme import Colour
from game.ui.widgets import card

_LEGEND_WIDTH = 250
_MOST_POINTS = 700
_CAUSES = {"mistake": theme.AMBER, "luck": theme.TEXT, "play": theme.MUTED}
_KEY = "Each side's chance to win, with nothing hidden. A solid dot is a mistake, and a ring is luck."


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


class Graph:
    """Of the review's chances, which stay in sight from a variation, or else of the line's scores."""

    def __init__(self, reviewer: Reviewer) -> None:
        self.reviewer, self.board = reviewer, reviewer.board
        self.chances = True
        self._scores: dict[Position, dict[str, int]] = {}

    def draw(self, scene: Scene, rect: Rect) -> None:
        review = self.reviewer.so_far if self.chances or not self.reviewer.covers_this_line else None
        line = self.reviewer.line if review else self.board.replay.line
        if review:
            values = [{side: round(100 * share) for side, share in each.items()} for each in review.chances]
        else:
            values = [self._score(position) for position in line]
        series = tuple(
            Series(
                side_name(self.board.match, side),
                self.board.table.colour(side),
                tuple(v[side] for v in values),
                "%" if review else "",
            )
            for side in values[0]
        )
        index, last = self.board.replay.fork_from(line).depth, len(line) - 1
        card(scene, rect)
        top = 56 if review else 8
        plot = Rect(rect.x + _LEGEND_WIDTH, rect.y + top, rect.w - _LEGEND_WIDTH - 24, rect.h - top - 20)
        # A review that is under way fills the graph from the left.
        drawn = plot._replace(w=plot.w * (len(values) - 1) / last) if last else plot
        scene.draw(_lines(series), drawn.inset(-3, 0))
        _legend(scene, rect, series, index)

        def seek(depth: int) -> None:
            self.board.replay.go_to(line[-1])
            self.board.seek(depth)

        def slide(point: Point) -> None:
            seek(max(0, round((point[0] - plot.x) / plot.w * last)))

        reach = Rect(plot.x - 16, rect.y, plot.w + 32, rect.h)
        scene.control(
            Control("scrubber", reach, lambda: None, "Drag through the game.", focusable=False, drag=slide)
        )
        x, y = plot.x + plot.w * index / max(1, last), rect.bottom - 12
        scene.box(Rect(plot.x, y - 3, plot.w, 6), theme.OUTLINE, radius=3)
        scene.box(Rect(x - 1, plot.y, 2, y - plot.y), theme.STARK, radius=0)
        scene.disc((x, y), 10, theme.ACCENT, theme.STARK)
        if review:
            self._draw_marks(scene, plot, review, last)

    def _draw_marks(self, scene: Scene, plot: Rect, review: Review, last: int) -> None:
        def point(at: int, chance: float) -> Point:
            return plot.x + plot.w * at / last, plot.bottom - 3 - (plot.h - 6) * chance

        match, told = self.board.match, caption(self.reviewer)
        for number, fall in enumerate(review.falls):
            centre, ink = point(fall.at + 1, review.chances[fall.at + 1][fall.side]), _CAUSES[fall.cause]
            go = partial(self.reviewer.go_to, fall.at + (fall.cause != "mistake"))
            if scene.control(Control(f"fall:{number}", Rect.around(centre, 26), go, "See it on the table.")):
                told = about_fall(match, fall)
            # Luck is hollow and the run of play is small, so that colour is not all that tells them apart.
            radius = 5 if fall.cause == "play" else 8
            scene.disc(centre, radius, theme.BACKGROUND if fall.cause == "luck" else ink, ink, 3)
        if mistake := self.reviewer.mistake_here:
            x, top = point(mistake.at, mistake.best_chance)
            right, foot = point(mistake.at + 1, mistake.played_chance)
            scene.box(Rect(x, top - 1, right - x + 2, 3), theme.AMBER, radius=0)
            scene.box(Rect(right - 2, top, 4, foot - top), theme.AMBER, radius=0)
            scene.disc((right, foot), 5, theme.AMBER)
            if mistake.luck:
                side = find_brain(match.game.name).side_of(mistake.played.actor)
                landed = point(mistake.at + 1, review.chances[mistake.at + 1][side])
                scene.disc(landed, 6, theme.BACKGROUND, theme.TEXT, 3)
        words = Rect(plot.x, plot.y - 54, plot.w, 52)
        scene.paragraph(told or _KEY, words, theme.SMALL, theme.TEXT if told else theme.MUTED, middle=True)

    def _score(self, position: Position) -> dict[str, int]:
        if position not in self._scores:
            self._scores[position] = dict(self.board.match.game.scores(position.state))
        return self._scores[position]


def _legend(scene: Scene, rect: Rect, series: Sequence[Series], index: int) -> None:
    for rank, (each, row) in enumerate(zip(series, rect.inset(16, 8).rows(len(series), 0), strict=True)):
        y = row.centre[1]
        scene.box(Rect.around((row.x + 10, y), 20, _width(rank, len(series))), each.colour, radius=1)
        scene.text(each.label, (row.x + 28, y), theme.SMALL, each.colour, width=124)
        value = f"{each.values[index]}{each.unit}" if index < len(each.values) else "…"
        scene.text(value, (rect.x + _LEGEND_WIDTH - 22, y), theme.SMALL + 1, align="right", bold=True)
