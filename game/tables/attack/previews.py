"""What the action that is pointed at would do to both scores."""

from functools import lru_cache
from math import dist
from typing import NamedTuple

from engine.games.attack.events import Move, Place
from engine.games.attack.game import GAME
from engine.games.attack.grid import SIZE
from engine.games.attack.rules.scoring import Score, prospect, score
from engine.games.attack.state import PLAYERS, PlayerPhase, State
from engine.games.attack.tiles import PURPLE
from game.library.settings import Settings
from game.tables.attack import art
from game.tables.attack.layout import BOARD, CELL_RECTS, FACING, NODE_CENTRES, TILE
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_PLATE = 112
# No line comes near a corner that four cells share, so a plate that lies there hides none.
_CORNERS = [(BOARD.x + x * TILE, BOARD.y + y * TILE) for x in range(1, SIZE) for y in range(1, SIZE)]


class Preview(NamedTuple):
    action: Move | Place
    after: State


@lru_cache(maxsize=128)
def preview_of(seen: State, action: Move | Place) -> Preview:
    """Made from a seat's view, and so it can tell no secret."""
    return Preview(action, GAME.apply(seen, action))


def preview_if_wanted(scene: Scene, seen: State, action: Move | Place | None) -> Preview | None:
    return preview_of(seen, action) if action and scene.settings.previews else None


def path_shown(state: State, player: str, settings: Settings) -> tuple[Score, bool]:
    """The score, or until the Ghost is out the path in prospect. Also, whether it is in prospect."""
    waiting = settings.previews and not state.ended_by and state.side(player).phase is not PlayerPhase.GHOST
    return (prospect if waiting else score)(state, player), waiting


def _change(before: int, after: int) -> str:
    return str(after) if before == after else f"{before}→{after}"


def plate_rect(preview: Preview | None) -> Rect | None:
    """There is no plate until somebody has a Ghost, and so a score to change."""
    if preview is None or all(
        preview.after.side(player).phase is not PlayerPhase.GHOST for player in PLAYERS
    ):
        return None
    action = preview.action
    x, y = NODE_CENTRES[action.node] if isinstance(action, Move) else CELL_RECTS[action.cell].centre
    # Above, where there is a choice: a tooltip comes below.
    return Rect.around(min(_CORNERS, key=lambda corner: dist(corner, (x + 1, y - 2))), _PLATE)


def draw_plate(scene: Scene, state: State, preview: Preview | None) -> None:
    if preview is None or (rect := plate_rect(preview)) is None:
        return
    scene.keep_clear(rect)
    with scene.within(rect, quarter_turns=FACING[preview.action.actor] * scene.settings.tabletop):
        plate = Rect(0, 0, _PLATE, _PLATE)
        scene.box(plate, art.BLACK, art.PRINT, radius=16)
        for player, row in zip(PLAYERS, plate.inset(4, 5).rows(2, 0), strict=True):
            after, y = score(preview.after, player), row.y + 14
            token = art.token(player, preview.after.side(player).phase, scene.settings.patterns)
            scene.draw(token, Rect.around((row.x + 15, y), 26))
            words = _change(score(state, player).own, after.own)
            scene.text(
                words, (row.x + 65, y), theme.BODY, art.PALE[player], align="centre", bold=True, width=76
            )
            purple = f"+{after.purple} purple"
            scene.text(purple, (row.centre[0], y + 23), theme.SMALL, art.PALE[PURPLE], align="centre")
