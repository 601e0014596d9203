"""Drawing the grid and what is on it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from engine.games.attack.board import Board, Link
from engine.games.attack.grid import CELL_NAMES, CELL_NODES, CELLS, NODE_CELLS
from engine.games.attack.state import PLAYERS, PlayerPhase, State
from game.tables.attack import art
from game.tables.attack.layout import BOARD, CELL_RECTS, NODE_CENTRES, link_sides
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour

_TOKEN_PITCH = 48
_RIM = 34


@contextmanager
def board_in(scene: Scene, rect: Rect) -> Iterator[None]:
    """Draw with the table's coordinates, so that the board and its rim fill the middle of the rect."""
    whole = BOARD.inset(-_RIM)
    with (
        scene.within(Rect.around(rect.centre, min(rect.w, rect.h)), whole.w),
        scene.within(whole._replace(x=-whole.x, y=-whole.y)),
    ):
        yield


def draw_tiles(
    scene: Scene, board: Board, *, without: int | None = None, line_width: float = art.LINE_WIDTH
) -> None:
    for cell in CELLS:
        scene.box(CELL_RECTS[cell], None, theme.mix(theme.BACKGROUND, theme.PURPLE, 0.13), width=1, radius=0)
    for tile, cell, degrees in board.tiles():
        if cell != without:
            scene.draw(art.tile_face(tile, degrees, scene.settings.patterns, line_width), CELL_RECTS[cell])
    scene.draw(art.firewall(), BOARD.inset(-art.GLOW_MARGIN))


def draw_cell_names(scene: Scene, state: State) -> None:
    tokens = token_rects(state).values()
    for cell, rect in enumerate(CELL_RECTS):
        label = Rect(rect.x + 18, rect.bottom - 36, 26, 20)
        if not any(map(label.overlaps, tokens)):
            scene.text(CELL_NAMES[cell], (label.x, label.centre[1]), theme.SMALL, theme.FAINT)


def light(scene: Scene, links: Iterable[Link], colour: Colour | None = None, core: float = 2.5) -> None:
    """Make segments glow: by default each in its own colour, which it so keeps."""
    glows, cores = [], []
    for link in links:
        low, high = sorted(link_sides(link))
        glow, rect = colour or art.LINES[link.colour], CELL_RECTS[link.cell].inset(-art.GLOW_MARGIN)
        pattern = link.colour if scene.settings.patterns else None
        glows.append((art.segment_glow((low, high), glow), rect))
        cores.append((art.lit_segment((low, high), glow, core, pattern), rect))
    for picture, rect in glows + cores:
        scene.draw(picture, rect)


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
