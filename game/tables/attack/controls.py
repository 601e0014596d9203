"""The board as something to act on: where the picked tile or token can go."""

from functools import partial

from engine.core.words import counted
from engine.games.attack.board import clashes, footprint
from engine.games.attack.grid import CELL_NAMES, CELLS, FIREWALL, NODE_NAMES, NODES, members
from engine.games.attack.state import Phase, PlayerPhase
from game.tables.attack import art
from game.tables.attack.board import light, token_rects
from game.tables.attack.input import Selection
from game.tables.attack.layout import CELL_RECTS, NODE_CENTRES, TILE, node_rect
from game.tables.attack.pools import turning
from game.ui import theme
from game.ui.art import Art, dashed_frame, paint_box, translucent
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import badge

_DRAGGED_SIZE = 0.8


def draw_cells(scene: Scene, selection: Selection) -> None:
    fits, board = selection.fits(), selection.state.board
    for cell in CELLS:
        name, rect = CELL_NAMES[cell], CELL_RECTS[cell]
        tip = "Take this tile back." if cell == selection.opening_cell else f"Place the tile on {name}."
        control = Control(
            f"cell:{name}",
            rect,
            partial(selection.press_cell, cell),
            tip,
            selection.host.waiting_for,
            focusable=cell in fits,
        )
        hot = scene.control(control)
        if selection.tile is None or cell not in fits or selection.opening_cell not in (None, cell):
            continue
        face = art.tile_face(selection.tile, selection.degrees, scene.settings.patterns)
        if cell == selection.opening_cell:
            scene.draw(face, rect)
            scene.box(rect, None, theme.STARK, width=3)
            continue
        if hot or fits[cell]:
            scene.draw(translucent(face, 0.9 if hot else 0.28), rect)
        ink = art.INKS[selection.player] if fits[cell] else theme.FAINT
        scene.draw(dashed_frame(ink, 0.05), rect.inset(6))
        if selection.state.phase is not Phase.SETUP:
            cost = counted(board.sites(selection.state.active.token)[cell], "action")
            badge(scene, cost if fits[cell] else "Rotate to fit", (rect.centre[0], rect.y + 56), ink)


def draw_clashes(scene: Scene, selection: Selection) -> None:
    """Where the tile would not match, on the hot cell."""
    board = selection.state.board
    for cell in selection.fits():
        if selection.tile is not None and scene.hot == f"cell:{CELL_NAMES[cell]}":
            piece = footprint(selection.tile, cell, selection.degrees)
            for node in members(clashes(piece, board.red_alone, board.blue_alone)):
                badge(scene, "✗", NODE_CENTRES[node], theme.AMBER, theme.BODY)


def draw_routes(scene: Scene, selection: Selection) -> None:
    """Every way that the token can go, and brightly the one to the hot node."""
    if not selection.token_picked:
        return
    board, start = selection.state.board, selection.state.active.token
    routes = {node: board.route(selection.player, start, node) for node in selection.destinations()}
    hot = next((route for node, route in routes.items() if scene.hot == f"node:{NODE_NAMES[node]}"), None)
    light(
        scene,
        hot or sorted({link for route in routes.values() for link in route}),
        theme.STARK,
        5 if hot else 2,
    )


def draw_nodes(scene: Scene, selection: Selection) -> None:
    state, colour = selection.state, art.LINES[selection.player]
    destinations = selection.destinations() if selection.token_picked else []
    for node in NODES if selection.token_picked else ():
        name = NODE_NAMES[node]
        breach = node in destinations and state.active.phase is PlayerPhase.ATTACK and FIREWALL >> node & 1
        tip = f"Move to {name}" + (" and breach the firewall." if breach else ", for one action.")
        control = Control(
            f"node:{name}",
            node_rect(node),
            partial(selection.press_node, node),
            tip,
            focusable=node in destinations,
        )
        hot = scene.control(control)
        if node in destinations:
            scene.disc(
                NODE_CENTRES[node],
                19 if hot else 14,
                colour if hot else theme.BACKGROUND,
                theme.AMBER if breach else theme.STARK,
                4,
            )
    rects = token_rects(state)
    if not selection.busy:
        other = state.waiting
        whose = (
            selection.host.waiting_for
            or f"that is {other.player}'s token, and it is {selection.player}'s turn"
        )
        scene.control(
            Control(
                "other-token",
                rects[other.player, other.phase],
                selection.put_down,
                "",
                whose,
                focusable=False,
            )
        )
    rect = rects[selection.player, state.active.phase]
    tip = "Show where your token can go, or drag it there."
    control = Control("token", rect.inset(-4), selection.press_token, tip, selection.host.waiting_for, ("m",))
    control.drag, control.drop, control.put_back = (
        selection.drag_token,
        selection.drop_token,
        selection.put_back,
    )
    if (scene.control(control) and selection.host.can_act) or selection.token_picked:
        scene.disc(rect.centre, art.TOKEN / 2 + 6, None, theme.STARK, 3)


def draw_dragged(scene: Scene, selection: Selection) -> None:
    if selection.dragged_to is None:
        return
    patterned = scene.settings.patterns
    if selection.tile is None:
        scene.move(
            art.token(selection.player, selection.state.active.phase, patterned),
            Rect.around(selection.dragged_to, art.TOKEN),
        )
    else:
        rect = Rect.around(selection.dragged_to, TILE * _DRAGGED_SIZE)
        scene.move(
            art.tile_face(selection.tile, selection.degrees, patterned),
            rect,
            degrees=turning(scene, selection),
        )
        scene.move(
            Art(paint_box, (None, theme.STARK, 3, 8)), rect.inset(-2), degrees=turning(scene, selection)
        )
