"""Drawing the grid and what is on it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import atan2, degrees

from engine.games.attack.board import Board, Link
from engine.games.attack.grid import CELL_NAMES, CELL_NODES, CELLS, NODE_CELLS
from engine.games.attack.state import PLAYERS, PlayerPhase, State
from game.tables.attack import art
from game.tables.attack.furniture import draw_tray
from game.tables.attack.layout import (
    BOARD,
    CELL_RECTS,
    NODE_CENTRES,
    TRAY,
    link_points,
    link_sides,
    segment_room,
)
from game.ui import theme
from game.ui.geometry import Rect, along
from game.ui.scene import Scene
from game.ui.theme import Colour

_TOKEN_PITCH = 52


@contextmanager
def board_in(scene: Scene, rect: Rect) -> Iterator[None]:
    """Draw with the table's coordinates, so that the board and its rim fill the middle of the rect."""
    with (
        scene.within(Rect.around(rect.centre, min(rect.w, rect.h)), TRAY.w),
        scene.within(TRAY._replace(x=-TRAY.x, y=-TRAY.y)),
    ):
        yield


def draw_tiles(
    scene: Scene, board: Board, *, without: int | None = None, line_width: float = art.LINE_WIDTH
) -> None:
    draw_tray(scene, [cell for cell in CELLS if cell == without or not board.cells[cell]])
    for tile, cell, angle in board.tiles():
        if cell != without:
            scene.draw(art.tile_face(tile, angle, scene.settings.patterns, line_width), CELL_RECTS[cell])


def draw_cell_names(scene: Scene, state: State, covered: Sequence[Rect]) -> None:
    in_the_way = [*token_rects(state).values(), *covered]
    for cell, rect in enumerate(CELL_RECTS):
        label = Rect(rect.x + 18, rect.bottom - 38, 26, 20)
        if not any(map(label.overlaps, in_the_way)):
            ink = art.PRINT if state.board.cells[cell] else theme.MUTED
            scene.text(CELL_NAMES[cell], (label.x, label.centre[1]), theme.SMALL, ink)


def light(scene: Scene, board: Board, links: Iterable[Link], *, alone: bool = False) -> None:
    """Make segments glow, each in its own colour and under the tile's lines. `alone` dims all the rest."""
    patterned, wanted = (
        scene.settings.patterns,
        {(link.cell, link.colour, *sorted(link_sides(link))) for link in links},
    )
    cells = {cell for cell, *_ in wanted}
    wires = [
        (
            wire,
            segment_room(wire.sides).moved(*CELL_RECTS[cell][:2]),
            (cell, wire.colour, *wire.sides) in wanted,
        )
        for tile, cell, angle in board.tiles()
        if cell in cells
        for wire in art.wires(tile, angle)
    ]
    if alone:
        scene.box(BOARD, theme.faded(art.BLACK, 0.45), radius=0)
    for wire, room, lit in wires:
        if lit:
            scene.draw(art.wire_glow(wire.colour, wire.sides, patterned), room)
    for wire, room, lit in wires:
        if patterned or not (lit or alone):
            scene.draw(art.plain_wire(wire, patterned), room)
    for wire, room, lit in wires:
        if lit and not patterned:
            scene.draw(art.live_wire(wire), room)


def draw_trail(scene: Scene, route: Iterable[Link], colour: Colour) -> None:
    """Arrowheads along a way that a token goes."""
    for points in map(link_points, route):
        for share in (1 / 3, 2 / 3):
            (x0, y0), (x1, y1) = along(points, share - 0.01), along(points, share + 0.01)
            heading = 30 * round(degrees(atan2(y1 - y0, x1 - x0)) / 30) % 360
            scene.draw(art.chevron(heading, colour), Rect.around(along(points, share), art.CHEVRON))


def token_rects(state: State, players: Iterable[str] = PLAYERS) -> dict[tuple[str, PlayerPhase], Rect]:
    """Each token on the board. Those that share a node stand side by side along its edge."""
    at: dict[int, list[tuple[str, PlayerPhase]]] = {}
    for side in map(state.side, players):
        if side.phase is PlayerPhase.GHOST and side.exploit is not None:
            at.setdefault(side.exploit, []).append((side.player, PlayerPhase.EXPLOIT))
        at.setdefault(side.token, []).append((side.player, side.phase))
    rects = {}
    for node, tokens in at.items():
        upright = CELL_NODES[NODE_CELLS[node][0]].index(node) % 2
        for index, key in enumerate(tokens):
            shift = (index - (len(tokens) - 1) / 2) * _TOKEN_PITCH
            rects[key] = Rect.around(NODE_CENTRES[node], art.TOKEN).moved(
                *((0, shift) if upright else (shift, 0))
            )
    return rects


def draw_tokens(
    scene: Scene, state: State, players: Iterable[str] = PLAYERS, *, lifted: str | None = None
) -> None:
    """`lifted` is a player whose moving token is drawn elsewhere."""
    for (player, phase), rect in token_rects(state, players).items():
        if player != lifted or phase is not state.side(player).phase:
            scene.draw(art.token(player, phase, scene.settings.patterns), rect)
        scene.keep_clear(rect)
