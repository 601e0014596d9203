"""One frame, described: what is drawn where, and what can be pressed.

A screen builds a new scene whenever anything changes. The window, exported pictures and the tests
all read the same scenes.
"""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from game.library.settings import Settings
from game.ui import theme
from game.ui.art import LINE_HEIGHT, Art
from game.ui.frame import WHOLE, Frame
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.stamps import Align, Stamp, box_stamp, fitted, line_stamp, stamped
from game.ui.theme import Colour

Action: TypeAlias = Callable[[], object]
ControlKind: TypeAlias = Literal["piece", "button", "icon", "keys"]
"""A row of a list is a piece too. Of a command that is out of sight, only the keys are left."""


class Mover(NamedTuple):
    """Something in motion. It is a sprite above the still picture, which therefore need not be repainted."""

    stamp: Stamp
    degrees: float = 0
    opacity: float = 1
    size: float = 1


class Overlay(NamedTuple):
    """Something that is meant to lie on top of what was drawn before it."""

    rect: Rect
    over: int
    """How many stamps lie under it."""
    floats: bool
    """Whether it came unasked, and so must keep off what is `to_read`."""


class Notice(NamedTuple):
    """A line for the player, and the room that it would like."""

    text: str
    room: Rect
    quarter_turns: int


@dataclass
class Control:
    key: str
    """Identifies the control from one scene to the next."""
    rect: Rect
    act: Action
    tip: str
    refusal: str | None = None
    """Why the control is disabled. Pressing it says so."""
    shortcuts: tuple[str, ...] = ()
    focusable: bool = True
    drag: Callable[[Point], object] | None = None
    drop: Callable[[Point], object] | None = None
    """Without it, a control that can be dragged is a slider, and follows the pointer from the press."""
    put_back: Action | None = None
    """Undoes a drag that is cancelled."""
    quarter_turns: int = 0
    repeats: bool = False
    """Whether people press it in quick succession, so that a double click means two presses."""
    outline: tuple[Point, ...] = ()
    """The corners of a piece that is no rectangle, in shares of the rect's width and height."""
    label: str = ""
    """Its name, which a button has written on it."""
    kind: ControlKind = "piece"


@dataclass
class Scene:
    settings: Settings = field(default_factory=Settings)
    now: float = inf
    hot: str | None = None
    """The control under the pointer, or in focus."""
    command_key: str = "Ctrl"
    """What the player calls the key that is 'ctrl' in a shortcut."""
    stamps: list[Stamp] = field(default_factory=list)
    movers: list[Mover] = field(default_factory=list)
    controls: dict[str, Control] = field(default_factory=dict)
    shortcuts: dict[str, Action] = field(default_factory=dict)
    default_focus: str | None = None
    may_lead: bool = True
    """Whether what is being drawn may offer the screen's next step, as its filled button."""
    modal: bool = False
    """Whether something on top has taken the input from the screen under it."""
    stale_at: float = inf
    """When this scene must be built again, even if nobody acts."""
    covered: int = 0
    """How many stamps lie under a dialog."""
    cut: set[Art] = field(default_factory=set)
    """Text that did not fit."""
    to_read: list[Rect] = field(default_factory=list)
    """What no tooltip, notice or lesson's card may cover."""
    lit: list[Rect] = field(default_factory=list)
    """The legal choices, which those cover only if they must."""
    spotlit: list[Rect] = field(default_factory=list)
    """What a hint or a lesson points at."""
    private: list[Rect] = field(default_factory=list)
    """What one person looks at while others watch the rest. Its tooltips and all notices stay inside."""
    overlays: list[Overlay] = field(default_factory=list)
    notice: Notice | None = None
    """It is placed and drawn last, when all that it could hide is known."""
    _frame: Frame = WHOLE
    _clocks: list[tuple[slice, Frame, Callable[["Scene"], None]]] = field(default_factory=list)

    def draw(self, art: Art, rect: Rect) -> None:
        self.stamps.append(stamped(self._frame, art, rect))

    def move(self, art: Art, rect: Rect, *, degrees: float = 0, opacity: float = 1, size: float = 1) -> None:
        self.movers.append(Mover(stamped(self._frame, art, rect), degrees, opacity, size))

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        outline: Colour | None = None,
        *,
        width: float = 2,
        radius: float = 10,
    ) -> None:
        self.stamps.append(box_stamp(self._frame, rect, fill, outline, width, radius))

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        self.box(Rect.around(centre, 2 * radius), fill, outline, width=width, radius=radius)

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        align: Align = "left",
        bold: bool = False,
        width: float = CANVAS.w,
    ) -> float:
        """One line, centred on the given height. Past `width` it shrinks, then is cut. Gives its width."""
        stamp, natural, whole = line_stamp(self._frame, text, at, size, colour, align, bold, width)
        if stamp:
            self.stamps.append(stamp)
            if not whole:
                self.cut.add(stamp.art)
        return natural

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        align: Align = "left",
        bold: bool = False,
        middle: bool = False,
    ) -> float:
        """Wrapped text, made smaller if it does not fit. Returns where it ends."""
        lines, size = fitted(text, rect.w, rect.h, size, bold)
        step = size * LINE_HEIGHT
        x = {"left": rect.x, "centre": rect.centre[0], "right": rect.right}[align]
        y = rect.centre[1] - len(lines) * step / 2 if middle else rect.y
        for line in lines:
            self.text(line, (x, y + step / 2), size, colour, align=align, bold=bold, width=rect.w)
            y += step
        return y

    def clock(self, draw: Callable[["Scene"], None]) -> None:
        """Draw something that changes by itself, such as a clock. It may add nothing but stamps."""
        start = len(self.stamps)
        draw(self)
        self._clocks.append((slice(start, len(self.stamps)), self._frame, draw))

    def with_clocks_redrawn(self) -> "Scene | None":
        """Far quicker than building it again. None if a clock no longer has the same number of stamps."""
        stamps = self.stamps[:]
        for span, frame, draw in self._clocks:
            draw(part := Scene(self.settings, self.now, _frame=frame))
            stamps[span] = part.stamps
            if len(stamps) != len(self.stamps):
                return None
        return replace(self, stamps=stamps)

    def keep_clear(self, rect: Rect) -> None:
        """Mark what must stay readable, such as a prompt or a result."""
        self.to_read.append(self._frame.place(rect))

    def on_canvas(self, rect: Rect) -> Rect:
        return self._frame.place(rect)

    def overlay(self, rect: Rect, *, floats: bool = False) -> None:
        """Say that what is drawn here next is meant to hide what is under it."""
        self.overlays.append(Overlay(self._frame.place(rect), len(self.stamps), floats))

    def control(self, control: Control) -> bool:
        """Add a control above all earlier ones. Returns whether it is hot.

        It is told of drags in the units that it was drawn in.
        """
        if self._frame is not WHOLE:
            control = copy(control)  # The caller goes on drawing with its rect, in its own units.
            if control.drag or control.drop:
                control.drag, control.drop = map(self._frame.listening, (control.drag, control.drop))
            control.rect = self._frame.place(control.rect)
            control.quarter_turns = self._frame.quarter_turns
        self.controls.pop(control.key, None)
        self.controls[control.key] = control
        return self.hot == control.key

    @property
    def buttons(self) -> list[Control]:
        return [control for control in self.controls.values() if control.kind in ("button", "icon")]

    def rect_of(self, key: str) -> Rect:
        """Where a control is, in the units that are being drawn in."""
        rect = self.controls[key].rect
        x, y = self._frame.local((rect.x, rect.y))
        far_x, far_y = self._frame.local((rect.right, rect.bottom))
        return Rect(min(x, far_x), min(y, far_y), abs(far_x - x), abs(far_y - y))

    def control_at(self, point: Point) -> Control | None:
        return next(
            (control for control in reversed(self.controls.values()) if control.rect.holds(point)), None
        )

    def shield(self, key: str, rect: Rect, tip: str, *, floats: bool = False) -> None:
        """For a card on top: what it hides can be reached by neither pointer nor key."""
        self.overlay(rect, floats=floats)
        self.control(Control(key, rect, lambda: None, tip, focusable=False))
        hidden = self.on_canvas(rect)
        under = {k for k, c in self.controls.items() if c.kind != "keys" and hidden.holds(c.rect.centre)}
        self._keep(self.controls.keys() - under | {key})

    def seize(self, outside: Action | None = None, keep: Container[str] = ()) -> None:
        """Take all input for what is drawn next, and the controls to `keep`. Other clicks go `outside`."""
        self._keep(keep)
        self.shortcuts.clear()
        self.default_focus, self.modal = None, True
        if outside:
            backdrop = Control("outside", CANVAS, outside, "Out of reach for now.", focusable=False)
            self.controls = {backdrop.key: backdrop, **self.controls}

    def _keep(self, keys: Container[str]) -> None:
        self.controls = {key: control for key, control in self.controls.items() if key in keys}
        if self.default_focus not in self.controls:
            self.default_focus = None

    def cover(self, *, dim: bool = True) -> None:
        """Put all that is there out of reach, for a dialog."""
        self.stamps += [mover.stamp for mover in self.movers if mover.opacity == 1]
        for marks in (self.movers, self.to_read, self.lit, self.spotlit, self.overlays):
            marks.clear()
        self.notice = None
        self.seize()
        if dim:
            self.box(CANVAS, theme.SCRIM, radius=0)
        self.covered = len(self.stamps)

    @contextmanager
    def within(self, rect: Rect, width: float | None = None, quarter_turns: int = 0) -> Iterator[None]:
        """Draw in the rect as on a canvas of its own, `width` units wide and turned clockwise."""
        outer = self._frame
        placed, turns = outer.place(rect), (outer.quarter_turns + quarter_turns) % 4
        zoom = outer.zoom if width is None else (placed.h if turns % 2 else placed.w) / width
        x, y = placed.right if turns in (1, 2) else placed.x, placed.bottom if turns in (2, 3) else placed.y
        self._frame = Frame(x, y, zoom, turns)
        try:
            yield
        finally:
            self._frame = outer

    def progress(self, start: float, seconds: float) -> float:
        """How far an animation has come, from 0 to 1. The scene is rebuilt until it is over."""
        if not self.settings.motion or self.now >= start + seconds:
            return 1
        self.refresh_at(start)
        return max(0, (self.now - start) / seconds)

    def refresh_at(self, time: float) -> None:
        self.stale_at = min(self.stale_at, time)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)
