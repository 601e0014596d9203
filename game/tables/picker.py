"""Turns a few presses into an action. A table says which presses lead to each legal action, and no more."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from engine.core.events import Event
from engine.core.rules import S
from engine.core.words import sentence
from game.tables.menus import draw_pocket_menu, draw_popover
from game.tables.table import Table
from game.tables.table_screen import TableScreen
from game.tables.upright import Choices
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, Lettering, button_row, spotlight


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
    def __init__(
        self,
        screen: TableScreen | None,
        paths: Iterable[PressPath],
        private: Mapping[str, Rect] | None = None,
    ) -> None:
        """With a table's `private` rooms, all that tells what can be done is kept inside the first."""
        self.screen = screen
        self.private = private or {}
        self.paths = list(paths)
        self._first = {path.presses[0].key: path.presses[0] for path in self.paths}
        self.cancel()

    def cancel(self) -> None:
        self.pressed: list[str] = []
        self.open_paths = self.paths
        self.next = self._first
        self._refused, self._page = "", 0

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
        self._page = 0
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
        elif first.label or not self.private:
            self.screen.focus_on(first.key)

    def _refuse(self, reason: str) -> None:
        """In private it is a menu like any other, so that nobody sees or hears that the press was refused."""
        assert self.screen
        if self.private:
            self.cancel()
            self._refused = sentence(reason)
        else:
            self.screen.refuse(reason)

    def piece(self, scene: Scene, key: str, rect: Rect, tip: str, refusal: str | None = None) -> bool:
        """Make something on the table pressable. When it has no use, it says why or explains itself."""
        if self.screen is None:
            return False
        act = partial(self._refuse, refusal) if refusal else partial(self.screen.explain, tip)
        if key in self.next or key in self._first or key in self.pressed:
            act = partial(self.press, key)
        return scene.control(Control(key, rect, act, tip))

    def command(
        self, key: str, label: str, tip: str, shortcut: str, refusal: str, *, secret: bool = False
    ) -> Command:
        """A button that is absent if no action starts with it, unless that is secret."""
        usable = key in self._first
        if secret and self.private and not usable:
            return Command(label, partial(self._refuse, refusal), tip, (shortcut,), key=key)
        return Command(label, partial(self.press, key), tip, (shortcut,), None if usable else refusal, key)

    def cancelling(self) -> Command:
        return Command("Cancel", self.cancel, icon="close")

    def listed(self) -> list[Command]:
        """The next presses that are not on the table."""
        return [
            Command(
                press.label,
                partial(self.press, key),
                press.tip,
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
        if self.private:
            self._draw_in_private(scene, hint)
            return
        anchors = [scene.rect_of(key) for key in self.pressed if key in scene.controls]
        if (commands := self.listed()) and (anchors or spare):
            if cancel := self.cancelling() if self.pressed else None:
                scene.seize(self.cancel, keep=self.next)
            draw_popover(
                scene,
                self.question,
                commands,
                cancel,
                anchors[-1] if anchors else spare or CANVAS,
                bool(anchors),
            )
        if self.pressed:
            scene.shortcuts["escape"] = self.cancel
        scene.lit += [scene.controls[key].rect for key in self.next if key in scene.controls]
        for key in self.next_presses(lambda event: event == hint)[:1] if hint else ():
            if key in scene.controls:
                spotlight(scene, scene.rect_of(key), scene.controls[key].outline)

    def _draw_in_private(self, scene: Scene, hint: Event | None) -> None:
        room, commands = next(iter(self.private.values())), self.listed()
        cancel = self.cancelling() if self.pressed or self._refused else None
        if commands or self._refused:
            if cancel:
                scene.seize(self.cancel)
            title, choices = (self._refused, []) if self._refused else (self.question, commands)
            draw_pocket_menu(scene, room, title, choices, cancel, self._page, partial(setattr, self, "_page"))
        elif self.pressed:
            draw_pocket_menu(scene, room._replace(y=room.bottom - 56, h=56), self.question, [], cancel)
        if cancel:
            scene.shortcuts["escape"] = self.cancel
        for key in self.next_presses(lambda event: event == hint)[:1] if hint else ():
            if key in scene.controls and room.holds(scene.rect_of(key).centre):
                scene.box(scene.rect_of(key), None, theme.AMBER, width=4, radius=8)


class PickingTable(Table[S]):
    @abstractmethod
    def paths(self) -> Iterable[PressPath]:
        """One or more for each action that somebody at the screen may take."""

    @cached_property
    def picker(self) -> Picker:
        return Picker(self.screen, self.paths(), self.private_rooms)

    def draw_menus(self, scene: Scene) -> None:
        self.picker.draw(scene, self.hint)

    def choices(self) -> Choices:
        picker = self.picker
        return Choices(picker.question, [*picker.listed(), *[picker.cancelling()] * bool(picker.pressed)])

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
        picker = self.picker
        return picker.question if picker.pressed and not (picker.listed() or picker.private) else ""

    def draw_buttons(self, scene: Scene, commands: Sequence[Command], room: Rect, widest: float) -> None:
        """In the middle of the room. While the table is asking, Cancel takes their place."""
        if self.asking:
            commands = [self.picker.cancelling()]
        if commands:
            rect = Rect.around(room.centre, min(room.w, widest * len(commands)), room.h)
            button_row(scene, commands, rect, size=theme.SMALL, gap=6)
