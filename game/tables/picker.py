"""Turns a few presses into an action. A table says which presses lead to each legal action, and no more."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from math import ceil
from typing import NamedTuple

from engine.core.events import Event
from engine.core.rules import S
from game.tables.table import Table
from game.tables.table_screen import TableScreen
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, Lettering, button, button_row, card, spotlight

_ROW, _GAP, _MARGIN = 48, 6, 14
_MOST_ROWS = 10


class Press(NamedTuple):
    key: str
    """Of a control that the table draws, or else of a button with the `label`."""
    question: str = ""
    """What to ask when this is among the next presses."""
    label: str = ""
    tip: str = ""
    obvious: bool = False
    """Whether it is skipped when there is no other choice."""
    lettering: Lettering | None = None


class PressPath(NamedTuple):
    """The presses, in order, that make an action or a run of actions."""

    presses: tuple[Press, ...]
    events: tuple[Event, ...]


class Picker:
    def __init__(self, screen: TableScreen | None, paths: Iterable[PressPath]) -> None:
        self.screen = screen
        self.paths = list(paths)
        self._first = {path.presses[0].key: path.presses[0] for path in self.paths}
        self.cancel()

    def cancel(self) -> None:
        self.pressed: list[str] = []
        self.open_paths = self.paths
        self.next = self._first

    @property
    def question(self) -> str:
        return next((press.question for press in self.next.values() if press.question), "")

    def press(self, key: str) -> None:
        assert self.screen
        if key in self.pressed and key not in self.next:
            self.cancel()
            return
        if key not in self.next:
            self.cancel()
        depth = len(self.pressed)
        self.pressed.append(key)
        self.open_paths = [path for path in self.open_paths if path.presses[depth].key == key]
        if len(self.open_paths[0].presses) == depth + 1:
            events = self.open_paths[0].events
            self.cancel()
            self.screen.act(*events)
            return
        self.next = {path.presses[depth + 1].key: path.presses[depth + 1] for path in self.open_paths}
        first, *others = self.next.values()
        if first.obvious and not others:
            self.press(first.key)
        else:
            self.screen.focus_on(first.key)

    def piece(self, scene: Scene, key: str, rect: Rect, tip: str, refusal: str | None = None) -> bool:
        """Make something on the table pressable. When it has no use, it says why or explains itself."""
        if self.screen is None:
            return False
        act = partial(self.screen.refuse, refusal) if refusal else partial(self.screen.explain, tip)
        if key in self.next or key in self._first or key in self.pressed:
            act = partial(self.press, key)
        return scene.control(Control(key, rect, act, tip))

    def command(self, key: str, label: str, tip: str, shortcut: str, refusal: str) -> Command:
        """A button that is always there, and is disabled when no action starts with it."""
        usable = key in self._first
        return Command(label, partial(self.press, key), tip, (shortcut,), None if usable else refusal, key)

    def cancelling(self) -> Command:
        return Command("Cancel", self.cancel, "Choose something else.", key="cancel")

    def listed(self) -> list[Command]:
        """The next presses that are not on the table."""
        return [
            Command(
                press.label,
                partial(self.press, key),
                press.tip or f"{press.label}.",
                key=key,
                lettering=press.lettering,
            )
            for key, press in self.next.items()
            if press.label
        ]

    def path_under(self, key: str | None) -> PressPath | None:
        """The path that this press would finish."""
        last = len(self.pressed) + 1
        return next((p for p in self.open_paths if len(p.presses) == last and p.presses[-1].key == key), None)

    def next_presses(self, wanted: Callable[[Event], bool]) -> list[str]:
        """Those that lead on to a wanted action, from what has been pressed so far."""
        paths = sorted((p for p in self.open_paths if wanted(p.events[0])), key=lambda p: len(p.events))
        return list(dict.fromkeys(path.presses[len(self.pressed)].key for path in paths))

    def draw(self, scene: Scene, hint: Event | None, spare: Rect | None = None) -> None:
        """The list of choices, beside what was pressed or else in the `spare` room."""
        anchors = [scene.rect_of(key) for key in self.pressed if key in scene.controls]
        if (commands := self.listed()) and (anchors or spare):
            if self.pressed:
                commands.append(self.cancelling())
                scene.seize(self.cancel, keep=self.next)
            _popover(
                scene, self.question, commands, anchors[-1] if anchors else spare or CANVAS, bool(anchors)
            )
        if self.pressed:
            scene.shortcuts["escape"] = self.cancel
        scene.lit += [scene.controls[key].rect for key in self.next if key in scene.controls]
        for key in self.next_presses(lambda event: event == hint)[:1] if hint else ():
            if key in scene.controls:
                spotlight(scene, scene.rect_of(key), scene.controls[key].outline)


class PickingTable(Table[S]):
    @abstractmethod
    def paths(self) -> Iterable[PressPath]:
        """One or more for each action that somebody at the screen may take."""

    @cached_property
    def picker(self) -> Picker:
        return Picker(self.screen, self.paths())

    def draw_menus(self, scene: Scene) -> None:
        self.picker.draw(scene, self.hint)

    def to_light(self, keys: Sequence[str], wanted: Callable[[Event], bool]) -> Sequence[str]:
        picker = self.picker
        on_the_way = {press.key for path in picker.paths if wanted(path.events[0]) for press in path.presses}
        onward = picker.next_presses(wanted)
        due = [key for key in keys if key in onward]
        if not due and len(onward) == 1 and on_the_way.intersection(keys):
            due = onward
        return due + [key for key in keys if key not in on_the_way]

    @property
    def busy(self) -> bool:
        return bool(self.picker.pressed)

    @property
    def asking(self) -> str:
        """The question for a choice that is half made, and goes on on the table itself."""
        return self.picker.question if self.picker.pressed and not self.picker.listed() else ""

    def draw_buttons(self, scene: Scene, commands: Sequence[Command], room: Rect, widest: float) -> None:
        """In the middle of the room. While the table is asking, Cancel takes their place."""
        if self.asking:
            commands = [self.picker.cancelling()]
        if commands:
            rect = Rect.around(room.centre, min(room.w, widest * len(commands)), room.h)
            button_row(scene, commands, rect, size=theme.SMALL, gap=6)


def _popover(scene: Scene, title: str, commands: Sequence[Command], anchor: Rect, beside: bool) -> None:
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
