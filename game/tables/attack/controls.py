"""The board as something to act on: where the picked tile or token can go."""

from functools import partial

from engine.core.events import Event
from engine.core.words import counted
from engine.games.attack.board import clashes, footprint
from engine.games.attack.events import Laying, Move, Place
from engine.games.attack.grid import CELL_NAMES, CELLS, FIREWALL, NODE_NAMES, NODES, members
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import Phase, PlayerPhase
from game.tables.attack import art
from game.tables.attack.board import magnified, token_rects
from game.tables.attack.input import UNPICKED, Selection
from game.tables.attack.layout import CELL_RECTS, FACING, NODE_CENTRES, NODE_REACH, TILE, TRAY, node_rect
from game.tables.attack.pools import turning
from game.tables.attack.previews import preview_of
from game.ui import theme
from game.ui.art import dashed_frame, translucent
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Control, Scene

_DRAGGED_SIZE = 0.8
_LARGEST_STOP = 30


def draw_cells(scene: Scene, selection: Selection, hint: Event | None, scale: float) -> None:
    fits = selection.fits()
    for cell in CELLS:
        hot = selection.offer(scene, _cell_control(selection, cell, cell in fits, hint))
        if selection.tile is None or cell not in fits or selection.opening_cell not in (None, cell):
            continue
        rect = CELL_RECTS[cell]
        face = art.tile_face(selection.tile, selection.degrees, scene.settings.patterns, art.LINE_WIDTH)
        if cell == selection.opening_cell or (hot and fits[cell]):
            scene.draw(face, rect)
            scene.draw(art.brackets(art.WHITE), rect)
        else:
            if hot or fits[cell]:
                scene.draw(translucent(face, 0.85 if hot else 0.5), rect)
            scene.draw(
                dashed_frame(art.PALE[selection.player] if fits[cell] else art.PRINT, 0), rect.inset(4)
            )
        with magnified(scene, (rect.x + 14, rect.y + 14), min(scale, art.MOST_MAGNIFIED)):
            _draw_price(scene, selection, cell, fits[cell])


def _draw_price(scene: Scene, selection: Selection, cell: int, fits: bool) -> None:
    """In a corner, where no line runs: a dot for each action, or else a sign to rotate the tile."""
    state, (x, y) = selection.state, CELL_RECTS[cell][:2]
    if not fits:
        scene.disc((x + 40, y + 40), 24, art.BLACK)
        scene.draw(icon("rotate", art.WHITE), Rect.around((x + 40, y + 40), 30))
    elif state.phase is not Phase.SETUP:
        cost = state.board.sites(state.active.token)[cell]
        scene.box(Rect(x + 14, y + 14, 8 + 26 * cost, 34), art.BLACK, radius=17)
        for index in range(cost):
            scene.disc((x + 31 + 26 * index, y + 31), 10, art.NEON[selection.player])


def _cell_control(selection: Selection, cell: int, fits: bool, hint: Event | None) -> Control:
    name, waiting = CELL_NAMES[cell], selection.screen.waiting_for
    control = partial(Control, f"cell:{name}", CELL_RECTS[cell], label=f"Cell {name}")
    if isinstance(hint, Laying) and hint.cell == cell and selection.tile is None:
        return control(partial(selection.lay_as, hint), "Lay the tile as it is shown.", waiting)
    tip = ""
    if cell == selection.opening_cell:
        tip = "Take this tile back."
    elif fits and selection.state.phase is not Phase.SETUP:
        cost = selection.state.board.sites(selection.state.active.token)[cell]
        tip = f"Place the tile here, for {counted(cost, 'action')}."
    refusal = waiting or (None if selection.busy or selection.state.board.cells[cell] else UNPICKED)
    return control(partial(selection.press_cell, cell), tip, refusal, focusable=fits)


def draw_clashes(scene: Scene, selection: Selection) -> None:
    """Where the tile would not match, on the hot cell."""
    board = selection.state.board
    for cell in selection.fits():
        if selection.tile is not None and scene.hot == f"cell:{CELL_NAMES[cell]}":
            piece = footprint(selection.tile, cell, selection.degrees)
            for node in members(clashes(piece, board.red_alone, board.blue_alone)):
                scene.disc(NODE_CENTRES[node], 30, None, art.GOLD, 4)


def draw_nodes(scene: Scene, selection: Selection, hint: Event | None, scale: float) -> None:
    """While a tile is in hand, only a hint's ring can take a press from the cell under it."""
    state, destinations = selection.state, selection.destinations()
    if selection.tile is not None:
        destinations = [hint.node] if isinstance(hint, Move) and hint.node in destinations else []
    for node in NODES if selection.token_picked else destinations:
        name, in_reach = NODE_NAMES[node], node in destinations
        breach = in_reach and state.active.phase is PlayerPhase.ATTACK and FIREWALL >> node & 1 == 1
        tip = "Breach the firewall here." if breach else ""
        press = partial(selection.press_node, node)
        room = _within_reach(selection, node_rect(node))
        control = Control(f"node:{name}", room, press, tip, focusable=in_reach, label=f"Node {name}")
        hot = selection.offer(scene, control)
        if in_reach:
            _draw_stop(scene, selection, node, scale, hot=hot, breach=breach)
    _token_controls(scene, selection, destinations, min(scale, art.MOST_MAGNIFIED))


def _within_reach(selection: Selection, rect: Rect) -> Rect:
    """Made as large as this way of pressing needs."""
    if selection.node_reach == NODE_REACH:
        return rect
    return Rect.around(rect.centre, selection.node_reach).kept_inside(TRAY)


def _draw_stop(
    scene: Scene, selection: Selection, node: int, scale: float, *, hot: bool, breach: bool
) -> None:
    """With the token picked it shows the score there, which a touch screen could not point for."""
    state, player, centre = selection.state, selection.player, NODE_CENTRES[node]
    fill, ring = art.NEON[player] if hot else art.BLACK, art.GOLD if breach else art.WHITE
    if selection.token_picked and scene.settings.previews and state.active.exploit is not None:
        radius = min(20 * scale, _LARGEST_STOP) + 4 * hot
        scene.disc(centre, radius, art.BLACK, art.NEON[player] if hot else ring, 5 if hot else 3)
        own = score(preview_of(state, Move(player, node)).after, player).own
        with scene.within(node_rect(node), quarter_turns=FACING[player] * scene.settings.tabletop):
            middle = node_rect(node).w / 2
            scene.text(
                str(own),
                (middle, middle),
                max(theme.SMALL + 2, theme.SMALL * scale),
                art.WHITE,
                align="centre",
                bold=True,
            )
        return
    with magnified(scene, centre, min(scale, art.MOST_MAGNIFIED)):
        if node in (state.waiting.token, state.waiting.exploit, state.active.exploit):
            scene.disc(centre, art.TOKEN / 2 + 2, None, ring, 5 if hot else 2)
        else:
            scene.disc(centre, 19 if hot else 14 if selection.token_picked else 11, fill, ring, 3)


def _token_controls(scene: Scene, selection: Selection, destinations: list[int], scale: float) -> None:
    state = selection.state
    rects = token_rects(state)
    if not selection.busy and state.waiting.token not in destinations:
        other = state.waiting
        whose = (
            selection.screen.waiting_for
            or f"that is {other.player}'s token, and it is {selection.player}'s turn"
        )
        selection.offer(
            scene,
            Control(
                "other-token",
                rects[other.player, other.phase],
                selection.put_down,
                "",
                whose,
                focusable=False,
                label=f"{other.player.capitalize()}'s token",
            ),
        )
    rect = rects[selection.player, state.active.phase]
    tip = "Show where your token can go, or drag it there."
    control = Control(
        "token",
        _within_reach(selection, rect.inset(-4)),
        selection.press_token,
        tip,
        selection.screen.waiting_for,
        ("m",),
        label="Your token",
    )
    control.drag, control.drop, control.put_back = (
        selection.drag_token,
        selection.drop_token,
        selection.put_back,
    )
    if (selection.offer(scene, control) and selection.screen.can_act) or selection.token_picked:
        scene.disc(rect.centre, art.TOKEN / 2 * scale + 3, None, art.NEON[selection.player], 4)


def draw_dragged(scene: Scene, selection: Selection) -> None:
    if selection.dragged_to is None:
        return
    patterned = scene.settings.patterns
    if selection.tile is None:
        scene.move(
            art.token(selection.player, selection.state.active.phase, patterned),
            Rect.around(selection.dragged_to, art.TOKEN),
        )
    elif not isinstance(
        selection.action_at(scene.hot), Place
    ):  # Where it fits, it has dropped into the cell.
        face = art.tile_face(selection.tile, selection.degrees, patterned, art.LINE_WIDTH)
        rect = Rect.around(selection.dragged_to, TILE)
        scene.move(face, rect, degrees=turning(scene, selection), size=_DRAGGED_SIZE)
