"""The table at one instant, and the two parts that every screen has: the map, and each player's cards."""

from typing import NamedTuple

from engine.core.game import ONLOOKER
from engine.games.coop.game import GAME
from engine.games.coop.state import News, State
from game.tables.coop import board, consequences, controls, talk
from game.tables.coop.layout import SPOTS
from game.tables.coop.panels import draw_hand
from game.tables.coop.piles import near_the_top
from game.tables.coop.requests import Requests
from game.tables.coop.search import Search
from game.tables.picker import Picker
from game.tables.talk import Talk
from game.tables.view import TableView
from game.ui import theme
from game.ui.art import halo
from game.ui.geometry import Rect
from game.ui.scene import Scene


class Showing(NamedTuple):
    view: TableView[State]
    """As the `news` has left it so far."""
    settled: TableView[State]
    news: News | None
    """The step that is being told."""
    picker: Picker
    talk: Talk | None
    requests: Requests
    talking: Talk | None
    """While somebody is making requests of a computer."""
    search: Search | None
    """While somebody here is ordering one."""

    def draw_map(self, scene: Scene) -> None:
        view, picker = self.view, self.picker
        board.draw_world(scene)
        if self.news:
            board.draw_spill(scene, self.news)
        controls.draw_chosen_route(scene, self.settled.state, picker)
        if self.talk and view.state.mover:
            talk.draw_marks(scene, self.settled, self.talk)
        if self.talking:
            self.requests.offer_places(scene, view, self.talking)
        elif picker.screen:
            controls.draw_targets(scene, view, picker, picker.screen)
        pointed = {key.removeprefix("card:") for key in (scene.hot or "", *picker.pressed[:1])}
        for place in () if picker.private else pointed & SPOTS.keys():
            scene.draw(halo(theme.STARK, 24, 36), Rect.around(SPOTS[place], 120))
        board.draw_places(scene, view.state, {} if self.news or self.talking else controls.free_costs(picker))
        board.draw_pawns(scene, view)
        if self.search and not picker.private:
            self.search.light_places(scene, self.settled)
        else:
            board.draw_threats(scene, near_the_top(view.state))

    def draw_cards(self, scene: Scene, seat: str, room: Rect) -> None:
        state, picker = self.view.state, self.picker
        if self.talking and seat == self.requests.seat:
            self.requests.draw_hand(scene, self.view, self.talking, room)
            return
        # A card that the player could take is named in their own menu, not where a third player would see it.
        if picker.private and len(state.team) > 2 and seat not in picker.private:
            state = GAME.view(state, ONLOOKER)
        draw_hand(scene, state, seat, room, picker, consequences.drawn(self.settled) if self.news else ())
