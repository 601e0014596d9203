"""The map: data centers, cubes and pawns, and what is lit or moving on it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from engine.games.coop.cards import named
from engine.games.coop.state import MOST_CUBES, News, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS, PLACES
from game.tables.coop.art import pieces
from game.tables.coop.art.palette import LINES, ROLE_INKS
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
_FULL_LABEL = theme.pair(0x8A1226, 0xFFC4CC)


def draw_world(scene: Scene) -> None:
    scene.draw(world(True), MAP)
    for (x, y), beyond in shores():
        words = f"{named(beyond)} ›" if x else f"‹ {named(beyond)}"
        scene.text(words, (x - 4 if x else 4, y), theme.SMALL, theme.FAINT, align="right" if x else "left")


def draw_places(scene: Scene, state: State, costs: Mapping[str, int], *, names: bool = True) -> None:
    """`costs` are the actions that it takes to get to each."""
    for place in PLACES:
        counts = state.cubes_at(place)
        marker = pieces.marker(COLOUR_OF[place], place in state.hosts, costs.get(place, 0))
        scene.draw(marker, Rect.around(SPOTS[place], 52))
        if names:
            label, full = label_rect(place), MOST_CUBES in counts.values()
            if full:
                scene.box(label, _FULL_LABEL, radius=8)
            ink = theme.TEXT if counts else theme.MUTED
            scene.text(named(place), label.centre, theme.SMALL, ink, align="centre")
        for row, (colour, count) in enumerate(counts.items()):
            for index in range(count):
                scene.draw(pieces.cube(colour), cube_rect(place, row, len(counts), index))


def draw_threats(scene: Scene, places: Iterable[str]) -> None:
    for place in places:
        scene.draw(pieces.threat(), threat_rect(place))


def pawn_rects(state: State) -> dict[str, Rect]:
    rects = {}
    for member in state.team:
        company = [other for other in state.team if other.place == member.place]
        rects[member.seat] = pawn_rect(member.place, company.index(member), len(company))
    return rects


def draw_pawns(scene: Scene, view: TableView[State]) -> None:
    state, before = view.state, view.before or view.state
    was = pawn_rects(before)
    for seat, rect in sorted(pawn_rects(state).items(), key=lambda each: each[0] == state.turn.seat):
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
            scene.draw(halo(ROLE_INKS[member.role], 16, rect.w / 2 + 5), rect.inset(-21))
        scene.draw(picture, rect)


def ring(scene: Scene, place: str, colour: Colour, width: float = 3) -> None:
    scene.disc(SPOTS[place], 28, faded(colour, 0.16), colour, width)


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
            draw_route(scene, [news.place, near], LINES[news.colour])


def draw_sketch(scene: Scene, state: State, rect: Rect, *, pawns: bool = False) -> None:
    """The map and its malware, very small."""
    room = Rect.around(rect.centre, rect.w - 4, min(rect.h - 4, (rect.w - 4) * MAP.h / MAP.w))
    scene.box(room.inset(-2), theme.BACKGROUND, theme.OUTLINE, radius=6)
    scene.draw(world(False), room)
    for place, (x, y) in SPOTS.items():
        count = sum(state.cubes_at(place).values())
        centre = (room.x + room.w * x / MAP.w, room.y + room.h * (y - MAP.y) / MAP.h)
        if count:
            scene.disc(centre, (1.5 + 1.2 * min(count, 3)) * (1 + pawns), LINES[COLOUR_OF[place]])
        for index, member in enumerate(each for each in state.team if pawns and each.place == place):
            beside = Rect.around((centre[0] - 16 - 12 * index, centre[1] - 6), 24).kept_inside(rect)
            scene.draw(pieces.pawn(member.role, member.seat[1]), beside)
