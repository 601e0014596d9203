"""The last action, in motion. The table is already in its new position, so input never waits for this."""

from typing import NamedTuple

from engine.games.attack.events import Discard, Draw, Laying, Move, Steal
from engine.games.attack.state import PlayerPhase, State
from game.tables.attack import art
from game.tables.attack.consequences import is_breach
from game.tables.attack.layout import BOARD, CELL_RECTS, NODE_CENTRES, PANELS, link_points
from game.tables.attack.pools import pool_face, pool_rects
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect, along, between
from game.ui.scene import Scene, eased

_SLIDE_SECONDS = 0.3
_SECONDS_A_SEGMENT = 0.11
_FLASH_SECONDS = 0.9


class InTransit(NamedTuple):
    """What the still table must leave out, because it has not arrived yet."""

    cell: int | None = None
    tile: int | None = None
    token: str | None = None


def animate(scene: Scene, view: TableView[State]) -> InTransit:
    before, action = view.before, view.action
    if before is None or action is None:
        return InTransit()
    if isinstance(action, Move):
        return _travel(scene, view, before, action)
    share = eased(scene.progress(view.since, _SLIDE_SECONDS))
    if share == 1 or view.carried:
        return InTransit()
    origins = pool_rects(before, before.active.player) | pool_rects(before, before.waiting.player)
    panel = Rect.around(PANELS[action.actor].centre, 80)
    if isinstance(action, Laying):
        end = CELL_RECTS[action.cell]
        face = art.tile_face(action.tile, action.degrees, scene.settings.patterns)
        rect, size = _sliding(origins.get(action.tile, panel), end, share)
        scene.move(face, rect, size=size, degrees=((action.degrees + 90) % 360 - 90) * (share - 1))
        return InTransit(cell=action.cell)
    if isinstance(action, Discard):
        rect = origins[action.tile]
        scene.move(
            pool_face(scene, action.tile, 0, rect), rect, opacity=0.99 - 0.99 * share, size=1 - share / 2
        )
    if isinstance(action, Draw | Steal):
        places = pool_rects(view.state, action.actor)
        tile = next(tile for tile in places if tile not in before.active.pool)
        rect, size = _sliding(origins.get(tile, panel), places[tile], share)
        scene.move(pool_face(scene, tile, 0, rect), rect, size=size)
        return InTransit(tile=tile)
    return InTransit()


def _sliding(start: Rect, end: Rect, share: float) -> tuple[Rect, float]:
    return Rect.around(between(start.centre, end.centre, share), end.w), share + (1 - share) * start.w / end.w


def _travel(scene: Scene, view: TableView[State], before: State, move: Move) -> InTransit:
    player, breach = move.actor, is_breach(before, view.state)
    route = [] if view.carried else before.board.route(player, before.active.token, move.node)
    seconds = min(1.0, 0.15 + _SECONDS_A_SEGMENT * len(route)) if route else 0
    if route and (share := scene.progress(view.since, seconds)) < 1:
        phase = PlayerPhase.ATTACK if breach else view.state.side(player).phase
        centre = along([point for link in route for point in link_points(link)], eased(share))
        scene.move(art.token(player, phase, scene.settings.patterns), Rect.around(centre, art.TOKEN))
        return InTransit(token=player)
    if breach and (share := scene.progress(view.since + seconds, _FLASH_SECONDS)) < 1:
        colour = theme.mix(art.LINES[player], theme.STARK, 0.3)
        # In steps, since each is a repaint of the whole board.
        scene.draw(
            art.firewall(theme.mix(colour, theme.PURPLE, int(share * 4) / 4), 14 - 3 * int(share * 4)),
            BOARD.inset(-art.GLOW_MARGIN),
        )
        burst = art.token(player, PlayerPhase.EXPLOIT, scene.settings.patterns)
        scene.move(
            burst,
            Rect.around(NODE_CENTRES[move.node], art.TOKEN * 3),
            opacity=0.8 * (1 - share),
            size=0.3 + 1.5 * share,
        )
    return InTransit()
