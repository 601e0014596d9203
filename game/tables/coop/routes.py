"""Where a pawn can go, as a list: the few places that are most worth a look, and what each costs."""

from functools import partial
from typing import NamedTuple

from engine.core.words import counted
from engine.games.coop.cards import named
from engine.games.coop.events import Hop, Travel
from engine.games.coop.state import MOST_CUBES, State
from engine.games.coop.world import COLOUR_OF
from game.tables.coop.art import pieces
from game.tables.coop.art.palette import INKS
from game.tables.coop.tooltips import place_name
from game.tables.picker import Picker, PressPath
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene

_MOST_FOR_A_CARD = 2


class Way(NamedTuple):
    """The least that it takes to get somewhere: with no card, if that can be done."""

    spends_card: bool
    actions: int
    place: str

    @property
    def cost(self) -> str:
        return counted(self.actions, "action") + " and a card" * self.spends_card


def _way(state: State, path: PressPath, place: str) -> Way:
    moves = [move for move in path.events if isinstance(move, Travel | Hop) and move.verb != "vpn"]
    return Way(any(move.fare(state.member(move.traveller).place) for move in moves), len(moves), place)


def ways(state: State, picker: Picker) -> list[Way]:
    """To each place that can be pressed next, the cheapest first. One that is no journey takes no action."""
    depth, found = len(picker.pressed), dict[str, Way]()
    for path in picker.open_paths:
        kind, _, place = path.presses[depth].key.partition(":")
        if kind == "place":
            way = _way(state, path, place)
            found[place] = min(way, found.get(place, way))
    return sorted(found.values())


def shortlist(state: State, picker: Picker, count: int, hinted: str) -> list[Way]:
    """The `hinted` place, those with a teammate or the most malware, and then the nearest."""
    company = {member.place for member in state.team}

    def interest(way: Way) -> int:
        return (
            max(state.cubes_at(way.place).values(), default=0) + 2 * (way.place in company) - way.spends_card
        )

    best = sorted(ways(state, picker), key=lambda way: (way.place != hinted, -max(0, interest(way))))
    # One card may reach the whole world, which would crowd out the walks.
    dear = [way for way in best if way.spends_card][_MOST_FOR_A_CARD:]
    return sorted(sorted(best, key=dear.__contains__)[:count])


def draw_way(scene: Scene, view: TableView[State], picker: Picker, way: Way, rect: Rect) -> None:
    """Pressing it is pressing its place on the map."""
    state, place, left, y = view.state, way.place, rect.x + 9, rect.centre[1] + 15
    name = f"{way.cost} to {place_name(view, place)}" if way.actions else f"Pick {place_name(view, place)}"
    scene.control(Control(f"route:{place}", rect, partial(picker.press, f"place:{place}"), "", label=name))
    scene.box(rect, theme.SURFACE, theme.OUTLINE, radius=12)
    scene.text(named(place), (left, y - 29), theme.SMALL, INKS[COLOUR_OF[place]], bold=True)
    if way.actions:
        cost = f"{way.actions} + card" if way.spends_card else way.cost
        scene.text(cost, (left, y), theme.SMALL, theme.AMBER if way.spends_card else theme.MUTED)
    counts = sorted(state.cubes_at(place).items(), key=lambda each: -each[1])
    there = [pieces.cube(colour) for colour, count in counts for _ in range(count)]
    there += [pieces.pawn(member.role, member.seat[1]) for member in state.team if member.place == place]
    for index, piece in enumerate(there[:MOST_CUBES]):
        scene.draw(piece, Rect.around((rect.right - 18 - 22 * index, y), 22))
