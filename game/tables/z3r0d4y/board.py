"""The hexes, with their pawns and tokens."""

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL
from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.action_words import tile_name
from game.tables.z3r0d4y.controls import piece, refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.layout import cell_rects
from game.tables.z3r0d4y.tooltips import about_cell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import slide

_GAINS = {
    "central": "−3 {credit}{key}",
    "entertainment": "+3 {credit}",
    "business": "+1 {credit} +1 {proxy}",
    "residential": "+2 {proxy}",
    "slum": "{swap} +1",
    "maritime": "+2 {credit}{jump}",
    "nature": "{credit} to 5",
    "industrial": "+1 {proxy}{free}",
    "void": "",
}
_STANDS = (((0.82, 0.4),), ((0.82, 0.3), (0.82, 0.49)), ((0.82, 0.3), (0.82, 0.49), (0.18, 0.3)))
"""Where one, two or three Hackers stand on a tile, in shares of it."""
_LARGE_TILE, _NARROW = 220, 1.2
_SPARE_ACROSS, _SPARE_DOWN = 0.04, 0.125
"""A tile's control is this much smaller than the tile, on each side, so that no two overlap."""
_OUTLINE = tuple(
    ((x - _SPARE_ACROSS) / (1 - 2 * _SPARE_ACROSS), (y - _SPARE_DOWN) / (1 - 2 * _SPARE_DOWN))
    for x, y in art.HEXAGON
)


def draw_city(
    scene: Scene,
    view: TableView[State],
    room: Rect,
    rects: dict[str, Rect],
    picker: Picker,
    hint: Event | None,
) -> None:
    """The tiles go in the `rects`, and unplaced tokens in the room's corner."""
    state = view.state
    seat = state.turn.seat
    for index, token in enumerate(token for token, cell in state.tokens if cell is None):
        scene.draw(art.token(token), Rect(room.x + 40 * index, room.y + 2, 36, 36))
    hinted = getattr(hint, "cell", None)
    for cell, rect in rects.items():
        key = f"cell:{cell}"
        attempts: list[Event] = [
            (events.Jump if state.active.cell else events.JackIn)(seat, cell),
            events.Remove(ADMIN, cell),
        ]
        attempts += [events.Place(ADMIN, token, cell) for token, at in state.tokens if at is None]
        why_not = refusal(state, picker.screen, *attempts)
        reach = rect.inset(rect.w * _SPARE_ACROSS, rect.h * _SPARE_DOWN)
        hot = piece(scene, picker, key, reach, tile_name(state, cell), about_cell(state, cell), why_not)
        if key in scene.controls:
            scene.controls[key].outline = _OUTLINE
        edge = theme.STARK if hot or key in picker.pressed else art.LEGAL if key in picker.next else None
        if hinted and not hot:
            edge = theme.bright(theme.AMBER) if cell == hinted else None
        _draw_tile(scene, state, cell, rect, edge)
    for hacker in state.hackers:
        if place := _pawn_rect(state, hacker.seat, rects):
            before = _pawn_rect(view.before, hacker.seat, rects) if view.before else None
            slide(scene, art.pawn(hacker.seat), before, place, view.since)


def _on(tile: Rect, across: float, down: float, size: float) -> Rect:
    """A square on a tile. All are shares of the tile, and the size is of its height unless it is narrow."""
    side = tile.h if tile.h < tile.w * _NARROW else tile.w
    return Rect.around((tile.x + tile.w * across, tile.y + tile.h * down), round(side * size))


def picture_rect(tile: Rect) -> Rect:
    return _on(tile, 0.5, 0.37, 0.46)


def _pawn_rect(state: State, seat: str, rects: dict[str, Rect]) -> Rect | None:
    cell = state.player(seat).cell
    if cell is None:
        return None
    there = [hacker.seat for hacker in state.hackers if hacker.cell == cell]
    return _on(rects[cell], *_STANDS[len(there) - 1][there.index(seat)], 0.18)


def _draw_tile(scene: Scene, state: State, cell: str, rect: Rect, edge: Colour | None) -> None:
    """Its picture is alight while it has a neutral pawn to land on."""
    district, pawns, x = state.district(cell), state.pawns_on(cell), rect.centre[0]
    size = theme.BODY if rect.h > _LARGE_TILE else theme.SMALL
    scene.draw(art.hexagon(edge), rect)
    scene.draw(art.district_picture(district, pawns > 0), picture_rect(rect))
    if cell != CENTRAL:
        words = cell.upper() + "{entry}" * (cell in state.layout.entrances[1])
        phrase(scene, words, (x, rect.y + rect.h * 0.145), size, art.SMALL_PRINT, align="centre", bold=False)
    scene.text(district.title(), (x, rect.y + rect.h * 0.62), size, art.SMALL_PRINT, align="centre")
    phrase(scene, _GAINS[district], (x, rect.y + rect.h * 0.74), size, art.PRINT, align="centre")
    for index in range(pawns):
        scene.draw(art.neutral_pawn(), _on(rect, 0.5 + 0.07 * (index - (pawns - 1) / 2), 0.85, 0.09))
    if token := state.token_on(cell):
        crowded = sum(hacker.cell == cell for hacker in state.hackers) == len(_STANDS)
        scene.draw(art.token(token), _on(rect, 0.17, 0.49 if crowded else 0.4, 0.16))


def draw_sketch(scene: Scene, state: State, room: Rect) -> None:
    rects = cell_rects(state.layout, room)
    for cell, rect in rects.items():
        scene.draw(art.hexagon(None), rect)
        scene.draw(art.district_picture(state.district(cell), True), _on(rect, 0.5, 0.48, 0.7))
    for hacker in state.hackers:
        if hacker.cell:
            scene.draw(art.pawn(hacker.seat), _on(rects[hacker.cell], 0.5, 0.5, 0.5))
