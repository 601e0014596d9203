"""The board in play: its paths lit, the last turn marked, and the mover's choices on it."""

from functools import partial

from engine.games.attack.board import Link
from engine.games.attack.events import Laying, Move, Place
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import PLAYERS, State
from game.tables.attack import art, controls, last_turn, previews
from game.tables.attack.animation import InTransit
from game.tables.attack.board import draw_cell_names, draw_tiles, draw_tokens, draw_trail, light
from game.tables.attack.input import Selection
from game.tables.attack.layout import CELL_RECTS, link_rect
from game.tables.table import Table
from game.ui.geometry import Rect
from game.ui.scene import Scene


def pointed_at(scene: Scene, table: Table[State], selection: Selection | None) -> Move | Place | None:
    if isinstance(table.pending, Move | Place):
        return table.pending
    return selection.pointed(scene) if selection else None


def draw_board(
    scene: Scene,
    table: Table[State],
    selection: Selection | None,
    pointed: Move | Place | None,
    moving: InTransit,
    *,
    plate: Rect | None = None,
    scale: float = 1,
) -> None:
    """A `plate` will be laid on it. A small board has its words and marks larger, by the `scale`."""
    state, hint = table.state, table.hint
    draw_tiles(scene, state.board, without=moving.cell)
    if selection:
        controls.draw_cells(scene, selection, hint, scale)
    _light_up(scene, table, selection, pointed, moving)
    covered = [CELL_RECTS[cell] for cell in selection.fits()] if selection else []
    covered += [CELL_RECTS[hint.cell]] if isinstance(hint, Laying) else []
    draw_cell_names(scene, state, [*covered, plate] if plate else covered, scale)
    draw_tokens(scene, state, lifted=moving.token, scale=min(scale, art.MOST_MAGNIFIED))
    if selection:
        controls.draw_nodes(scene, selection, hint, scale)


def _light_up(
    scene: Scene,
    table: Table[State],
    selection: Selection | None,
    pointed: Move | Place | None,
    moving: InTransit,
) -> None:
    """Both paths, as they are or would be. With the token picked, every way that it can go instead."""
    state, preview = table.state, previews.preview_if_wanted(scene, table.state, pointed)
    shown, mover = preview.after if preview else state, state.active.player
    route_to = partial(state.board.route, mover, state.active.token)
    route = route_to(pointed.node) if isinstance(pointed, Move) else []
    lit: list[Link] = []
    faint: list[Link] = []
    for player in PLAYERS:
        (*_, path), in_prospect = previews.path_shown(shown, player, scene.settings)
        (faint if in_prospect else lit).extend(path)
    choosing = selection is not None and selection.token_picked
    if selection and choosing and not route:
        lit, faint = [link for node in selection.destinations() for link in route_to(node)], []
    elif not (preview and score(shown, mover).path):
        lit += route
    lit, faint = ([link for link in links if link.cell != moving.cell] for links in (lit, faint))
    light(scene, shown.board, lit, faint)
    for link in (*lit, *route) if pointed else ():
        scene.keep_clear(link_rect(link))
    if moving.cell is None:
        trails = not (route or choosing or isinstance(table.hint, Move))
        last_turn.draw_marks(scene, table.view, trails=trails)
    draw_trail(scene, route, art.WHITE)
