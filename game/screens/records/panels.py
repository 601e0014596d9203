"""A record's main figures, and its tables of results."""

from collections.abc import Callable
from functools import partial
from math import ceil

from engine.core.words import counted
from game.library.records.players import HEADINGS, Record, Tally
from game.library.records.rating import nearest_level
from game.library.records.rivalry import Rivalry
from game.library.records.words import best_score_label, score_words, streak_words
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card

COLOURS = {"won": theme.GREEN, "drawn": theme.FAINT, "lost": theme.RED_TEXT}
_ROWS, _ROW_HEIGHT = 9, 34


def draw_figures(scene: Scene, rect: Rect, record: Record) -> None:
    results, series = record.results, record.series
    drawn_series = f", {series.drawn} drawn" * bool(series.drawn)
    figures = [
        (f"{results.won:,}", f"Won, of {results.played:,}", theme.GREEN),
        (f"{results.lost:,}", "Lost", theme.RED_TEXT),
        *[(f"{results.drawn:,}", "Drawn", theme.TEXT)] * bool(results.drawn),
        *[(f"{series.won}–{series.lost}", "Series" + drawn_series, theme.TEXT)] * bool(series.played),
        (str(record.best_score), best_score_label(record), theme.TEXT),
        (streak_words(record), "Current streak", theme.TEXT),
        (str(record.longest_winning_streak), "Best win streak", theme.TEXT),
    ]
    if record.rating is not None:
        figures.append((str(record.rating), "Rating", theme.ACCENT))
    places = rect.columns(len(figures))
    for (figure, label, colour), place in zip(figures, places, strict=True):
        x, width = place.centre[0], place.w - 12
        scene.text(figure, (x, place.y + 42), theme.HEADING, colour, align="centre", bold=True, width=width)
        scene.text(label, (x, place.y + 86), theme.SMALL, theme.MUTED, align="centre", width=width)
    if record.rating is not None:
        games, level = counted(record.rated_games, "rated game"), nearest_level(record.rating)
        tip = f"After {games}; the nearest level is {level}."
        scene.control(Control("rating", places[-1], lambda: None, tip))


def result_bar(scene: Scene, rect: Rect, tally: Tally) -> None:
    x = rect.x
    for result, colour in COLOURS.items():
        if count := getattr(tally, result):
            width = rect.w * count / tally.played
            scene.box(Rect(x, rect.y, max(2, width - 2), rect.h), colour, radius=min(3, width / 4))
            x += width


def draw_table(
    scene: Scene,
    rect: Rect,
    title: str,
    rows: list[tuple[str, Tally]],
    page: int,
    turn: Callable[[int], object],
) -> None:
    card(scene, rect)
    inner = rect.inset(16, 0)
    drawn = any(tally.drawn for _, tally in rows)
    columns = ("won", "lost", "drawn") if drawn else ("won", "lost")
    step = max(34, 14 * len(str(max(tally.played for _, tally in rows))) + 10)
    room = inner.w - step * len(columns)
    rights = {result: inner.x + room + step * (index + 1) for index, result in enumerate(columns)}
    scene.text(title, (inner.x, rect.y + 30), bold=True, width=room)
    for result, x in rights.items():
        scene.text(
            result[0].upper(), (x, rect.y + 30), theme.SMALL, COLOURS[result], align="right", bold=True
        )
    size = _ROWS if len(rows) <= _ROWS else _ROWS - 1
    bar = room - 250 if room > 300 else 0
    for index, (label, tally) in enumerate(rows[page * size :][:size]):
        y = rect.y + 74 + index * _ROW_HEIGHT
        scene.text(label, (inner.x, y), theme.SMALL + 2, width=room - bar - 6)
        if bar:
            result_bar(scene, Rect(inner.x + room - bar, y - 5, bar - 4, 10), tally)
        for result, x in rights.items():
            scene.text(str(getattr(tally, result)), (x, y), theme.SMALL + 2, align="right")
    _more(scene, rect, title, ceil(len(rows) / size), page, turn)


def draw_rivals(
    scene: Scene, rect: Rect, rivals: list[Rivalry], page: int, turn: Callable[[int], object]
) -> None:
    card(scene, rect)
    inner, title = rect.inset(16, 0), HEADINGS["head_to_head"]
    columns = {"Games": inner.right - 400, "Series": inner.right - 240, "Rating": inner.right - 75}
    scene.text(title, (inner.x, rect.y + 30), bold=True)
    for label, x in columns.items():
        scene.text(label, (x, rect.y + 30), theme.SMALL, theme.MUTED, align="centre", bold=True)
    size = _ROWS if len(rivals) <= _ROWS else _ROWS - 1
    for index, rivalry in enumerate(rivals[page * size :][:size]):
        y = rect.y + 74 + index * _ROW_HEIGHT
        scene.text(rivalry.other, (inner.x, y), theme.SMALL + 2, width=inner.w - 490)
        series = score_words(rivalry.series) if rivalry.series.played else "none"
        figures = score_words(rivalry.games), series, f"{rivalry.rating} v {rivalry.other_rating}"
        for figure, x in zip(figures, columns.values(), strict=True):
            scene.text(figure, (x, y), theme.SMALL + 2, align="centre", width=156)
    _more(scene, rect, title, ceil(len(rivals) / size), page, turn)


def _more(scene: Scene, rect: Rect, title: str, pages: int, page: int, turn: Callable[[int], object]) -> None:
    if pages > 1:
        onward = partial(turn, (page + 1) % pages)
        more = Command(f"More ({page + 1} of {pages})", onward, key=f"more:{title}", repeats=True)
        button(scene, more, Rect(rect.x + 16, rect.bottom - 46, rect.w - 32, 36), size=theme.SMALL)
