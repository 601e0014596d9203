"""What a table may ask of the screen on which it is played."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from engine.core.events import Event
from game.tables.memory import TableMemory
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command


class Sheet(NamedTuple):
    """A dialog's worth of something to look at."""

    title: str
    width: float
    height: float
    draw: Callable[[Scene, Rect], None]


class TableScreen(Protocol):
    """The screen on which a table is played."""

    @property
    def now(self) -> float: ...

    @property
    def memory(self) -> TableMemory: ...

    @property
    def can_act(self) -> bool:
        """Whether a person at this screen is to move."""

    @property
    def waiting_for(self) -> str | None:
        """Why nobody at this screen can act."""

    def commands(self, player: str | None = None) -> Sequence[Command]:
        """Undo, menu and the like, for the table to place: for everybody, or in one player's own panel."""

    def may_interject(self, player: str) -> bool:
        """Whether this player, who is not to move, is a person with the use of the screen."""

    def hand_over(self, player: str) -> Command | None:
        """For a person who is not being shown their secrets, a way to ask for them, or to put them away."""

    def act(self, *events: Event) -> None:
        """Try actions, one after another. If one is refused, the player is told why."""

    def refuse(self, reason: str) -> None: ...

    def explain(self, text: str) -> None: ...

    def focus_on(self, key: str) -> None: ...

    def show(self, sheet: Sheet) -> None: ...

    def sound(self, name: str) -> None: ...
