"""Pointer and keyboard, turned into presses, drags and focus on a scene's controls."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from game.ui import theme
from game.ui.bubbles import NoticeBoard, draw_tooltip
from game.ui.geometry import Point
from game.ui.scene import Control, Scene
from game.ui.widgets import shaped_ring

_DRAG_DISTANCE = 14
_DOUBLE_CLICK_SECONDS = 0.4
_TOOLTIP_DELAY = 0.7
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class _Click(NamedTuple):
    control: Control
    time: float
    places: tuple[Point, ...]
    """Where it was made, and where the pointer has been put since."""

    def is_near(self, point: Point) -> bool:
        return any(dist(point, place) <= _DRAG_DISTANCE for place in self.places)


class _Press(NamedTuple):
    control: Control
    point: Point
    echo: bool
    """Whether it is the second half of a double click. That may start a drag, but presses nothing."""


class Interaction:
    def __init__(self, refuse: Callable[[str], object]) -> None:
        self._refuse = refuse
        self.pointer: Point | None = None
        self.focus: str | None = None
        self.by_keyboard = False
        self.dragging = self.dropping = False
        self._pressed: _Press | None = None
        self._clicked: _Click | None = None
        self._parked: Point | None = None
        self._tip: tuple[str | None, float] = (None, 0)
        self._steered_to: str | None = None
        """Where the player has moved the focus. Anywhere else it has a ring, but no tooltip."""
        self._notices = NoticeBoard()

    @property
    def carrying(self) -> bool:
        """Whether a piece is held, as against a slider."""
        return bool(self._pressed and self._pressed.control.drop)

    def hot(self, scene: Scene) -> str | None:
        if self.by_keyboard:
            return self.focused(scene)
        control = scene.control_at(self.pointer) if self.pointer and not self._parked else None
        return control.key if control else None

    def focused(self, scene: Scene) -> str | None:
        if self.focus in scene.controls and scene.controls[self.focus].kind != "keys":
            return self.focus
        return scene.default_focus or next((c.key for c in scene.controls.values() if c.focusable), None)

    def steer(self, key: str | None) -> None:
        """The player moves the focus by keyboard."""
        self.focus = self._steered_to = key
        self.by_keyboard = True

    def move_on(self) -> None:
        """The screen has changed under the player: drop a drag, and the focus's tooltip."""
        self.cancel_drag()
        self._steered_to = None

    def forget(self) -> None:
        self.move_on()
        self.focus = self._pressed = None

    def cancel_drag(self) -> None:
        """Letting go will do nothing. A button that is merely held down is not a drag, and stays held."""
        if self._pressed and self._pressed.control.drag:
            if self.dragging and self._pressed.control.put_back:
                self._pressed.control.put_back()
            self._pressed, self.dragging = None, False

    def park(self, point: Point) -> None:
        """Keep no trace of what was last pointed at. The real pointer is being moved to this point."""
        self.forget()
        self.pointer = self._parked = point
        self._tip = (None, 0)
        if self._clicked:
            self._clicked = self._clicked._replace(places=(*self._clicked.places, point))

    def point(self, scene: Scene, point: Point) -> None:
        at_last_click = self._clicked is not None and self._clicked.is_near(point)
        if self._parked and (at_last_click or dist(point, self._parked) <= _DRAG_DISTANCE):
            return  # Our own move, or a pointer that has yet to follow it.
        self.pointer, self.by_keyboard, self._parked = point, False, None
        if not at_last_click:
            self._clicked = None
        if self._pressed and (control := self._held(scene)) and control.drag:
            slides = not (control.drop or self._pressed.echo)
            self.dragging = self.dragging or slides or dist(point, self._pressed.point) > _DRAG_DISTANCE
            if self.dragging:
                control.drag(point)

    def press(self, scene: Scene, point: Point, now: float) -> None:
        self.cancel_drag()
        control = scene.control_at(point)
        echo = self._is_echo(control, point, now)
        self._pressed = _Press(control, point, echo) if control else None
        if not echo:
            self.focus, self._parked = control.key if control and control.focusable else None, None
        self._tip = (control.key if control else None, float("inf"))
        self.point(scene, point)

    def release(self, scene: Scene, point: Point, now: float) -> None:
        pressed, held, dragged = self._pressed, self._held(scene), self.dragging
        if not (held and held.drop):
            self.cancel_drag()
        self._pressed, self.dragging = None, False
        if pressed is None or (pressed.echo and not dragged):
            return
        self.pointer = point
        if dragged:
            if held and held.drop:
                self.dropping = True
                try:
                    held.drop(point)
                finally:
                    self.dropping = False
        elif (control := scene.control_at(point)) and control.key == pressed.control.key:
            self._clicked = _Click(control, now, (point,))
            self.activate(control)

    def _is_echo(self, control: Control | None, point: Point, now: float) -> bool:
        """It goes by time and place, since the first click may have put anything under the pointer."""
        last = self._clicked
        if last is None or now - last.time >= _DOUBLE_CLICK_SECONDS or not last.is_near(point):
            return False
        return not (control and control.repeats and last.control.repeats and control.key == last.control.key)

    def key(self, scene: Scene, key: str) -> None:
        if key == "escape" and self._pressed:
            self.cancel_drag()
            self._pressed = None
            return
        self._steered_to = None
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
            self.steer(_next_focus(scene, here, key) if self.by_keyboard and here else here)

    def activate(self, control: Control) -> None:
        if control.refusal:
            self._refuse(control.refusal)
        else:
            self._tip = (None, 0)  # A tooltip should not lie on what the press brings.
            control.act()

    def decorate(self, scene: Scene) -> None:
        """Add the notice, the focus ring and the tooltip."""
        self._notices.draw(scene)
        control = scene.controls.get(scene.hot or "")
        if self._tip[0] != scene.hot:
            self._tip = (scene.hot, scene.now + _TOOLTIP_DELAY)
        if control is None or self.dragging:
            return
        if self.by_keyboard:
            if control.outline:
                shaped_ring(scene, control.rect, control.outline)
            else:
                scene.box(control.rect.inset(-5), None, theme.GLOW, width=4, radius=14)
            if control.key != self._steered_to:
                return
        elif self._clicked:
            return  # The pointer rests where it pressed, and has not asked about what is there now.
        if scene.now < self._tip[1]:
            scene.refresh_at(self._tip[1])
        elif control.focusable:
            draw_tooltip(scene, control)

    def _held(self, scene: Scene) -> Control | None:
        control = scene.controls.get(self._pressed.control.key) if self._pressed else None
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
