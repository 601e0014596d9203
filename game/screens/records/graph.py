"""A player's rating, or their wins less their losses, game by game."""

from itertools import accumulate, count, pairwise
from math import ceil, floor

from engine.core.words import printable
from game.library.records.players import Played, Record
from game.library.records.rating import first_rating
from game.library.setup import level_label
from game.screens.records.panels import COLOURS
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.scene import Control, Scene
from game.ui.theme import Colour
from game.ui.widgets import card

RATING, RESULTS = "rating", "results"
_GAIN = {"won": 1, "drawn": 0, "lost": -1}
_MOST_POINTS, _MOST_DOTS, _MOST_DAYS, _MOST_STEPS = 120, 60, 6, 5
_MARGIN = 10


def draw_graph(scene: Scene, rect: Rect, record: Record, kind: str, name: str) -> None:
    if kind == RATING:
        games = [played for played, _ in record.ratings]
        values = [first_rating(), *(rating for _, rating in record.ratings)]
        title = "rating"
    else:
        games, title = list(record.history), "wins minus losses"
        values = list(accumulate((_GAIN[played.result] for played in games), initial=0))
    card(scene, rect)
    x = rect.x + 20 + scene.text(name, (rect.x + 20, rect.y + 34), theme.LARGE, bold=True, width=600)
    scene.text(title, (x + 16, rect.y + 36), colour=theme.MUTED)
    plot = Rect(rect.x + 96, rect.y + 96, rect.w - 136, rect.h - 148)
    marks = _marks(min(values), max(values))

    def height(value: int) -> float:
        return plot.bottom - plot.h * (value - marks[0]) / (marks[-1] - marks[0])

    for mark in marks:
        line = theme.FAINT if mark == 0 else theme.OUTLINE
        scene.box(Rect(plot.x, height(mark) - 1, plot.w, 2), line, radius=0)
        label = f"{mark:+}" if mark and kind == RESULTS else str(mark)
        scene.text(label, (plot.x - 16, height(mark)), theme.SMALL, theme.MUTED, align="right")
    shown = _spread(len(games), _MOST_POINTS)
    points = {n: (plot.x + plot.w * n / len(games), height(values[n])) for n in shown}
    area = plot.inset(-_MARGIN)
    dots = tuple(COLOURS[played.result] for played in games) if len(games) <= _MOST_DOTS else ()
    scene.draw(_curve(tuple((x - area.x, y - area.y) for x, y in points.values()), dots), area)
    _days(scene, plot, games)
    for before, number in pairwise(shown):
        (x, y), reach = points[number], min(60, points[number][0] - points[before][0])
        tip = f"{_about(games[number - 1])} {title.capitalize()}: {values[number]}."
        strip = Rect(x - reach / 2, plot.y, reach, plot.h).inset(0, -_MARGIN)
        if scene.control(Control(f"point:{number}", strip, lambda: None, tip, focusable=False)):
            scene.disc((x, y), 11, None, theme.STARK)
            scene.text(tip, (plot.x, rect.y + 72), theme.SMALL, theme.AMBER, width=plot.w)


@drawing()
def _curve(pen: Pen, points: tuple[Point, ...], dots: tuple[Colour, ...]) -> None:
    for stretch in pairwise(points):
        pen.line(stretch, theme.ACCENT, 3, round_ends=True)
    for point, colour in zip(points[1:], dots, strict=False):
        pen.disc(point, 7, colour)


def _days(scene: Scene, plot: Rect, games: list[Played]) -> None:
    written = None
    for number in _spread(len(games), _MOST_DAYS)[1:]:
        if (day := games[number - 1].day) != written:
            x = min(plot.x + plot.w * number / len(games), plot.right - 36)
            scene.text(day, (x, plot.bottom + 30), theme.SMALL, theme.MUTED, align="centre")
            written = day


def _about(played: Played) -> str:
    summary = played.summary
    names = ", ".join(
        f"{s.name} ({level_label(s.level).lower()})" if s.level else s.name for s in summary.seats
    )
    return printable(f"{played.day}: {played.result}. {names}.")


def _spread(last: int, most: int) -> list[int]:
    """From 0 to `last`, evenly, in no more than `most` steps."""
    return sorted({round(last * step / most) for step in range(most + 1)})


def _marks(low: int, high: int) -> range:
    """Round figures that take in both."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= _MOST_STEPS)
    start = floor(low / step) * step
    return range(start, max(ceil(high / step) * step, start + step) + 1, step)
