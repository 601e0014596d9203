"""What the player to move is in the middle of doing: a tile picked up, or a token about to move."""

from collections.abc import Sequence
from math import inf

from engine.core.events import Event
from engine.games.attack.events import Discard, Laying, Move, Open, Place, Steal
from engine.games.attack.grid import CELL_BY_NAME, CELL_NAMES, NODE_BY_NAME, NODE_NAMES
from engine.games.attack.state import Phase, State
from engine.games.attack.tiles import lowest_angle
from game.tables.attack.layout import DISCARDS, NODE_REACH, cell_at, node_at
from game.tables.table_screen import TableScreen
from game.ui.geometry import Point
from game.ui.scene import Control, Scene

UNPICKED = "pick one of your tiles first"


class Selection:
    """It knows no rule: it reads the legal actions, and lets the engine refuse anything else."""

    node_reach: float = NODE_REACH
    """The side of the square in which a node can be pressed."""

    def __init__(self, state: State, legal: Sequence[Event], screen: TableScreen) -> None:
        self.state = state
        self.screen = screen
        self.player = state.active.player
        self.legal = legal
        self.tile: int | None = None
        self.angles: dict[int, int] = {}
        self.turned = (-inf, 0)
        """When the tile was last turned, and by how much."""
        self.token_picked = False
        self.dragged_to: Point | None = None
        self.opening_cell: int | None = None
        """Where the opening tile lies while the player chooses the one to return."""

    @property
    def degrees(self) -> int:
        return self.angles.get(self.tile or 0, 0)

    @property
    def busy(self) -> bool:
        return self.tile is not None or self.token_picked

    def fits(self) -> dict[int, bool]:
        """Each cell that can take the picked tile, and whether it does so as the tile is now turned."""
        cells: dict[int, bool] = {}
        for action in self.legal:
            if isinstance(action, Laying) and action.tile == self.tile:
                as_turned = action.degrees == lowest_angle(action.tile, self.degrees)
                cells[action.cell] = cells.get(action.cell, False) or as_turned
        return cells

    def destinations(self) -> list[int]:
        return [action.node for action in self.legal if isinstance(action, Move)]

    def returnable(self) -> list[int]:
        """The tiles of which one is to go back to the deck, once the opening tile is laid."""
        hand = self.state.active.pool if self.opening_cell is not None else ()
        return [tile for tile in hand if tile != self.tile]

    def action_at(self, key: str | None) -> Move | Place | None:
        """The legal move or placement that pressing this control would make."""
        kind, _, name = (key or "").partition(":")
        action: Move | Place | None = None
        if kind == "node":
            action = Move(self.player, NODE_BY_NAME[name])
        elif kind == "cell" and self.tile is not None:
            action = Place(self.player, self.tile, CELL_BY_NAME[name], self.degrees)
        return action if action in self.legal else None

    def pointed(self, scene: Scene) -> Move | Place | None:
        return self.action_at(scene.hot)

    def offer(self, scene: Scene, control: Control) -> bool:
        """Make a piece pressable. Returns whether it is pointed at."""
        return scene.control(control)

    def choose(self, action: Event) -> None:
        """Where the presses on pieces end."""
        self.screen.act(action)

    def steal(self, tile: int) -> None:
        self.choose(Steal(self.player, tile))

    def put_down(self) -> None:
        self.tile = self.dragged_to = self.opening_cell = None
        self.token_picked = False

    def put_back(self) -> None:
        if self.dragged_to:
            self.put_down()

    def press_tile(self, tile: int) -> None:
        if self.tile is not None and self.opening_cell is not None:
            self.choose(Open(self.player, self.tile, self.opening_cell, self.degrees, tile))
        elif tile == self.tile:
            self.rotate()
        else:
            self.put_down()
            self.tile = tile
            self.screen.sound("tap")
            if cells := self.fits():
                self.screen.focus_on(f"cell:{CELL_NAMES[max(cells, key=cells.__getitem__)]}")

    def rotate(self, degrees: int = 90) -> None:
        if self.tile is not None:
            self.angles[self.tile] = (self.degrees + degrees) % 360
            self.screen.sound("tap")
            self.turned = (self.screen.now, degrees)

    def press_cell(self, cell: int) -> None:
        if self.tile is None:
            self.put_down()
        elif self.state.phase is not Phase.SETUP:
            self.choose(Place(self.player, self.tile, cell, self.degrees))
        elif cell == self.opening_cell:
            self.opening_cell = None
        else:
            other = next(tile for tile in self.state.active.pool if tile != self.tile)
            if cell in self.fits():
                self.opening_cell = cell
                self.screen.focus_on(f"tile:{other}")
            else:
                self.choose(Open(self.player, self.tile, cell, self.degrees, other))

    def lay_as(self, hint: Laying) -> None:
        self.tile, self.angles[hint.tile] = hint.tile, hint.degrees
        self.press_cell(hint.cell)

    def drag_tile(self, tile: int, point: Point) -> None:
        if self.opening_cell is None:
            self.tile, self.token_picked, self.dragged_to = tile, False, point

    def drop_tile(self, tile: int, point: Point) -> None:
        cell = cell_at(point)
        if self.dragged_to and tile == self.tile and cell is not None:
            self.press_cell(cell)
        elif self.dragged_to and DISCARDS.holds(point):
            self.discard()
        self.dragged_to = None

    def discard(self) -> None:
        if self.tile is not None:
            self.screen.act(Discard(self.player, self.tile))

    def press_token(self) -> None:
        was_picked, nodes = self.token_picked, self.destinations()
        self.put_down()
        if not nodes:
            # Any move at all gets the engine's reason.
            self.press_node(self.state.active.token)
        elif not was_picked:
            self.token_picked = True
            self.screen.focus_on(f"node:{NODE_NAMES[nodes[0]]}")

    def press_node(self, node: int) -> None:
        self.choose(Move(self.player, node))

    def drag_token(self, point: Point) -> None:
        self.put_down()
        self.token_picked, self.dragged_to = True, point

    def drop_token(self, point: Point) -> None:
        node = node_at(point)
        if self.dragged_to and node is not None and node != self.state.active.token:
            self.press_node(node)
        self.dragged_to = None
