"""The table on an upright phone: the seat's cards, a map that slides sideways, and the best routes."""

from collections.abc import Callable, Iterator

from engine.core.events import Event
from engine.games.coop.cards import HIDDEN, ROLES, named
from engine.games.coop.state import Phase
from engine.games.coop.world import COLOURS
from game.tables.coop import board, ending, routes, status_strip, talk
from game.tables.coop.cards import cards_height
from game.tables.coop.layout import MAP, PLAYER_PILES, SPOTS
from game.tables.coop.panels import draw_header, hand_of
from game.tables.coop.piles import draw_piles
from game.tables.coop.requests import consents
from game.tables.coop.role_cards import draw_role_cards
from game.tables.coop.search import Search
from game.tables.coop.sheets import offer_piles
from game.tables.coop.showing import Showing
from game.tables.picker import Picker
from game.tables.talk import Talk
from game.tables.upright import GAP, INSIDE, MARGIN, THUMB, Pane
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.widgets import button

_ROUTES = 6
_SPREADING = ("infection", "discovery", "outbreak", "intensify", "immune", "short")
_ROLE, _SEARCH, _FACE_DOWN, _PATCH, _RECORD = 176, 216, 36, 88, 210


def _pane(title: str, height: float, draw: Callable[[Scene, Rect], None], *, titled: bool = True) -> Pane:
    return Pane(
        title, height + GAP, lambda scene, rect: draw(scene, rect.inset(MARGIN, GAP / 2)), titled=titled
    )


class Panes:
    def __init__(self, showing: Showing, hint: Event | None, follow: Callable[[Scene], None]) -> None:
        """`follow` marks the news on the map."""
        self.showing, self.hint, self.follow = showing, hint, follow
        self.view, self.state, self.picker = showing.view, showing.view.state, showing.picker

    def in_order(self) -> list[Pane]:
        state, me, showing = self.state, self.view.seat, self.showing
        tracks = _pane("Tracks", status_strip.NARROW_HEIGHT, self._draw_tracks, titled=False)
        if state.ended_by:
            return [tracks, *self._ending(), self._map(), self._piles()]
        if state.phase is Phase.SETUP:
            return [self._roles(), self._map()]
        if showing.talking:
            return [
                self._player(showing.requests.seat),
                self._requests(showing.talking),
                *self._wishes(),
                self._map(),
            ]
        own = [self._cards()] if me in state.seats else []
        if search := showing.search:
            own.insert(0, self._search(search))
        near = [*own, *self._wishes(), self._map()]
        if showing.news and showing.news.kind in _SPREADING:  # Or the south would be out of sight.
            near.insert(0, near.pop())
        team = [self._player(seat) for seat in state.seats if seat != me]
        team += [self._role()] if me in state.seats else []
        return [tracks, *near, *self._routes(), self._world(), *team, self._piles()]

    def _draw_tracks(self, scene: Scene, room: Rect) -> None:
        status_strip.draw_narrow_tracks(scene, self.state, room)

    def _roles(self) -> Pane:
        rows = (len(ROLES) + 1) // 2
        return _pane(
            "Roles",
            rows * (_ROLE + GAP) - GAP,
            lambda scene, room: draw_role_cards(scene, self.view, self.picker, room.grid(2, rows, GAP)),
        )

    def _cards(self) -> Pane:
        seat = self.view.seat
        hand = hand_of(self.state, seat)
        height = cards_height(len(hand), THUMB) if hand else 0
        role = named(self.state.member(seat).role or "")
        title = f"Your cards, as the {role}" if hand else f"You are the {role}, and hold no cards"

        def draw(scene: Scene, room: Rect) -> None:
            self.showing.draw_cards(scene, seat, room)

        return _pane(title, height, draw, titled=not hand)

    def _search(self, search: Search) -> Pane:
        def draw(scene: Scene, room: Rect) -> None:
            search.draw(scene, self.showing.settled, self.picker, room)

        return _pane("Dark Web Search", _SEARCH, draw)

    def _role(self) -> Pane:
        def draw(scene: Scene, room: Rect) -> None:
            draw_header(scene, self.view, self.view.seat, room, self.picker, None)

        return _pane("Your role", THUMB, draw, titled=False)

    def _routes(self) -> list[Pane]:
        """They stay while a menu is open, so that nothing moves from under the thumb."""
        state, picker = self.state, self.picker
        if not routes.ways(state, picker):
            picker = Picker(picker.screen, picker.paths)
        hinted = "".join(self.picker.next_presses(lambda action: action == self.hint)[:1]).removeprefix(
            "place:"
        )
        found = [] if self.showing.news else routes.shortlist(state, picker, _ROUTES, hinted)

        def draw(scene: Scene, room: Rect) -> None:
            for way, place in zip(found, room.grid(3, 2, 4), strict=False):
                routes.draw_way(scene, self.view, self.picker, way, place)
                if way.place == hinted:
                    scene.box(place, None, theme.AMBER, width=4, radius=12)

        title = "Routes" if any(way.actions for way in found) else "Places"
        return [_pane(f"{title}, and more on the map", cards_height(_ROUTES, THUMB), draw)] * bool(found)

    def _map(self) -> Pane:
        def draw(scene: Scene, rect: Rect) -> None:
            with scene.within(rect.moved(0, -MAP.y)):
                self.showing.draw_map(scene)
                self.follow(scene)

        x, y = self._focus()
        return Pane("Map", MAP.h, draw, MAP.w, (x, y - MAP.y), titled=False)

    def _focus(self) -> Point:
        """What is being told, proposed, hinted at or picked, or else the pawn whose turn it is."""
        showing, state = self.showing, self.state
        proposal = showing.talk and showing.talk.proposal
        about = (showing.news, proposal.steps[-1] if proposal else None, self.hint)
        places = [getattr(each, "place", "") for each in about]
        for kind, _, name in (key.partition(":") for key in reversed(self.picker.pressed)):
            places.append(state.member(name).place if kind in ("pawn", "whose") else name)
        places.append(state.member(showing.requests.seat if showing.talking else state.turn.seat).place)
        return next(SPOTS[place] for place in places if place in SPOTS)

    def _world(self) -> Pane:
        def draw(scene: Scene, room: Rect) -> None:
            board.draw_sketch(scene, self.state, room, pawns=True)

        return _pane("The whole world", round(INSIDE * MAP.h / MAP.w) + 4, draw, titled=False)

    def _player(self, seat: str) -> Pane:
        showing, view = self.showing, self.view
        cards = showing.requests.cards(self.state) if showing.talking else hand_of(self.state, seat)
        height = cards_height(len(cards), _FACE_DOWN if {*cards} == {HIDDEN} else THUMB) if cards else 0
        opening = None
        if showing.talk and seat in view.levels and not showing.talking:
            opening = showing.requests.opening(view, showing.talk, seat, self.picker)

        def draw(scene: Scene, room: Rect) -> None:
            draw_header(scene, view, seat, room._replace(h=THUMB), self.picker, opening)
            showing.draw_cards(scene, seat, room._replace(y=room.bottom - height, h=height))

        title = f"{view.names[seat]}, in {named(self.state.member(seat).place)}"
        return _pane(title, THUMB + height + 4, draw, titled=False)

    def _requests(self, talking: Talk) -> Pane:
        def draw(scene: Scene, room: Rect) -> None:
            colours, below = room.rows(2, GAP)
            self.showing.requests.draw_colours(scene, self.view, talking, colours.columns(len(COLOURS), 4))
            for command, always in consents(self.view, talking):
                if command.key == f"consent:{self.view.seat}":
                    button(scene, command, below, size=theme.SMALL, chosen=always)

        return _pane("Requests", 2 * THUMB + GAP, draw, titled=False)

    def _wishes(self) -> list[Pane]:
        heard = self.showing.talk
        said = [*filter(None, [heard.aside]), *talk.wishes(self.view, heard)] if heard else []
        words = "\n".join(said)
        height = len(wrapped(words, theme.SMALL, INSIDE)) * theme.SMALL * LINE_HEIGHT + 1

        def draw(scene: Scene, room: Rect) -> None:
            scene.paragraph(words, room, theme.SMALL, theme.AMBER)

        return [_pane("Wishes", height, draw, titled=False)] * bool(said)

    def _piles(self) -> Pane:
        def draw(scene: Scene, room: Rect) -> None:
            draw_piles(scene, self.state, *room.rows(2, GAP))
            if screen := self.picker.screen:
                offer_piles(scene, self.showing.settled.state, screen, *room.rows(2, GAP))

        return _pane("Decks and discards", 2 * PLAYER_PILES.h + GAP, draw)

    def _ending(self) -> Iterator[Pane]:
        def draw(scene: Scene, room: Rect) -> None:
            for colour, place in zip(COLOURS, room.grid(2, 2, GAP), strict=True):
                ending.draw_patch(scene, self.state, colour, place)

        def draw_team(scene: Scene, room: Rect) -> None:
            for seat, place in zip(self.state.seats, room.rows(len(self.state.team), 0), strict=True):
                ending.draw_record(scene, self.view, seat, place)

        yield _pane("Patches", 2 * _PATCH + GAP, draw)
        yield _pane("The team", _RECORD * len(self.state.team), draw_team)
