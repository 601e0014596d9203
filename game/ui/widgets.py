"""Buttons and the other controls that screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.ui import theme
from game.ui.art import LINE_HEIGHT, Art, halo
from game.ui.fonts import text_width, wrapped
from game.ui.geometry import CANVAS, Point, Rect, between
from game.ui.scene import Action, Control, Scene, eased
from game.ui.theme import Colour, mix

_SLIDE_SECONDS = 0.35

NOTICE_ROOM = Rect(490, 68, 940, 76)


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
        fill, outline, ink = theme.SURFACE, mix(theme.SURFACE, theme.OUTLINE, 0.5), theme.FAINT
    elif command.primary or chosen:
        fill = mix(colour, theme.STARK, 0.25 if hot else 0)
        outline, ink = fill, theme.BACKGROUND
    else:
        fill = mix(theme.RAISED, colour, 0.24 if hot else 0.06)
        outline, ink = colour if hot else mix(theme.OUTLINE, colour, 0.3), theme.TEXT
    if command.primary and not command.refusal:
        scene.default_focus = key
    scene.box(rect, fill, outline)
    bold = (command.primary or chosen) and not command.refusal
    scene.paragraph(command.label, rect.inset(8, 2), size, ink, align="centre", bold=bold, middle=True)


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
    button(scene, Command("← Back", back, "Go back.", ("escape",), key="back"), Rect(60, 44, 160, 60))
    scene.text(title, (256, 74), theme.HEADING, bold=True, width=900)


def card(scene: Scene, rect: Rect, outline: Colour = theme.OUTLINE) -> None:
    scene.box(rect, theme.SURFACE, outline, radius=16)


def piece_frame(scene: Scene, rect: Rect, outline: Colour, *, lit: bool, hot: bool) -> None:
    """Something on a table. It is lit when it is among the legal choices."""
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
    scene.box(rect, theme.RAISED, radius=rect.h / 2)
    scene.box(rect._replace(w=max(rect.h, round(rect.w * share))), theme.ACCENT, radius=rect.h / 2)


def bubble_size(text: str, size: float, widest: float) -> tuple[float, float]:
    lines = wrapped(text, size, widest)
    return max(text_width(line, size) for line in lines) + 34, min(len(lines), 12) * size * LINE_HEIGHT + 18


def bubble(scene: Scene, text: str, rect: Rect, size: float, outline: Colour, quarter_turns: int = 0) -> None:
    """A tooltip or a notice, kept on the canvas. `rect` is its size before turning."""
    w, h = rect.w, rect.h
    turned = Rect.around(rect.centre, h, w) if quarter_turns % 2 else rect
    with scene.within(turned.kept_inside(CANVAS.inset(6)), quarter_turns=quarter_turns):
        scene.box(Rect(0, 0, w, h), theme.RAISED, outline)
        scene.paragraph(text, Rect(16, 8, w - 32, h - 16), size, middle=True)


def notice(scene: Scene, text: str, room: Rect, quarter_turns: int) -> None:
    """A line for the player: in the middle of the room, or on their own side of a tabletop."""
    w, h = bubble_size(text, theme.BODY, room.w)
    rect = Rect.around(room.centre, w, h)
    if quarter_turns:
        x = 504 + h / 2
        rect = Rect.around((x if quarter_turns == 1 else CANVAS.w - x, CANVAS.centre[1]), w, h)
    bubble(scene, text, rect, theme.BODY, theme.AMBER, quarter_turns)


def spotlight(scene: Scene, rect: Rect) -> None:
    """Draw the eye to what a hint or a lesson is about."""
    scene.draw(halo(theme.AMBER, 16, 12), rect.inset(-19))
