"""The map: data centers, cubes and pawns, and what is lit or moving on it."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise

from engine.games.coop.cards import named
from engine.games.coop.state import MOST_CUBES, News, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS, PLACES
from game.tables.coop.art import pieces
from game.tables.coop.art.malware import cube
from game.tables.coop.art.palette import INKS, SEA, WHITE
from game.tables.coop.art.world import world
from game.tables.coop.layout import (
    MAP,
    SPOTS,
    cube_rect,
    label_rect,
    link_lines,
    pawn_rect,
    shores,
    threat_rect,
)
from game.tables.view import TableView
from game.ui import theme
from game.ui.art import halo
from game.ui.geometry import Point, Rect, between
from game.ui.scene import Scene, eased
from game.ui.theme import Colour, faded

_PAWN_SECONDS = 0.4
_LABEL = faded(theme.pair(0x060C18, 0xFFFFFF), 0.8)
_FULL_LABEL = theme.pair(0x8A1226, 0xFFC4CC)


def draw_world(scene: Scene) -> None:
    scene.draw(world(), MAP)
    for (x, y), beyond in shores():
        words = f"{named(beyond)} ›" if x else f"‹ {named(beyond)}"
        scene.text(words, (x - 4 if x else 4, y), theme.SMALL, theme.MUTED, align="right" if x else "left")


def draw_places(scene: Scene, state: State, numbered: Container[str] = (), *, names: bool = True) -> None:
    for place in PLACES:
        counts = state.cubes_at(place)
        if full := MOST_CUBES in counts.values():
            scene.draw(pieces.heat(), Rect.around(SPOTS[place], 80))
        marker = pieces.marker(COLOUR_OF[place], place in state.hosts, place in numbered)
        scene.draw(marker, Rect.around(SPOTS[place], 56))
        if names:
            label = label_rect(place)
            scene.box(label, _FULL_LABEL if full else _LABEL, radius=8)
            scene.text(named(place), label.centre, theme.SMALL, align="centre")
        for row, (colour, count) in enumerate(counts.items()):
            for index in range(count):
                scene.draw(cube(colour), cube_rect(place, row, len(counts), index))


def draw_threats(scene: Scene, places: Iterable[str]) -> None:
    for place in places:
        scene.draw(pieces.threat(), threat_rect(place))


def draw_locator(scene: Scene, place: str) -> None:
    """Cross hairs on the place of the card that is pointed at."""
    x, y = SPOTS[place]
    for line in (Rect(MAP.x, y - 1, MAP.w, 2), Rect(x - 1, MAP.y, 2, MAP.h)):
        scene.box(line, faded(theme.STARK, 0.6), radius=0)
    scene.disc((x, y), 38, faded(theme.STARK, 0.2), theme.STARK, 4)


def _pawn_rects(state: State) -> dict[str, Rect]:
    rects = {}
    for member in state.team:
        company = [other for other in state.team if other.place == member.place]
        rects[member.seat] = pawn_rect(member.place, company.index(member), len(company))
    return rects


def draw_pawns(scene: Scene, view: TableView[State]) -> None:
    state, before = view.state, view.before or view.state
    was = _pawn_rects(before)
    for seat, rect in _pawn_rects(state).items():
        member = state.member(seat)
        picture = pieces.pawn(member.role, seat[1])
        if (
            member.place != before.member(seat).place
            and not view.carried
            and (share := scene.progress(view.since, _PAWN_SECONDS)) < 1
        ):
            scene.move(picture, Rect.around(between(was[seat].centre, rect.centre, eased(share)), *rect[2:]))
            continue
        if seat == state.turn.seat and state.turn.number:
            scene.draw(halo(theme.STARK, 12, 14), rect.inset(-16))
        scene.draw(picture, rect)


def ring(scene: Scene, place: str, colour: Colour, width: float = 3) -> None:
    scene.disc(SPOTS[place], 28, faded(colour, 0.16), colour, width)


def draw_costs(scene: Scene, costs: Mapping[str, int]) -> None:
    for place, actions in costs.items():
        x, y = SPOTS[place]
        low = 2 if COLOUR_OF[place] == "yellow" else -1
        scene.text(str(actions), (x, y + low), theme.SMALL, WHITE, align="centre", bold=True)


def _stroke(scene: Scene, start: Point, end: Point, colour: Colour) -> None:
    (left, top), (right, bottom) = sorted((start, end))
    rect = Rect(left, min(top, bottom), right - left, abs(bottom - top))
    scene.draw(pieces.stroke(top > bottom, colour), rect.inset(-4))


def draw_route(scene: Scene, places: Sequence[str], colour: Colour = theme.GREEN) -> None:
    for one, other in pairwise(places):
        for start, end in link_lines(one, other):
            _stroke(scene, start, end, colour if other in NEIGHBOURS[one] else faded(colour, 0.45))


def draw_spill(scene: Scene, news: News) -> None:
    """Under the places: the links along which an outbreak spreads."""
    if news.kind == "outbreak":
        for near in NEIGHBOURS[news.place]:
            draw_route(scene, [news.place, near], INKS[news.colour])


def draw_sketch(scene: Scene, state: State, rect: Rect) -> None:
    """The map and its malware, very small."""
    scene.box(rect, SEA, theme.OUTLINE, radius=6)
    room = Rect.around(rect.centre, rect.w - 4, min(rect.h - 4, (rect.w - 4) * MAP.h / MAP.w))
    scene.draw(world(), room)
    for place, (x, y) in SPOTS.items():
        count = sum(state.cubes_at(place).values())
        centre = (room.x + room.w * x / MAP.w, room.y + room.h * (y - MAP.y) / MAP.h)
        if count:
            scene.disc(centre, 1.5 + 1.2 * min(count, 3), INKS[COLOUR_OF[place]])
