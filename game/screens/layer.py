"""What screens and dialogs have in common, and the two simplest dialogs."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.errors import ZeroDayError
from game.store.session import Session
from game.store.settings import Settings
from game.tables.table import Sheet
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import NOTICE_ROOM, Command, button, button_row, card, progress_bar

if TYPE_CHECKING:
    from game.shell.app import App


class Platform:
    """What the app asks of its window. This base serves where there is none."""

    _clipboard = ""

    def apply(self, settings: Settings) -> None:
        pass

    def copy(self, text: str) -> None:
        self._clipboard = text

    def paste(self) -> str:
        return self._clipboard

    def move_pointer(self, point: Point) -> None:
        pass

    def play_sound(self, name: str, volume: float) -> None:
        pass

    def quit(self) -> None:
        pass


class Layer:
    opaque = False
    """Whether it fills the canvas when it is opened over another."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        """Where the focus returns when a dialog over this layer closes."""

    @property
    def facing(self) -> int:
        """The quarter turns that make text face whoever should read it."""
        return 0

    @property
    def notice_room(self) -> Rect:
        return NOTICE_ROOM

    @property
    def unsaved(self) -> Session | None:
        """A game that would be lost if this layer were left."""
        return None

    def build(self, scene: Scene) -> None:
        pass

    def enter(self) -> None:
        pass

    def leave(self) -> None:
        pass

    def update(self) -> None:
        """Called for every frame, drawn or not."""

    def type(self, text: str) -> None:
        pass

    def dismiss(self) -> None:
        self.app.dismiss(self)

    def closing(self, command: Command) -> Command:
        """The command, made to close this dialog first."""
        return command._replace(act=partial(self._dismiss_and, command.act))

    def _dismiss_and(self, act: Action) -> None:
        self.dismiss()
        act()


class Dialog(Layer):
    """A card in the middle of the canvas. It faces the same way as the layer under it."""

    def __init__(self, app: "App", title: str) -> None:
        super().__init__(app)
        self.title = title
        self._facing = app.layers[-1].facing

    @property
    def facing(self) -> int:
        return self._facing

    def size(self) -> tuple[float, float]:
        """The room that `fill` needs."""
        raise NotImplementedError

    def fill(self, scene: Scene, room: Rect) -> None:
        raise NotImplementedError

    def build(self, scene: Scene) -> None:
        w, h = self.size()
        whole = Rect(0, 0, w + 80, h + 136)
        turns = self.facing if whole.w < CANVAS.h else 0
        with scene.within(
            Rect.around(CANVAS.centre, *(whole[:1:-1] if turns else whole[2:])), quarter_turns=turns
        ):
            card(scene, whole, theme.ACCENT)
            scene.text(self.title, (40, 54), theme.LARGE + 3, bold=True, width=w)
            self.fill(scene, Rect(40, 100, w, h))

    def cancel(self, label: str = "Cancel", *, primary: bool = False) -> Command:
        return Command(
            label, self.dismiss, "Close this, and change nothing.", ("escape",), key="close", primary=primary
        )


class Message(Dialog):
    """Says something, and offers what can be done about it."""

    WIDTH = 820

    def __init__(self, app: "App", title: str, text: str, commands: Sequence[Command] = ()) -> None:
        super().__init__(app, title)
        self.text = text
        self.commands = commands

    def size(self) -> tuple[float, float]:
        return self.WIDTH, min(
            20, len(wrapped(self.text, theme.BODY, self.WIDTH))
        ) * theme.BODY * LINE_HEIGHT + 96

    def fill(self, scene: Scene, room: Rect) -> None:
        scene.paragraph(self.text, room._replace(h=room.h - 90))
        last = self.cancel() if self.commands else self.cancel("OK", primary=True)
        button_row(
            scene, [*map(self.closing, self.commands), last], Rect(room.x, room.bottom - 60, room.w, 60)
        )


class Menu(Dialog):
    def __init__(self, app: "App", title: str, commands: Sequence[Command]) -> None:
        super().__init__(app, title)
        self.commands = [*map(self.closing, commands), self.cancel("Close", primary=True)]

    def size(self) -> tuple[float, float]:
        return 520, 70 * len(self.commands) - 10

    def fill(self, scene: Scene, room: Rect) -> None:
        for command, row in zip(self.commands, room.rows(len(self.commands), 10), strict=True):
            button(scene, command, row)


class Progress(Dialog):
    """Runs work that yields how far it has come, a step each frame, until it ends or is cancelled."""

    def __init__(self, app: "App", title: str, work: Iterator[float], done: Action) -> None:
        super().__init__(app, title)
        self._work, self._done = work, done
        self.share = 0.0

    def size(self) -> tuple[float, float]:
        return 640, 120

    def fill(self, scene: Scene, room: Rect) -> None:
        progress_bar(scene, room._replace(h=24), self.share)
        button(scene, self.cancel(), Rect(room.right - 220, room.bottom - 60, 220, 60))

    def update(self) -> None:
        try:
            share = next(self._work, None)
        except ZeroDayError:
            self.dismiss()
            raise
        if share is None:
            self.dismiss()
            self._done()
        elif share != self.share:
            self.share = share
            self.app.refresh()

    def leave(self) -> None:
        if isinstance(self._work, Generator):
            self._work.close()


class SheetDialog(Dialog):
    """Something that a table has to show."""

    def __init__(self, app: "App", sheet: Sheet) -> None:
        super().__init__(app, sheet.title)
        self.sheet = sheet

    def size(self) -> tuple[float, float]:
        return self.sheet.width, self.sheet.height + 80

    def fill(self, scene: Scene, room: Rect) -> None:
        self.sheet.draw(scene, room._replace(h=self.sheet.height))
        button(scene, self.cancel("Close", primary=True), Rect(room.right - 220, room.bottom - 60, 220, 60))
