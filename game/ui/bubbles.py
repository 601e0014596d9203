"""Tooltips and notices, each in the place where it hides least."""

from collections.abc import Sequence

from engine.core.words import sentence
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import text_width, wrapped
from game.ui.geometry import CANVAS, Rect
from game.ui.placing import clearest, is_clear
from game.ui.scene import Control, Notice, Scene
from game.ui.theme import Colour

_KEY_LABELS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}
_KEY_LABELS |= {"pageup": "Page Up", "pagedown": "Page Down"}
_TIP_SIZE, _TIP_WIDTH, _TIP_GAP = theme.SMALL + 1, 420, 12
_NARROW_NOTICE = 420
_PAPER = theme.pair(0x202532, 0xFFFFFF)
_TIP_PULL, _NOTICE_PULL = 130, 12
"""A tooltip means little away from its control, while a notice may be anywhere."""


def key_name(shortcut: str, command_key: str) -> str:
    labels = _KEY_LABELS | {"ctrl": command_key}
    return "+".join(labels.get(part, part.capitalize()) for part in shortcut.split("+"))


def tooltip(control: Control, command_key: str) -> str:
    """Only what the screen does not show: an icon's name, a key, and what the name leaves unsaid."""
    if control.refusal:
        return sentence(control.refusal)
    key = f" ({key_name(control.shortcuts[0], command_key)})" if control.shortcuts else ""
    if control.kind == "icon" or (key and not control.tip):
        return ". ".join(filter(None, (control.label + key, control.tip)))
    return control.tip + key


def draw_tooltip(scene: Scene, control: Control) -> None:
    if not (text := tooltip(control, scene.command_key)):
        return
    own, turns = control.rect, control.quarter_turns
    for room in _private_rooms(scene):
        if room.holds(own.centre):
            _draw_inside(scene, text, room, theme.FAINT, top=own.y > room.centre[1])
            return
    w, h = _size(text, _TIP_SIZE, _TIP_WIDTH, turns)
    middle = Rect.around(own.centre, w, h)
    across, down = (own.w + w) / 2 + _TIP_GAP, (own.h + h) / 2 + _TIP_GAP
    upright, sideways = [(0.0, down), (0.0, -down)], [(across, 0.0), (-across, 0.0)]
    wishes = [middle.moved(*step) for step in (sideways + upright if turns % 2 else upright + sideways)]
    floating = [overlay.rect for overlay in scene.overlays if overlay.floats]
    _, rect = clearest(scene, wishes, [own, *floating], _TIP_PULL)
    _draw(scene, text, rect, _TIP_SIZE, theme.FAINT, turns)


class NoticeBoard:
    """Remembers where the notice is, so that it does not jump about while it is being read."""

    def __init__(self) -> None:
        self._shown: tuple[Notice, Rect] | None = None

    def draw(self, scene: Scene) -> None:
        if (notice := scene.notice) is None:
            self._shown = None
            return
        if rooms := _private_rooms(scene):
            if not scene.modal:  # Or it would lie on a menu.
                _draw_inside(scene, notice.text, rooms[0], theme.AMBER)
            return
        keep_off = [*scene.spotlit, *(overlay.rect for overlay in scene.overlays if overlay.floats)]
        if not (self._shown and self._shown[0] == notice and is_clear(scene, self._shown[1], keep_off)):
            if cause := scene.controls.get(scene.hot or ""):
                keep_off += [cause.rect] * cause.focusable
            self._shown = notice, clearest(scene, _wishes(notice), keep_off, _NOTICE_PULL)[1]
        _draw(scene, notice.text, self._shown[1], theme.BODY, theme.AMBER, notice.quarter_turns)


def _private_rooms(scene: Scene) -> Sequence[Rect]:
    return () if scene.covered else scene.private


def _draw_inside(scene: Scene, text: str, room: Rect, outline: Colour, *, top: bool = False) -> None:
    h = min(room.h, _size(text, theme.SMALL, room.w - 34, 0)[1])
    _draw(scene, text, room._replace(y=room.y if top else room.bottom - h, h=h), theme.SMALL, outline, 0)


def _wishes(notice: Notice) -> Sequence[Rect]:
    """In the middle of its room, or on the player's own side of a tabletop."""
    text, room, turns = notice
    wishes = []
    for widest in (room.w, min(room.w, _NARROW_NOTICE)):
        w, h = _size(text, theme.BODY, widest, turns)
        x = 504 + w / 2
        centre = (x if turns == 1 else CANVAS.w - x, CANVAS.centre[1]) if turns else room.centre
        wishes.append(Rect.around(centre, w, h))
    # A long message would be cut short in the narrow one.
    return wishes[:1] if len(wrapped(text, theme.BODY, _NARROW_NOTICE)) > 8 else list(dict.fromkeys(wishes))


def _size(text: str, size: float, widest: float, quarter_turns: int) -> tuple[float, float]:
    lines = wrapped(text, size, widest)
    w, h = max(text_width(line, size) for line in lines) + 34, min(len(lines), 12) * size * LINE_HEIGHT + 18
    return (h, w) if quarter_turns % 2 else (w, h)


def _draw(scene: Scene, text: str, rect: Rect, size: float, outline: Colour, quarter_turns: int) -> None:
    w, h = (rect.h, rect.w) if quarter_turns % 2 else (rect.w, rect.h)
    scene.overlay(rect, floats=True)
    with scene.within(rect, quarter_turns=quarter_turns):
        scene.box(Rect(0, 0, w, h), theme.mix(_PAPER, theme.bright(outline), 0.1), outline)
        scene.paragraph(text, Rect(16, 8, w - 32, h - 16), size, middle=True)
