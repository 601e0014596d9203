"""Choosing by thumb. Nothing can be pointed at and a tap may miss, so a tap only shows an action."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.events import Event
from engine.core.words import sentence
from engine.games.attack.events import Discard, Draw, Laying, Move, Open, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.state import State
from engine.games.attack.tiles import lowest_angle
from game.tables.attack.action_words import lines_on
from game.tables.attack.input import Selection
from game.tables.attack.layout import TRAY
from game.tables.table_screen import TableScreen
from game.tables.upright import THUMB, WIDTH
from game.ui.scene import Control, Scene

BOARD_SCALE = TRAY.w / WIDTH
"""The board's units to one of a pane's."""
CONFIRM = "make"
"""The key of the button that makes the action."""


class Taps(Selection):
    node_reach = THUMB * BOARD_SCALE

    def __init__(self, state: State, legal: Sequence[Event], screen: TableScreen) -> None:
        super().__init__(state, legal, screen)
        self.aimed: Event | None = None
        """The action that is shown, and waits to be confirmed."""

    @property
    def busy(self) -> bool:
        return super().busy or self.aimed is not None

    @property
    def cell(self) -> int | None:
        """Where the picked tile is being tried."""
        return self.aimed.cell if isinstance(self.aimed, Laying) else self.opening_cell

    def returnable(self) -> list[int]:
        return [self.aimed.returned] if isinstance(self.aimed, Open) else super().returnable()

    def pointed(self, scene: Scene) -> Move | Place | None:
        return self.aimed if isinstance(self.aimed, Move | Place) else None

    def offer(self, scene: Scene, control: Control) -> bool:
        """Only what leads to an action, so that a stray tap undoes nothing. A drag is left to scroll."""
        takes_a_cell = control.key == "token" and self.tile is not None
        if control.focusable and not takes_a_cell:
            repeats = control.repeats or control.key.startswith("cell:")
            scene.control(replace(control, tip=self._about(control), drag=None, drop=None, repeats=repeats))
        return control.key == self._aimed_key

    def _about(self, control: Control) -> str:
        """Only a screen reader gives a tip here, so a tile's tells its lines."""
        kind, _, name = control.key.partition(":")
        if kind == "tile":
            return f"{sentence(lines_on(int(name), self.angles.get(int(name), 0)))} {control.tip}".strip()
        return "Show where it can go." if kind == "token" else control.tip

    @property
    def _aimed_key(self) -> str | None:
        match self.aimed:
            case Move(node=node):
                return f"node:{NODE_NAMES[node]}"
            case Place(cell=cell):
                return f"cell:{CELL_NAMES[cell]}"
            case Open(returned=tile) | Steal(tile=tile):
                return f"tile:{tile}"
            case Draw():
                return "deck"
        return None

    def choose(self, action: Event) -> None:
        if action in self.legal:
            self.aim(action)
            self.screen.focus_on(CONFIRM)
        else:
            self.screen.refuse(GAME.refusal(self.state, action) or "")

    def aim(self, action: Event) -> None:
        """As if its pieces had been tapped."""
        token_picked = self.token_picked and isinstance(action, Move)
        self.put_down()
        self.aimed, self.token_picked = action, token_picked
        if isinstance(action, Laying | Discard):
            self.tile = action.tile
        if isinstance(action, Laying) and lowest_angle(action.tile, self.degrees) != action.degrees:
            self.angles[action.tile] = action.degrees
        if isinstance(action, Open):
            self.opening_cell = action.cell

    def confirm(self) -> None:
        if self.aimed:
            self.screen.act(self.aimed)

    def put_down(self) -> None:
        super().put_down()
        self.aimed = None

    def fitting_angles(self, cell: int) -> list[int]:
        """Those at which the picked tile fits there, clockwise from the one that it has."""
        lays = (action for action in self.legal if isinstance(action, Laying))
        fitting = {lay.degrees for lay in lays if (lay.tile, lay.cell) == (self.tile, cell)}
        return sorted(fitting, key=lambda angle: (angle - lowest_angle(self.tile or 0, self.degrees)) % 360)

    def press_cell(self, cell: int) -> None:
        """The tile turns until it fits, and with each further tap to the next way that does."""
        if self.tile is None or not (angles := self.fitting_angles(cell)):
            return
        self.angles[self.tile] = angles[(cell == self.cell) % len(angles)]
        if isinstance(self.aimed, Open):
            self.aim(Open(self.player, self.tile, cell, self.degrees, self.aimed.returned))
        elif cell != self.cell:
            super().press_cell(cell)
        elif isinstance(self.aimed, Place):
            self.aim(Place(self.player, self.tile, cell, self.degrees))

    def rotate(self, degrees: int = 90) -> None:
        if self.cell is None:
            super().rotate(degrees)
        else:
            self.press_cell(self.cell)

    def lay_as(self, hint: Laying) -> None:
        self.choose(hint)
