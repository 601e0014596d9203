"""Showing a suggested action on the table, without playing it."""

from engine.core.events import Event
from engine.games.attack.events import Discard, Draw, Laying, Move, Open, Steal
from engine.games.attack.state import State
from game.tables.attack import art
from game.tables.attack.board import draw_trail
from game.tables.attack.layout import CELL_RECTS, DECK, NODE_CENTRES, link_rect
from game.tables.attack.pools import pool_rects
from game.ui.art import translucent
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.scene import Scene
from game.ui.widgets import NOTICE_ROOM, spotlight


def room_beside(hint: Event | None) -> Rect:
    """Room for its words that leaves what it points at in sight."""
    y = CANVAS.h
    if isinstance(hint, Laying):
        y = CELL_RECTS[hint.cell].y
    elif isinstance(hint, Move):
        y = NODE_CENTRES[hint.node][1]
    return NOTICE_ROOM if y > CANVAS.h / 4 else NOTICE_ROOM._replace(y=CANVAS.h - NOTICE_ROOM.bottom)


def course(scene: Scene, action: Event, before: State) -> list[Point]:
    if isinstance(action, Laying):
        return [CELL_RECTS[action.cell].centre]
    if isinstance(action, Move):
        return [NODE_CENTRES[before.active.token], NODE_CENTRES[action.node]]
    if isinstance(action, Discard | Steal):
        owner = before.waiting if isinstance(action, Steal) else before.active
        return [rect.centre for tile, rect in pool_rects(before, owner.player).items() if tile == action.tile]
    if isinstance(action, Draw):
        return [DECK.centre]
    button = f"{action.actor}:{action.verb}"
    if button not in scene.controls:
        return []
    # On the edge that faces the board, clear of the label.
    rect = scene.rect_of(button)
    return [(rect.right if rect.x < CANVAS.centre[0] else rect.x, rect.centre[1])]


def draw_laid(scene: Scene, action: Event) -> None:
    if isinstance(action, Laying):
        face = art.tile_face(action.tile, action.degrees, scene.settings.patterns, art.LINE_WIDTH)
        scene.draw(translucent(face, 0.7), CELL_RECTS[action.cell])


def draw_hint(scene: Scene, state: State, action: Event) -> None:
    rects: list[Rect] = []
    draw_laid(scene, action)
    if isinstance(action, Laying):
        rects.append(CELL_RECTS[action.cell].inset(4))
    if isinstance(action, Laying | Discard | Steal):
        owner = state.waiting if isinstance(action, Steal) else state.active
        places = pool_rects(state, owner.player)
        tiles = [action.tile, action.returned] if isinstance(action, Open) else [action.tile]
        rects += [places[tile] for tile in tiles if tile in places]
    if isinstance(action, Move):
        route = state.board.route(action.actor, state.active.token, action.node)
        draw_trail(scene, route, art.GOLD)
        scene.disc(NODE_CENTRES[action.node], 38, None, art.BLACK, 10)
        scene.disc(NODE_CENTRES[action.node], 36, None, art.GOLD, 6)
        scene.keep_clear(Rect.around(NODE_CENTRES[action.node], 76))
        for link in route:
            scene.keep_clear(link_rect(link))
    if isinstance(action, Draw):
        rects.append(DECK)
    elif (button := f"{action.actor}:{action.verb}") in scene.controls:
        rects.append(scene.rect_of(button))
    for rect in rects:
        spotlight(scene, rect)
        scene.keep_clear(rect)
