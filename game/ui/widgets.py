"""Buttons and the other controls that screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from game.ui import theme
from game.ui.art import Art, halo, shaped_halo
from game.ui.bubbles import key_name
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Point, Rect, between
from game.ui.icons import icon
from game.ui.scene import Action, Control, ControlKind, Notice, Scene, eased
from game.ui.stamps import Align
from game.ui.theme import Colour, mix

_SLIDE_SECONDS = 0.35
_HAIRLINE = mix(theme.SURFACE, theme.OUTLINE, 0.6)

ICON_BUTTON = 56
NOTICE_ROOM = Rect(490, 68, 940, 76)

Lettering: TypeAlias = Callable[[Scene, str, Point, float, Colour], None]
"""Writes a label round a centre, in a size and an ink."""


class Command(NamedTuple):
    """A button that has no place yet."""

    label: str
    act: Action
    tip: str = ""
    """What the label leaves unsaid, if anything."""
    shortcuts: tuple[str, ...] = ()
    refusal: str | None = None
    """Why it cannot apply here. It is then absent, and its keys say why."""
    key: str = ""
    primary: bool = False
    repeats: bool = False
    lettering: Lettering | None = None
    """For a label that is more than words."""
    icon: str = ""
    """One of the `ICONS`."""

    def control(self, rect: Rect, kind: ControlKind) -> Control:
        return Control(
            self.key or self.label.lower(),
            rect,
            self.act,
            self.tip,
            self.refusal,
            self.shortcuts,
            focusable=kind != "keys",
            repeats=self.repeats,
            label=self.label,
            kind=kind,
        )


def keys_only(scene: Scene, *commands: Command) -> None:
    """Commands that are absent, or put away in a menu, and still answer their keys."""
    for command in commands:
        scene.control(command.control(Rect(0, 0, 0, 0), "keys"))


def _face(scene: Scene, command: Command, control: Control, colour: Colour, chosen: bool) -> Colour:
    """Add the control, draw its ground, and give the ink for what is on it."""
    rect, hot = control.rect, scene.control(control)
    if command.primary and scene.may_lead:
        scene.default_focus = control.key
        scene.box(rect, mix(colour, theme.STARK, 0.25 if hot else 0), radius=12)
        return theme.BACKGROUND
    if chosen or hot:
        scene.box(rect, mix(theme.RAISED, theme.bright(colour), 0.24), colour if chosen else None, radius=12)
    elif control.kind == "button":
        scene.box(rect, theme.RAISED, radius=12)
    return theme.TEXT if chosen or hot or control.kind == "button" else theme.MUTED


def button(
    scene: Scene,
    command: Command,
    rect: Rect,
    *,
    colour: Colour = theme.ACCENT,
    size: float = theme.BODY,
    chosen: bool = False,
) -> None:
    """In words, after its icon if there is room for both."""
    if command.refusal:
        keys_only(scene, command)
        return
    ink, bold = (
        _face(scene, command, command.control(rect, "button"), colour, chosen),
        (command.primary and scene.may_lead) or chosen,
    )
    (x, y), side = rect.centre, size * 1.15
    both = text_width(command.label, size, bold) + side + 12
    if command.lettering:
        command.lettering(scene, command.label, rect.centre, size, ink)
    elif command.icon and both <= rect.w - 24:
        scene.draw(icon(command.icon, ink), Rect.around((x - both / 2 + side / 2, y), side))
        scene.text(command.label, (x + both / 2, y), size, ink, align="right", bold=bold)
    else:
        scene.paragraph(command.label, rect.inset(8, 2), size, ink, align="centre", bold=bold, middle=True)


def icon_button(
    scene: Scene, command: Command, rect: Rect, *, colour: Colour = theme.ACCENT, chosen: bool = False
) -> None:
    if command.refusal:
        keys_only(scene, command)
        return
    ink = _face(scene, command, command.control(rect, "icon"), colour, chosen)
    scene.draw(icon(command.icon, ink), Rect.around(rect.centre, round(min(rect.w, rect.h) * 0.58)))


def list_row(scene: Scene, command: Command, row: Rect, *, chosen: bool = False) -> None:
    """A line of a menu or of a book's contents, with its icon and its key."""
    if scene.control(command.control(row, "piece")) or chosen:
        scene.box(row, mix(theme.RAISED, theme.bright(theme.ACCENT), 0.16), radius=12)
    x, y = row.x + (64 if command.icon else 16), row.centre[1]
    if command.icon:
        scene.draw(icon(command.icon, theme.MUTED), Rect.around((row.x + 32, y), 28))
    key = key_name(command.shortcuts[0], scene.command_key) if command.shortcuts else ""
    used = scene.text(key, (row.right - 16, y), theme.SMALL, theme.MUTED, align="right")
    scene.text(command.label, (x, y), bold=chosen, width=row.right - x - 24 - used)


def toolbar(scene: Scene, commands: Sequence[Command], rect: Rect, align: Align = "left") -> None:
    """A row of icons. An absent one keeps its place, so that no other slides under a finger."""
    step = min(rect.h + 8, rect.w / max(1, len(commands)))
    x = rect.x + (rect.w - step * len(commands)) * {"left": 0, "centre": 0.5, "right": 1}[align]
    for index, command in enumerate(commands):
        place = Rect(x + index * step + 2, rect.y, step - 4, rect.h)
        (icon_button if command.icon else button)(scene, command, place)


def button_row(
    scene: Scene, commands: Sequence[Command], rect: Rect, *, size: float = theme.BODY, gap: float = 12
) -> None:
    """Those that apply share the room."""
    keys_only(scene, *(command for command in commands if command.refusal))
    if shown := [command for command in commands if not command.refusal]:
        for command, place in zip(shown, rect.columns(len(shown), gap), strict=True):
            button(scene, command, place, size=size)


def command_bar(scene: Scene, commands: Sequence[Command]) -> None:
    """A table's shared commands, in the canvas's bottom right corner."""
    toolbar(scene, commands, Rect(CANVAS.w - 608, CANVAS.h - 50, 600, 48), "right")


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
    command = Command("Back", back, shortcuts=("escape",), icon="back")
    icon_button(scene, command, Rect.around((92, 74), 64))
    scene.text(title, (140, 74), theme.HEADING, bold=True, width=1016)


def card(scene: Scene, rect: Rect, outline: Colour = _HAIRLINE) -> None:
    scene.box(rect, theme.SURFACE, outline, radius=16)


def hairline(scene: Scene, rect: Rect) -> None:
    scene.box(rect, _HAIRLINE, radius=0)


def banner(scene: Scene, rect: Rect, colour: Colour = theme.ACCENT) -> None:
    """Under a card's title: a trace that ends in a pad."""
    scene.box(Rect(rect.x + 2, rect.bottom - 1, rect.w - 48, 2), mix(theme.SURFACE, colour, 0.5), radius=0)
    scene.disc((rect.right - 42, rect.bottom), 6, theme.SURFACE, colour)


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
    if outline:
        shaped_ring(scene, rect, outline, glows=True)
    else:
        scene.draw(halo(theme.GLOW, 16, 12), rect.inset(-19))


def shaped_ring(scene: Scene, rect: Rect, outline: Sequence[Point], *, glows: bool = False) -> None:
    xs, ys = zip(*outline, strict=True)
    left, top, w, h = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    bounds = Rect(rect.x + left * rect.w, rect.y + top * rect.h, w * rect.w, h * rect.h)
    corners = tuple(((x - left) / w, (y - top) / h) for x, y in outline)
    scene.draw(shaped_halo(theme.GLOW, 16, glows, corners), bounds.inset(-17))
