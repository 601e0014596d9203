"""Drawing the grid and what is on it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import atan2, degrees
from operator import itemgetter

from engine.games.attack.board import Board, Link
from engine.games.attack.grid import CELL_NAMES, CELL_NODES, FIREWALL, NODE_CELLS, SIZE, members
from engine.games.attack.state import PLAYERS, PlayerPhase, State
from engine.games.attack.tiles import PURPLE
from game.tables.attack import art
from game.tables.attack.layout import (
    BOARD,
    CELL_RECTS,
    FIREWALL_RIM,
    NODE_CENTRES,
    TILE,
    TRAY,
    link_points,
    link_sides,
    segment_room,
)
from game.ui import theme
from game.ui.geometry import Point, Rect, along
from game.ui.scene import Scene
from game.ui.theme import Colour

_TOKEN_PITCH = 52
_FLOOR, _GRID, _CELL_NAME = theme.fixed(0x10131B), theme.fixed(0x1C212E), theme.bright(theme.FAINT)
_FAINT_GLOW = 0.65


@contextmanager
def board_in(scene: Scene, rect: Rect) -> Iterator[None]:
    """Draw with the table's coordinates, so that the board and its rim fill the middle of the rect."""
    with (
        scene.within(Rect.around(rect.centre, min(rect.w, rect.h)), TRAY.w),
        scene.within(TRAY._replace(x=-TRAY.x, y=-TRAY.y)),
    ):
        yield


@contextmanager
def magnified(scene: Scene, centre: Point, scale: float) -> Iterator[None]:
    """Draw larger about a point, so that a mark can still be read on a small board."""
    x, y = centre
    with scene.within(Rect(x - x * scale, y - y * scale, scale, scale), 1):
        yield


def draw_tiles(
    scene: Scene, board: Board, *, without: int | None = None, line_width: float = art.LINE_WIDTH
) -> None:
    scene.box(FIREWALL_RIM, _FLOOR, art.NEON[PURPLE], width=3, radius=18)
    for node in members(FIREWALL):
        x, y = NODE_CENTRES[node]
        port = Rect.around((x, y), *((10, 36) if x in (BOARD.x, BOARD.right) else (36, 10)))
        outwards = (x == BOARD.right) - (x == BOARD.x), (y == BOARD.bottom) - (y == BOARD.y)
        scene.box(port.moved(*(6 * way for way in outwards)), art.NEON[PURPLE], radius=5)
    for at in range(TILE, SIZE * TILE, TILE):
        scene.box(Rect(BOARD.x + at - 1, BOARD.y, 2, BOARD.h), _GRID, radius=0)
        scene.box(Rect(BOARD.x, BOARD.y + at - 1, BOARD.w, 2), _GRID, radius=0)
    for tile, cell, angle in board.tiles():
        if cell != without:
            scene.draw(art.tile_face(tile, angle, scene.settings.patterns, line_width), CELL_RECTS[cell])


def draw_cell_names(scene: Scene, state: State, covered: Sequence[Rect], scale: float) -> None:
    in_the_way = [*token_rects(state).values(), *covered]
    for cell, rect in enumerate(CELL_RECTS):
        label = Rect(rect.x + 18 / scale, rect.bottom - 38 - 4 * (scale - 1), 26 * scale, 20 * scale)
        if not any(map(label.overlaps, in_the_way)):
            scene.text(CELL_NAMES[cell], (label.x, label.centre[1]), theme.SMALL * scale, _CELL_NAME)


def _segments(links: Iterable[Link]) -> set[tuple[int, str, tuple[int, ...]]]:
    return {(link.cell, link.colour, tuple(sorted(link_sides(link)))) for link in links}


def light(
    scene: Scene, board: Board, links: Iterable[Link], faint: Iterable[Link] = (), *, alone: bool = False
) -> None:
    """Make segments glow, each in its own colour and under the tile's lines. `alone` dims all the rest."""
    strengths = dict.fromkeys(_segments(faint), _FAINT_GLOW) | dict.fromkeys(_segments(links), 1.0)
    cells = {cell for cell, *_ in strengths}
    wires = [
        (
            wire,
            segment_room(wire.sides).moved(*CELL_RECTS[cell][:2]),
            strengths.get((cell, wire.colour, wire.sides), 0),
        )
        for tile, cell, angle in board.tiles()
        if cell in cells
        for wire in art.wires(tile, angle)
    ]
    if alone:
        scene.box(BOARD, theme.faded(_FLOOR, 0.6), radius=0)
    for wire, room, strength in wires:
        if strength:
            scene.draw(art.wire_glow(wire.colour, wire.sides, strength), room)
    # What is lit comes on top, unless it would hide a pattern.
    for wire, room, strength in wires if scene.settings.patterns else sorted(wires, key=itemgetter(2)):
        if strength or not alone:
            scene.draw(art.wire_line(wire, scene.settings.patterns, strength == 1), room)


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
    scene: Scene,
    state: State,
    players: Iterable[str] = PLAYERS,
    *,
    lifted: str | None = None,
    scale: float = 1,
) -> None:
    """`lifted` is a player whose moving token is drawn elsewhere."""
    for (player, phase), rect in token_rects(state, players).items():
        if player != lifted or phase is not state.side(player).phase:
            scene.draw(
                art.token(player, phase, scene.settings.patterns), Rect.around(rect.centre, rect.w * scale)
            )
        scene.keep_clear(rect)
