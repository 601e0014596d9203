"""Dark Web Search: the top Infection cards, to be dragged into order or pressed one by one."""

from functools import partial
from itertools import takewhile
from math import dist

from engine.core.events import Event
from engine.core.words import counted
from engine.games.coop.cards import named
from engine.games.coop.events import Keep, Order
from engine.games.coop.state import State
from game.tables.coop import board
from game.tables.coop.art import pieces
from game.tables.coop.cards import draw_card
from game.tables.coop.layout import threat_rect
from game.tables.coop.panels import HOT
from game.tables.picker import Picker
from game.tables.table_screen import TableScreen
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, badge

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_WIDE = 1200
"""A room of this width has them in one row."""
_CAPTION, _ROOMY = 36, 160
"""One of this height has captions, and the cubes."""


def returned(view: TableView[State]) -> list[str]:
    """The cards that have been put back already, from the top."""
    latest = takewhile(lambda action: isinstance(action, Order), (past.action for past in view.past[::-1]))
    return [action.place for action in latest if isinstance(action, Order)][::-1]


def _key(place: str) -> str:
    return f"do:{Order('', place)}"


class Search:
    """A press puts a card back at once. What is dragged stays on the table until the player is done."""

    def __init__(self) -> None:
        self._order: list[str] = []
        self._turn = 0
        self._carried: tuple[str, Point] | None = None

    def order(self, state: State) -> list[str]:
        """Of the cards still to be returned."""
        left = state.search.left
        if self._turn != state.turn.number or not set(left) <= set(self._order):
            self._order, self._turn = list(left), state.turn.number
        return [place for place in self._order if place in left]

    def finishing(self, view: TableView[State], screen: TableScreen) -> Command:
        state, actions = view.state, list[Event]()
        seat, lying, wanted = state.search.seat or "", list(state.search.left), self.order(state)
        while lying != wanted:
            lying.remove(wanted[0])
            actions.append(Order(seat, wanted.pop(0)))
        if len(lying) > 1 or not actions:
            actions.append(Keep(seat))
        act = partial(screen.act, *actions)
        return Command("Put them back", act, "", ("c",), key=f"do:{Keep(seat)}", primary=True)

    def light_places(self, scene: Scene, view: TableView[State]) -> None:
        for ordinal, place in zip(_ORDINALS, returned(view) + self.order(view.state), strict=False):
            hot = scene.hot == _key(place)
            board.ring(scene, place, theme.STARK if hot else theme.AMBER, 5 if hot else 3)
            x, y = threat_rect(place).centre
            scene.overlay(Rect.around((x - 16, y), 56, 30))
            badge(scene, ordinal, (x - 16, y), theme.AMBER)

    def draw(self, scene: Scene, view: TableView[State], picker: Picker, room: Rect) -> None:
        state, done, wide = view.state, returned(view), room.w >= _WIDE
        slots, roomy = (
            room.inset(280, 0).moved(0, 2).columns(6, 16) if wide else room.grid(3, 2, 4),
            room.h >= _ROOMY,
        )
        if roomy:
            slots = [slot._replace(y=slot.y + _CAPTION, h=slot.h - _CAPTION) for slot in slots]
        order, free = self.order(state), slots[len(done) :]
        if self._carried and self._carried[0] in order:
            order = self._moved(order, free, *self._carried)
        else:
            self._carried = None
        for ordinal, place, rect in zip(_ORDINALS, done + order, slots, strict=False):
            hot = place in order and scene.control(self._control(state, picker, place, rect, free))
            if roomy:
                scene.text(ordinal, (rect.x + 4, rect.y - 18), theme.BODY, theme.AMBER, bold=True)
            if self._carried and self._carried[0] == place:
                scene.box(rect, None, theme.OUTLINE, radius=10)
                continue
            draw_card(scene, place, rect, HOT if hot else None if place in order else theme.AMBER)
            scene.keep_clear(rect)
            cubes = [colour for colour, count in state.cubes_at(place).items() for _ in range(count)]
            for index, colour in enumerate(cubes[:5] if roomy else ()):
                scene.draw(pieces.cube(colour), Rect(rect.right - 27 - 22 * index, rect.y - 29, 23, 23))
        if self._carried:
            rect = Rect.around(self._carried[1], *slots[0][2:]).kept_inside(room)
            scene.overlay(rect)
            draw_card(scene, self._carried[0], rect, HOT)

    def _control(self, state: State, picker: Picker, place: str, rect: Rect, slots: list[Rect]) -> Control:
        def carry(point: Point | None = None) -> None:
            self._carried = (place, point) if point else None

        def drop(point: Point) -> None:
            self._order, self._carried = self._moved(self.order(state), slots, place, point), None

        tip = f"It has {counted(sum(state.cubes_at(place).values()), 'cube')}. Press to put it next."
        act = partial(picker.press, _key(place))
        label = f"Put {named(place)} next"
        return Control(_key(place), rect, act, tip, drag=carry, drop=drop, put_back=carry, label=label)

    @staticmethod
    def _moved(order: list[str], slots: list[Rect], place: str, point: Point) -> list[str]:
        others = [each for each in order if each != place]
        index = min(range(len(order)), key=lambda index: dist(slots[index].centre, point))
        return [*others[:index], place, *others[index:]]
