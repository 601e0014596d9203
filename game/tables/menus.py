"""The list of choices that a picker opens."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card

_ROW, _GAP, _MARGIN = 48, 6, 14
_MOST_ROWS = 10
_POCKET_ROWS, _POCKET_TITLE, _POCKET_BUTTON = 3, 30, 44


def draw_popover(scene: Scene, title: str, commands: Sequence[Command], anchor: Rect, beside: bool) -> None:
    columns = ceil(len(commands) / _MOST_ROWS)
    rows = ceil(len(commands) / columns)
    widest = max(text_width(command.label, theme.SMALL + 2) for command in commands) + 32
    w = min(1840, max(columns * (widest + _GAP), text_width(title, theme.SMALL + 2, True) + 12)) + 2 * _MARGIN
    rect = Rect.around(anchor.centre, w, rows * (_ROW + _GAP) + 44 + _MARGIN)
    if beside and anchor.y > 760:
        rect = rect._replace(y=anchor.y - rect.h - 12)
    elif beside:
        rect = rect._replace(x=anchor.right + 50 if anchor.right + 50 + w < CANVAS.w else anchor.x - 50 - w)
    rect = rect.kept_inside(CANVAS.inset(8, 50))
    scene.shield("choices", rect, title)
    card(scene, rect, theme.ACCENT)
    scene.text(title, (rect.x + _MARGIN + 4, rect.y + 27), theme.SMALL + 2, theme.ACCENT, bold=True)
    room = Rect(rect.x + _MARGIN, rect.y + 50, rect.w - 2 * _MARGIN, rect.h - 50 - _MARGIN)
    places = [place for column in room.columns(columns, _GAP) for place in column.rows(rows, _GAP)]
    for command, place in zip(commands, places, strict=False):
        button(scene, command, place, size=theme.SMALL + 2)


def draw_pocket_menu(
    scene: Scene,
    room: Rect,
    title: str,
    commands: Sequence[Command],
    cancel: Command | None,
    page: int = 0,
    turn_to: Callable[[int], object] = lambda _: None,
) -> None:
    """The same inside a small room, a page at a time."""
    scene.shield("choices", room, title)
    scene.box(room, theme.SURFACE, theme.ACCENT, radius=6)
    room = room.inset(4)
    widest = max((text_width(command.label, theme.SMALL) for command in commands), default=0) + 24
    columns = max(1, min(int(room.w / widest), ceil(len(commands) / _POCKET_ROWS)))
    size = columns * _POCKET_ROWS
    pages, extras = ceil(len(commands) / size), [cancel._replace(label="×")] if cancel else []
    if pages > 1:
        more = partial(turn_to, (page + 1) % pages)
        extras.append(
            Command("→", more, f"More: this is page {page + 1} of {pages}.", key="more", repeats=True)
        )
    words = room._replace(x=room.x + 6, w=room.w - 6 - (_POCKET_BUTTON + 4) * len(extras))
    words = words._replace(h=_POCKET_TITLE) if commands else words
    scene.paragraph(title, words, theme.SMALL, theme.ACCENT, bold=True, middle=True)
    rows = Rect(room.x, room.y + _POCKET_TITLE + 3, room.w, room.h - _POCKET_TITLE - 3)
    places = [place for column in rows.columns(columns, 4) for place in column.rows(_POCKET_ROWS, 2)]
    for command, place in zip(commands[page * size :], places, strict=False):
        button(scene, command, place, size=theme.SMALL)
    for index, command in enumerate(extras, 1):
        x = room.right + 4 - (_POCKET_BUTTON + 4) * index
        button(scene, command, Rect(x, room.y, _POCKET_BUTTON, _POCKET_TITLE), size=theme.SMALL)
