"""The last action, in motion. The table is already in its new position, so input never waits for this."""

from typing import NamedTuple

from engine.games.attack.events import Discard, Draw, Laying, Move, Steal
from engine.games.attack.state import PlayerPhase, State
from game.tables.attack import art
from game.tables.attack.consequences import is_breach
from game.tables.attack.layout import (
    CELL_RECTS,
    DECK,
    DISCARDS,
    FIREWALL_RIM,
    NODE_CENTRES,
    POOLS,
    link_points,
)
from game.tables.attack.pools import pool_face, pool_rects
from game.tables.view import TableView
from game.ui.art import Art, paint_box
from game.ui.geometry import Rect, along, between
from game.ui.scene import Scene, eased

_SLIDE_SECONDS = 0.3
_SECONDS_A_SEGMENT = 0.11
_FLASH_SECONDS = 0.9
_WALLS = (
    *(Rect(FIREWALL_RIM.x, y, FIREWALL_RIM.w, 12) for y in (FIREWALL_RIM.y - 4, FIREWALL_RIM.bottom - 8)),
    *(Rect(x, FIREWALL_RIM.y, 12, FIREWALL_RIM.h) for x in (FIREWALL_RIM.x - 4, FIREWALL_RIM.right - 8)),
)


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
    unseen_hand = Rect.around(POOLS[action.actor].centre, DECK.w)
    if isinstance(action, Laying):
        end = CELL_RECTS[action.cell]
        face = art.tile_face(action.tile, action.degrees, scene.settings.patterns, art.LINE_WIDTH)
        rect, size = _sliding(origins.get(action.tile, unseen_hand), end, share)
        scene.move(face, rect, size=size, degrees=((action.degrees + 90) % 360 - 90) * (share - 1))
        return InTransit(cell=action.cell)
    if isinstance(action, Discard):
        rect, size = _sliding(origins[action.tile], DISCARDS, share)
        scene.move(pool_face(scene, action.tile, 0, rect), rect, size=size)
    if isinstance(action, Draw | Steal):
        places = pool_rects(view.state, action.actor)
        tile = next(tile for tile in places if tile not in before.active.pool)
        rect, size = _sliding(origins.get(tile, DECK), places[tile], share)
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
        flare = Art(paint_box, (art.NEON[player], None, 0, 6))
        for wall in _WALLS:
            scene.move(flare, wall, opacity=0.85 * (1 - share))
        burst = art.token(player, PlayerPhase.EXPLOIT, scene.settings.patterns)
        scene.move(
            burst,
            Rect.around(NODE_CENTRES[move.node], art.TOKEN * 3),
            opacity=0.8 * (1 - share),
            size=0.3 + 1.5 * share,
        )
    return InTransit()
