"""The list of choices that a picker opens."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card, icon_button

_ROW, _GAP, _MARGIN, _TITLE = 48, 8, 16, 64
_MOST_ROWS = 10
_POCKET_ROWS, _POCKET_TITLE, _POCKET_BUTTON = 3, 30, 44


def draw_popover(
    scene: Scene, title: str, commands: Sequence[Command], cancel: Command | None, anchor: Rect, beside: bool
) -> None:
    columns = ceil(len(commands) / _MOST_ROWS)
    rows = ceil(len(commands) / columns)
    widest = max(text_width(command.label, theme.BODY) for command in commands) + 32
    heading = text_width(title, theme.BODY, True) + 16 + _ROW * bool(cancel)
    w = min(1840, max(columns * (widest + _GAP), heading)) + 2 * _MARGIN
    rect = Rect.around(anchor.centre, w, rows * (_ROW + _GAP) - _GAP + _TITLE + _MARGIN)
    if beside and anchor.y > 760:
        rect = rect._replace(y=anchor.y - rect.h - 12)
    elif beside:
        rect = rect._replace(x=anchor.right + 50 if anchor.right + 50 + w < CANVAS.w else anchor.x - 50 - w)
    rect = rect.kept_inside(CANVAS.inset(8, 50))
    scene.shield("choices", rect, title)
    card(scene, rect, theme.OUTLINE)
    scene.text(title, (rect.x + _MARGIN + 4, rect.y + _TITLE / 2), bold=True)
    room = Rect(rect.x + _MARGIN, rect.y + _TITLE, rect.w - 2 * _MARGIN, rect.h - _TITLE - _MARGIN)
    places = [place for column in room.columns(columns, _GAP) for place in column.rows(rows, _GAP)]
    for command, place in zip(commands, places, strict=False):
        button(scene, command, place)
    if cancel:
        icon_button(scene, cancel, Rect(rect.right - _ROW - 8, rect.y + 8, _ROW, _ROW))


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
    scene.box(room, theme.SURFACE, theme.OUTLINE, radius=12)
    room = room.inset(4)
    widest = max((text_width(command.label, theme.SMALL) for command in commands), default=0) + 24
    columns = max(1, min(int(room.w / widest), ceil(len(commands) / _POCKET_ROWS)))
    size = columns * _POCKET_ROWS
    pages, extras = ceil(len(commands) / size), [cancel] if cancel else []
    if pages > 1:
        more = partial(turn_to, (page + 1) % pages)
        extras.append(
            Command("More", more, f"This is page {page + 1} of {pages}.", repeats=True, icon="next")
        )
    words = room._replace(x=room.x + 6, w=room.w - 6 - (_POCKET_BUTTON + 4) * len(extras))
    words = words._replace(h=_POCKET_TITLE) if commands else words
    scene.paragraph(title, words, theme.SMALL, bold=True, middle=True)
    rows = Rect(room.x, room.y + _POCKET_TITLE + 3, room.w, room.h - _POCKET_TITLE - 3)
    places = [place for column in rows.columns(columns, 4) for place in column.rows(_POCKET_ROWS, 2)]
    for command, place in zip(commands[page * size :], places, strict=False):
        button(scene, command, place, size=theme.SMALL)
    for index, command in enumerate(extras, 1):
        x = room.right + 4 - (_POCKET_BUTTON + 4) * index
        icon_button(scene, command, Rect(x, room.y, _POCKET_BUTTON, _POCKET_TITLE))
