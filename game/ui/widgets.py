"""Buttons and the other controls that screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.ui import emblems, theme
from game.ui.art import Art, halo, shaped_halo
from game.ui.backdrop import draw_backdrop
from game.ui.fonts import text_width
from game.ui.geometry import Point, Rect, between
from game.ui.scene import Action, Control, Notice, Scene, eased
from game.ui.theme import Colour, mix

_SLIDE_SECONDS = 0.35
_WHITE, _BLACK = theme.fixed(0xFFFFFF), theme.fixed(0x000000)
_FLAT = Colour(theme.SURFACE.dark, theme.RAISED.light)
_GLOW = theme.pair(0xFFC857, 0xE06A00)
_KEY_TOP, _KEY_SIDE = theme.pair(0x232938, 0xFFFFFF), theme.pair(0x07080C, 0xB4BBCB)

NOTICE_ROOM = Rect(490, 68, 940, 76)

Lettering: TypeAlias = Callable[[Scene, str, Point, float, Colour], None]
"""Writes a label round a centre, in a size and an ink."""


class Command(NamedTuple):
    """A button that has no place yet."""

    label: str
    act: Action
    tip: str
    shortcuts: tuple[str, ...] = ()
    refusal: str | None = None
    key: str = ""
    primary: bool = False
    repeats: bool = False
    lettering: Lettering | None = None
    """For a label that is more than words."""


def button(
    scene: Scene,
    command: Command,
    rect: Rect,
    *,
    colour: Colour = theme.ACCENT,
    size: float = theme.BODY,
    chosen: bool = False,
) -> None:
    key = command.key or command.label.lower()
    hot = scene.control(
        Control(
            key, rect, command.act, command.tip, command.refusal, command.shortcuts, repeats=command.repeats
        )
    )
    fill: Colour
    outline: Colour
    ink: Colour
    if command.refusal:
        fill, outline, ink = _FLAT, mix(theme.SURFACE, theme.OUTLINE, 0.5), theme.FAINT
    elif command.primary or chosen:
        fill = mix(colour, theme.STARK, 0.25 if hot else 0)
        outline, ink = mix(fill, _WHITE, 0.3), theme.BACKGROUND
    else:
        fill = mix(_KEY_TOP, theme.bright(colour), 0.3 if hot else 0.1)
        outline, ink = colour if hot else mix(theme.OUTLINE, colour, 0.3), theme.TEXT
    if command.primary and not command.refusal:
        scene.default_focus = key
    face = rect
    if not command.refusal:
        # It stands proud like a key, and only a disabled one lies flat.
        face = rect._replace(h=rect.h - min(6, round(rect.h / 12)))
        scene.box(
            rect, mix(colour, _BLACK, 0.45) if command.primary or chosen else mix(_KEY_SIDE, colour, 0.14)
        )
    scene.box(face, fill, outline)
    if command.lettering:
        command.lettering(scene, command.label, face.centre, size, ink)
        return
    bold = (command.primary or chosen) and not command.refusal
    scene.paragraph(
        command.label,
        Rect.around(face.centre, rect.w - 16, rect.h - 4),
        size,
        ink,
        align="centre",
        bold=bold,
        middle=True,
    )


def button_row(
    scene: Scene, commands: Sequence[Command], rect: Rect, *, size: float = theme.BODY, gap: float = 12
) -> None:
    for command, place in zip(commands, rect.columns(len(commands), gap), strict=True):
        button(scene, command, place, size=size)


def command_bar(scene: Scene, commands: Sequence[Command]) -> None:
    """A table's shared commands, in the canvas's two bottom corners."""
    split = max(min(2, len(commands) // 2), len(commands) - 4)
    for index, command in enumerate(commands):
        x = 10 + 126 * index if index < split else 1918 - 126 * (len(commands) - index)
        button(scene, command, Rect(x, 1044, 118, 33), size=theme.SMALL + 1)


def choices(
    scene: Scene,
    key: str,
    rect: Rect,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
    tip: str,
    size: float = theme.BODY,
) -> None:
    """A row of buttons of which one is chosen."""
    for (value, label), place in zip(labels.items(), rect.columns(len(labels), 8), strict=True):
        command = Command(label, partial(choose, value), tip, key=f"{key}:{value}")
        button(scene, command, place, size=size, chosen=value == chosen)


def form_row(
    scene: Scene, rect: Rect, label: str, colour: Colour = theme.TEXT, label_width: float = 260
) -> Rect:
    """Write the label, and return the room beside it."""
    scene.text(label, (rect.x, rect.centre[1]), theme.BODY, colour, bold=True, width=label_width - 16)
    return Rect(rect.x + label_width, rect.y, rect.w - label_width, rect.h)


def heading(scene: Scene, title: str, back: Action) -> None:
    """The first thing that a screen draws, as it lays the backdrop too."""
    draw_backdrop(scene)
    button(scene, Command("← Back", back, "Go back.", ("escape",), key="back"), Rect(60, 44, 160, 60))
    scene.draw(emblems.crest(), Rect.around((278, 74), 68))
    scene.text(title, (324, 74), theme.HEADING, bold=True, width=832)


def card(scene: Scene, rect: Rect, outline: Colour = theme.OUTLINE) -> None:
    """A board with some thickness to it."""
    scene.box(Rect(rect.x, rect.bottom - 36, rect.w, 36), mix(theme.SHADOW, outline, 0.3), radius=16)
    scene.box(rect._replace(h=rect.h - 4), theme.SURFACE, outline, radius=16)


def banner(scene: Scene, rect: Rect, colour: Colour = theme.ACCENT) -> None:
    """A band for a title, across the top of a card."""
    fill, band = (
        mix(theme.SURFACE, theme.bright(colour), 0.16),
        Rect(rect.x + 2, rect.y + 2, rect.w - 4, rect.h - 2),
    )
    scene.box(band, fill, radius=14)
    scene.box(Rect(band.x, band.bottom - 16, band.w, 16), fill, radius=0)
    scene.box(Rect(band.x, band.bottom - 2, band.w, 2), mix(theme.SURFACE, colour, 0.5), radius=0)


def piece_frame(scene: Scene, rect: Rect, outline: Colour, *, lit: bool, hot: bool) -> None:
    """Something on a table. It is lit when it is among the legal choices."""
    if lit:
        scene.lit.append(scene.on_canvas(rect))
    edge = theme.STARK if hot else theme.GREEN if lit else outline
    scene.box(rect, theme.RAISED if hot else theme.SURFACE, edge, width=3 if lit else 2)


def slide(scene: Scene, art: Art, start: Rect | None, end: Rect, since: float) -> None:
    """A piece that the last action may have moved."""
    share = eased(scene.progress(since, _SLIDE_SECONDS)) if start and start != end else 1
    if start and share < 1:
        scene.move(art, Rect.around(between(start.centre, end.centre, share), end.w, end.h))
    else:
        scene.draw(art, end)


def badge(scene: Scene, text: str, centre: Point, colour: Colour, size: float = theme.SMALL) -> None:
    rect = Rect.around(centre, max(text_width(text, size, True) + 18, size + 10), size + 10)
    scene.box(rect, theme.BACKGROUND, colour, radius=rect.h / 2)
    scene.text(text, centre, size, colour, align="centre", bold=True)


def progress_bar(scene: Scene, rect: Rect, share: float) -> None:
    scene.box(rect, mix(theme.RAISED, theme.OUTLINE, 0.6), radius=rect.h / 2)
    if share:
        scene.box(rect._replace(w=max(rect.h, round(rect.w * share))), theme.ACCENT, radius=rect.h / 2)


def notice(scene: Scene, text: str, room: Rect, quarter_turns: int) -> None:
    """A line for the player, as near to the room as it can be without hiding anything."""
    scene.notice = Notice(text, room, quarter_turns)


def spotlight(scene: Scene, rect: Rect, outline: Sequence[Point] = ()) -> None:
    """Draw the eye to what a hint or a lesson is about. The `outline` is as a `Control` has it."""
    scene.spotlit.append(scene.on_canvas(rect))
    if not outline:
        scene.draw(halo(_GLOW, 16, 12), rect.inset(-19))
        return
    xs, ys = zip(*outline, strict=True)
    left, top, w, h = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    bounds = Rect(rect.x + left * rect.w, rect.y + top * rect.h, w * rect.w, h * rect.h)
    corners = tuple(((x - left) / w, (y - top) / h) for x, y in outline)
    scene.draw(shaped_halo(_GLOW, 16, corners), bounds.inset(-17))
