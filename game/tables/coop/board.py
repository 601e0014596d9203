"""The map: data centers, cubes and pawns, and what is lit or moving on it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.games.coop.cards import named
from engine.games.coop.state import MOST_CUBES, News, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS, PLACES
from game.tables.coop import art
from game.tables.coop.layout import MAP, SPOTS, cube_rect, label_rect, link_lines, pawn_rect, shores
from game.tables.view import TableView
from game.ui import theme
from game.ui.art import halo
from game.ui.geometry import Point, Rect, between
from game.ui.scene import Scene, eased
from game.ui.theme import Colour, faded

_PAWN_SECONDS = 0.4
_CUBE_SECONDS = 0.7


def draw_world(scene: Scene) -> None:
    scene.draw(art.world(), MAP)
    for (x, y), beyond in shores():
        words = f"{named(beyond)} ›" if x else f"‹ {named(beyond)}"
        scene.text(words, (x - 4 if x else 4, y), theme.SMALL, theme.FAINT, align="right" if x else "left")


def draw_places(scene: Scene, state: State) -> None:
    for place in PLACES:
        counts = state.cubes_at(place)
        full = MOST_CUBES in counts.values()
        label = label_rect(place)
        scene.box(label, theme.pair(0x5A1422, 0xFFD5DB) if full else faded(art.SEA, 0.8), radius=8)
        scene.text(named(place), label.centre, theme.SMALL, align="centre")
        scene.draw(art.marker(COLOUR_OF[place], place in state.hosts), Rect.around(SPOTS[place], 50))
        for row, (colour, count) in enumerate(counts.items()):
            for index in range(count):
                scene.draw(art.cube(colour), cube_rect(place, row, len(counts), index))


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
        picture = art.pawn(member.role, seat[1])
        if (
            member.place != before.member(seat).place
            and (share := scene.progress(view.since, _PAWN_SECONDS)) < 1
        ):
            scene.move(picture, Rect.around(between(was[seat].centre, rect.centre, eased(share)), *rect[2:]))
            continue
        if seat == state.turn.seat and state.turn.number:
            scene.draw(halo(theme.STARK, 12, 14), rect.inset(-16))
        scene.draw(picture, rect)


def ring(scene: Scene, place: str, colour: Colour, width: float = 3) -> None:
    scene.disc(SPOTS[place], 25, faded(colour, 0.16), colour, width)


def draw_costs(scene: Scene, costs: Mapping[str, int]) -> None:
    for place, actions in costs.items():
        x, y = SPOTS[place]
        low = 3 * (COLOUR_OF[place] == "yellow")
        scene.text(str(actions), (x, y + low), theme.SMALL, theme.STARK, align="centre", bold=True)


def _stroke(scene: Scene, start: Point, end: Point, colour: Colour) -> None:
    (left, top), (right, bottom) = sorted((start, end))
    rect = Rect(left, min(top, bottom), right - left, abs(bottom - top))
    scene.draw(art.stroke(top > bottom, colour), rect.inset(-4))


def draw_route(scene: Scene, places: Sequence[str], colour: Colour = theme.GREEN) -> None:
    for one, other in pairwise(places):
        for start, end in link_lines(one, other):
            _stroke(scene, start, end, colour if other in NEIGHBOURS[one] else faded(colour, 0.45))


def draw_spill(scene: Scene, news: News) -> None:
    """Under the places: the links along which an outbreak spreads."""
    if news.kind == "outbreak":
        for near in NEIGHBOURS[news.place]:
            draw_route(scene, [news.place, near], art.INKS[news.colour])


def draw_news(scene: Scene, news: News, start: float) -> None:
    if not news.place:
        return
    alarm = theme.RED if news.kind in ("outbreak", "discovery", "short") else theme.AMBER
    scene.draw(halo(alarm, 24, 42), Rect.around(SPOTS[news.place], 132))
    for place in news.shielded:
        ring(scene, place, theme.GREEN)
    if (share := scene.progress(start, _CUBE_SECONDS)) < 1:
        for place in dict.fromkeys(news.cubes):
            origin = link_lines(news.place, place)[-1][0]
            at = between(origin, cube_rect(place, 0, 1, 0).centre, eased(share))
            scene.move(art.cube(news.colour), Rect.around(at, 52), size=1 - 0.6 * share)


def draw_sketch(scene: Scene, state: State, rect: Rect) -> None:
    """The malware alone, very small."""
    scene.box(rect, art.SEA, theme.OUTLINE, radius=6)
    room = rect.inset(6, 14)
    for place, (x, y) in SPOTS.items():
        count = sum(state.cubes_at(place).values())
        centre = (room.x + room.w * x / MAP.w, room.y + room.h * (y - MAP.y) / MAP.h)
        scene.disc(centre, 1.5 + 1.2 * min(count, 3), faded(art.INKS[COLOUR_OF[place]], 1 if count else 0.5))
