"""The hexes, with their pawns and tokens."""

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL
from engine.games.z3r0d4y.state import Phase, State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.controls import refusal
from game.tables.z3r0d4y.layout import HEX, cell_rects
from game.tables.z3r0d4y.tooltips import TILE_ACTIONS, about_cell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import slide

_PIECES_Y = 112


def draw_city(scene: Scene, view: TableView[State], picker: Picker) -> None:
    state, rects = view.state, cell_rects(view.state.layout)
    seat = state.turn.seat
    for cell, rect in rects.items():
        key = f"cell:{cell}"
        attempts: list[Event] = [
            (events.Jump if state.active.cell else events.JackIn)(seat, cell),
            events.Remove(ADMIN, cell),
        ]
        attempts += [events.Place(ADMIN, token, cell) for token, at in state.tokens if at is None]
        why_not = refusal(state, picker.host, *attempts)
        hot = picker.piece(
            scene, key, rect.inset(rect.w * 0.04, rect.h / 8), about_cell(state, cell), why_not
        )
        edge = theme.STARK if hot or key in picker.pressed else theme.GREEN if key in picker.next else None
        with scene.within(rect, HEX.w):
            _draw_tile(scene, state, cell, edge)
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


def _pieces(state: State, cell: str) -> dict[str, Rect]:
    """On the tile's own canvas: a number for each neutral pawn, then the Hackers."""
    widths = dict.fromkeys(map(str, range(state.pawns_on(cell))), 22)
    widths |= {hacker.seat: 36 for hacker in state.hackers if hacker.cell == cell}
    x, rects = (HEX.w - sum(widths.values())) / 2, {}
    for name, width in widths.items():
        rects[name] = Rect(x, _PIECES_Y - max(width, 30) / 2, width, max(width, 30))
        x += width
    return rects


def _pawn_rect(state: State, seat: str, rects: dict[str, Rect]) -> Rect | None:
    cell = state.player(seat).cell
    if cell is None:
        return None
    scale = rects[cell].w / HEX.w
    return Rect(*(side * scale for side in _pieces(state, cell)[seat])).moved(*rects[cell][:2])


def _draw_tile(scene: Scene, state: State, cell: str, edge: theme.Colour | None) -> None:
    district, middle = state.district(cell), HEX.w / 2
    scene.draw(art.hexagon(district, edge), HEX)
    if cell in state.layout.entrances[1]:
        lit = state.phase is Phase.TRAVEL and not state.active.cell
        scene.text(
            f"{cell.upper()} · in",
            (middle, 30),
            theme.SMALL,
            theme.GREEN if lit else theme.TEXT,
            align="centre",
            bold=True,
        )
    elif cell != CENTRAL:
        scene.text(cell.upper(), (middle, 30), theme.SMALL, theme.MUTED, align="centre")
    ink = theme.MUTED if district == "void" else theme.mix(art.DISTRICT_INKS[district], theme.STARK, 0.3)
    scene.text(district.title(), (middle, 56), theme.SMALL, ink, align="centre", bold=True)
    scene.text(TILE_ACTIONS[district][0], (middle, 80), theme.SMALL, align="centre")
    for name, rect in _pieces(state, cell).items():
        if name.isdigit():
            scene.draw(art.neutral_pawn(), rect)
    if token := state.token_on(cell):
        scene.draw(art.token(token), Rect.around((middle, 146), 32))


def draw_sketch(scene: Scene, state: State, room: Rect) -> None:
    rects = cell_rects(state.layout, room)
    for cell, rect in rects.items():
        scene.draw(art.hexagon(state.district(cell), art.DISTRICT_INKS[state.district(cell)]), rect)
    for hacker in state.hackers:
        if hacker.cell:
            scene.draw(
                art.pawn(hacker.seat), Rect.around(rects[hacker.cell].centre, rects[hacker.cell].w * 0.6)
            )
