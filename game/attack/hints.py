"""Showing a suggested action on the table, without playing it."""

from engine.attack.events import Discard, Laying, Move, Open, Steal
from engine.attack.state import State
from engine.protocol import Event
from game.attack import art
from game.attack.board import light
from game.attack.layout import CELL_RECTS, NODE_CENTRES
from game.attack.pools import pool_rects
from game.ui import theme
from game.ui.art import translucent
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import spotlight


def draw_hint(scene: Scene, state: State, action: Event) -> None:
    rects: list[Rect] = []
    if isinstance(action, Laying):
        face = art.tile_face(action.tile, action.degrees, scene.settings.patterns)
        scene.draw(translucent(face, 0.7), CELL_RECTS[action.cell])
        rects.append(CELL_RECTS[action.cell].inset(4))
    if isinstance(action, Laying | Discard | Steal):
        owner = state.waiting if isinstance(action, Steal) else state.active
        places = pool_rects(state, owner.player)
        tiles = [action.tile, action.returned] if isinstance(action, Open) else [action.tile]
        rects += [places[tile] for tile in tiles if tile in places]
    if isinstance(action, Move):
        light(scene, state.board.route(action.actor, state.active.token, action.node), theme.AMBER, 5)
        scene.disc(NODE_CENTRES[action.node], 30, None, theme.AMBER, 5)
    if button := scene.controls.get(f"{action.actor}:{action.verb}"):
        rects.append(button.rect)
    for rect in rects:
        spotlight(scene, rect)
