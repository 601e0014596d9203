"""Pointer and keyboard, turned into presses, drags and focus on a scene's controls."""

from collections.abc import Callable
from math import dist

from engine.words import sentence
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import bubble, bubble_size

_DRAG_DISTANCE = 14
_TOOLTIP_DELAY = 0.7
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_KEY_LABELS = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


class Interaction:
    def __init__(self, refuse: Callable[[str], object]) -> None:
        self._refuse = refuse
        self.pointer: Point | None = None
        self.focus: str | None = None
        self.by_keyboard = False
        self.dragging = self.dropping = False
        self._pressed: tuple[str, Point] | None = None
        self._tip: tuple[str | None, float] = (None, 0)

    def hot(self, scene: Scene) -> str | None:
        if self.by_keyboard:
            return self.focused(scene)
        control = scene.control_at(self.pointer) if self.pointer else None
        return control.key if control else None

    def focused(self, scene: Scene) -> str | None:
        if self.focus in scene.controls:
            return self.focus
        return scene.default_focus or next((c.key for c in scene.controls.values() if c.focusable), None)

    def forget(self) -> None:
        self.focus = self._pressed = None
        self.dragging = False

    def point(self, scene: Scene, point: Point) -> None:
        self.pointer, self.by_keyboard = point, False
        if self._pressed and (control := self._held(scene)) and control.drag:
            self.dragging = (
                self.dragging or dist(point, self._pressed[1]) > _DRAG_DISTANCE or not control.drop
            )
            if self.dragging:
                control.drag(point)

    def press(self, scene: Scene, point: Point) -> None:
        control = scene.control_at(point)
        self._pressed, self.dragging = ((control.key, point) if control else None), False
        self.focus = control.key if control else None
        self._tip = (self.focus, float("inf"))
        self.point(scene, point)

    def release(self, scene: Scene, point: Point) -> None:
        pressed, held, dragged = self._pressed, self._held(scene), self.dragging
        self.pointer, self._pressed, self.dragging = point, None, False
        if dragged:
            if held and held.drop:
                self.dropping = True
                try:
                    held.drop(point)
                finally:
                    self.dropping = False
        elif pressed and (control := scene.control_at(point)) and control.key == pressed[0]:
            self.activate(control)

    def key(self, scene: Scene, key: str) -> None:
        owners = [control for control in scene.controls.values() if key in control.shortcuts]
        if key in scene.shortcuts:
            scene.shortcuts[key]()
        elif owners and key.startswith("wheel") and owners[0].refusal:
            pass  # A wheel that runs on past the end is not a mistake worth a notice.
        elif owners:
            self.activate(min(owners, key=lambda control: control.refusal is not None))
        elif key in ("enter", "space"):
            # With no focus in sight, only a button that is marked as the default may be pressed blind.
            target = self.focused(scene) if self.by_keyboard else scene.default_focus
            self.by_keyboard = True
            if target:
                self.activate(scene.controls[target])
        elif key in ("tab", "shift+tab", *_ARROWS):
            here = self.focused(scene)
            self.focus = _next_focus(scene, here, key) if self.by_keyboard and here else here
            self.by_keyboard = True

    def activate(self, control: Control) -> None:
        if control.refusal:
            self._refuse(control.refusal)
        else:
            control.act()

    def decorate(self, scene: Scene) -> None:
        """Add the focus ring and the tooltip."""
        control = scene.controls.get(scene.hot or "")
        if self._tip[0] != scene.hot:
            self._tip = (scene.hot, scene.now + _TOOLTIP_DELAY)
        if control is None or self.dragging:
            return
        if self.by_keyboard:
            scene.box(control.rect.inset(-5), None, theme.AMBER, width=4, radius=14)
        if scene.now < self._tip[1]:
            scene.refresh_at(self._tip[1])
        elif control.focusable:
            _tooltip(scene, control)

    def _held(self, scene: Scene) -> Control | None:
        control = scene.controls.get(self._pressed[0]) if self._pressed else None
        return None if control is None or control.refusal else control


def _next_focus(scene: Scene, here: str, key: str) -> str:
    stops = [control for control in scene.controls.values() if control.focusable or control.key == here]
    if key not in _ARROWS:
        keys = [control.key for control in stops]
        return keys[(keys.index(here) + (1 if key == "tab" else -1)) % len(keys)]
    (dx, dy), (x, y) = _ARROWS[key], scene.controls[here].rect.centre
    ahead = []
    for control in stops:
        across, down = control.rect.centre[0] - x, control.rect.centre[1] - y
        forwards, sideways = across * dx + down * dy, abs(across * dy + down * dx)
        if forwards > 4:
            ahead.append((forwards + 2.5 * sideways, control.key))
    return min(ahead)[1] if ahead else here


def _tooltip(scene: Scene, control: Control) -> None:
    text = sentence(control.refusal) if control.refusal else control.tip
    if control.shortcuts and not control.refusal:
        keys = "+".join(_KEY_LABELS.get(part, part.capitalize()) for part in control.shortcuts[0].split("+"))
        text += f"  ({keys})"
    w, h = bubble_size(text, theme.SMALL + 1, 420)
    rect = control.rect
    if control.quarter_turns:
        centre = (
            rect.right + 12 + h / 2 if control.quarter_turns == 1 else rect.x - 12 - h / 2,
            rect.centre[1],
        )
    else:
        centre = (rect.centre[0], rect.y - 12 - h / 2 if rect.bottom + h > 1050 else rect.bottom + 12 + h / 2)
    bubble(scene, text, Rect.around(centre, w, h), theme.SMALL + 1, theme.FAINT, control.quarter_turns)
