"""The hexes, with their pawns and tokens."""

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL
from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.brush import GOLD, LIME, WHITE, pale
from game.tables.z3r0d4y.controls import refusal
from game.tables.z3r0d4y.district_art import VIEWS
from game.tables.z3r0d4y.icons import icon, phrase
from game.tables.z3r0d4y.layout import CITY, HEX, cell_rects
from game.tables.z3r0d4y.tooltips import about_cell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import card, slide

_PIECES_Y, _PIECES_RIGHT, _PIECES_WIDTH = 88, 142, 100
_GAINS = {
    "central": "−3 {credit}{key}",
    "entertainment": "+3 {credit}",
    "business": "+ {credit}{proxy}",
    "residential": "+2 {proxy}",
    "slum": "{swap} +1",
    "maritime": "+2 {credit}{jump}",
    "nature": "{credit} to 5",
    "industrial": "+1 {proxy}{free}",
    "void": "",
}
_CORNER = 160
_SPARE_ACROSS, _SPARE_DOWN = 0.04, 0.125
"""A tile's control is this much smaller than the tile, on each side, so that no two overlap."""
_OUTLINE = tuple(
    ((x - _SPARE_ACROSS) / (1 - 2 * _SPARE_ACROSS), (y - _SPARE_DOWN) / (1 - 2 * _SPARE_DOWN))
    for x, y in ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
)


def draw_city(scene: Scene, view: TableView[State], picker: Picker, hint: Event | None) -> None:
    state, rects = view.state, cell_rects(view.state.layout)
    seat = state.turn.seat
    _draw_mat(scene, state)
    choosing = any(key.startswith("cell:") for key in picker.next)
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
        hot = picker.piece(scene, key, reach, about_cell(state, cell), why_not)
        if key in scene.controls:
            scene.controls[key].outline = _OUTLINE
        edge = WHITE if hot or key in picker.pressed else LIME if key in picker.next else None
        if hinted and not hot:
            edge = GOLD if cell == hinted else None
        with scene.within(rect, HEX.w):
            _draw_tile(scene, state, cell, edge, shaded=choosing and not edge)
    for hacker in state.hackers:
        if hacker.cell:
            before = _pawn_rect(view.before, hacker.seat, rects) if view.before else None
            slide(
                scene,
                art.pawn(hacker.seat),
                before,
                _pawn_rect(state, hacker.seat, rects) or HEX,
                view.since,
            )


def _draw_mat(scene: Scene, state: State) -> None:
    """With the tokens that are yet to be placed."""
    card(scene, CITY)
    for across, x in ((1, CITY.x + 6), (-1, CITY.right - 6 - _CORNER)):
        for down, y in ((1, CITY.y + 6), (-1, CITY.bottom - 6 - _CORNER)):
            scene.draw(art.circuit(across, down), Rect(x, y, _CORNER, _CORNER))
    for index, token in enumerate(token for token, cell in state.tokens if cell is None):
        scene.draw(art.token(token), Rect(CITY.x + 14 + 50 * index, CITY.y + 12, 46, 46))


def _pieces(state: State, cell: str) -> dict[str, Rect]:
    """On the tile's own canvas: a number for each neutral pawn, then the Hackers."""
    widths = dict.fromkeys(map(str, range(state.pawns_on(cell))), 23)
    widths |= {hacker.seat: 38 for hacker in state.hackers if hacker.cell == cell}
    squeeze = min(1, _PIECES_WIDTH / max(1, sum(widths.values())))
    x, rects = _PIECES_RIGHT - squeeze * sum(widths.values()), {}
    for name, width in widths.items():
        rects[name] = Rect.around((x + squeeze * width / 2, _PIECES_Y - 3), max(width, 36))
        x += squeeze * width
    return rects


def _pawn_rect(state: State, seat: str, rects: dict[str, Rect]) -> Rect | None:
    cell = state.player(seat).cell
    if cell is None:
        return None
    scale = rects[cell].w / HEX.w
    return Rect(*(side * scale for side in _pieces(state, cell)[seat])).moved(*rects[cell][:2])


def _draw_tile(scene: Scene, state: State, cell: str, edge: int | None, *, shaded: bool) -> None:
    district, middle = state.district(cell), HEX.w / 2
    scene.draw(art.hexagon(district), HEX)
    if edge:
        scene.draw(art.hexagon_edge(edge), HEX)
    elif shaded:
        scene.draw(art.hexagon_shade(), HEX)
    if cell != CENTRAL:
        entrance = cell in state.layout.entrances[1]
        scene.box(Rect.around((middle, 25), 48 if entrance else 25, 25), art.BLACK, radius=12)
        words, ink = cell.upper() + "{entry}" * entrance, theme.fixed(LIME) if entrance else art.SMALL_PRINT
        phrase(scene, words, (middle + 3 * entrance, 25), theme.SMALL, ink, align="centre")
    ink = theme.fixed(pale(VIEWS[district].colour))
    scene.text(district.title(), (middle, 115), theme.SMALL, ink, align="centre", bold=True)
    phrase(scene, _GAINS[district], (middle, 138), theme.SMALL, art.PRINT, align="centre")
    for name, rect in _pieces(state, cell).items():
        if name.isdigit():
            scene.draw(icon("pawn"), rect)
    if token := state.token_on(cell):
        scene.draw(art.token(token), Rect.around((26, _PIECES_Y - 3), 36))


def draw_sketch(scene: Scene, state: State, room: Rect) -> None:
    rects = cell_rects(state.layout, room)
    for cell, rect in rects.items():
        scene.draw(art.hexagon(state.district(cell)), rect)
    for hacker in state.hackers:
        if hacker.cell:
            scene.draw(
                art.pawn(hacker.seat), Rect.around(rects[hacker.cell].centre, rects[hacker.cell].w * 0.6)
            )
