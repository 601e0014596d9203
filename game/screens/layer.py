"""A screen or a dialog, and what it may ask of the program round it."""

from functools import partial
from math import inf
from typing import Any, Protocol

from engine.live.bot import Bot
from engine.live.worker import Worker
from game.library.open_save import OpenSave
from game.library.settings import Settings
from game.screens.navigator import Navigator
from game.screens.serving import Serving
from game.ui.file_dialog import FileDialog
from game.ui.geometry import Rect
from game.ui.interaction import Interaction
from game.ui.scene import Action, Scene
from game.ui.widgets import NOTICE_ROOM, Command


class Program(Navigator, Protocol):
    settings: Settings
    worker: Worker
    bots: tuple[Bot, ...]
    """Those of the command line."""
    devices: Serving
    input: Interaction
    now: float
    """The clock, in seconds since the window opened."""
    notice: str | None

    @property
    def top(self) -> "Layer":
        """The layer that has the input: the latest dialog, or else the screen."""

    def show(self, screen: "Layer") -> None:
        """In place of all that is there."""

    def open(self, dialog: "Layer") -> None: ...

    def dismiss(self, dialog: "Layer") -> None: ...

    def dismiss_all(self, *kinds: type["Layer"]) -> None:
        """The dialogs of these kinds, wherever they lie."""

    def refresh(self) -> None:
        """Build the scene again, after a change that no gesture made."""

    def refresh_clocks(self) -> None:
        """In place of `refresh`, when only what the scene's clocks show has changed."""

    def notify(self, text: str) -> None: ...

    def explain(self, text: str) -> None:
        """A notice about what is in sight, which goes when that does."""

    def refuse(self, reason: str) -> None: ...

    def sound(self, name: str) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...

    def file_dialog(self) -> FileDialog:
        """A new one, not yet open."""

    def cover_tracks(self) -> None:
        """After a private step: nothing that the others see next may tell what was chosen."""


class Layer:
    opaque = False
    """Whether it fills the canvas when it is opened over another."""
    dims = True
    """Whether, as a dialog, it darkens the screen under it."""

    def __init__(self, app: Program) -> None:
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
    def unsaved(self) -> OpenSave | None:
        """A game that would be lost if this layer were left."""
        return None

    def build(self, scene: Scene) -> None:
        pass

    def enter(self) -> None:
        pass

    def leave(self) -> None:
        pass

    def update(self) -> None:
        """Called for every frame, drawn or not. There is one after each input, and after each change."""

    @property
    def rest(self) -> float:
        """The seconds that may pass before `update` has more to do. 0 asks for every frame."""
        return inf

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
