"""The deck and the discards, which lie under the two pools."""

from functools import partial
from math import ceil

from engine.core.words import counted
from engine.games.attack.events import Discard, Draw
from engine.games.attack.game import GAME
from engine.games.attack.state import State
from engine.games.attack.tiles import HIDDEN
from game.tables.attack import art
from game.tables.attack.input import Selection
from game.tables.attack.layout import DECK, DISCARDS
from game.tables.attack.pools import draw_shadow, draw_slot, pool_face
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene

_TILES_A_LAYER, _THICKNESS = 4, 5


def draw_piles(scene: Scene, view: TableView[State], selection: Selection | None) -> None:
    state, hot = view.state, False
    if selection:
        draw = Draw(selection.player)
        tip = f"Draw a tile, for one action. The deck has {counted(len(state.deck), 'tile')}."
        refusal = selection.screen.waiting_for or GAME.refusal(state, draw)
        control = Control("deck", DECK, partial(selection.screen.act, draw), tip, refusal)
        hot = scene.control(control) and not refusal
    _pile(scene, DECK, "Deck", HIDDEN, len(state.deck), lifted=hot)
    latest = next((past.action.tile for past in view.recent() if isinstance(past.action, Discard)), HIDDEN)
    _pile(scene, DISCARDS, "Discards", latest, len(state.discarded))


def _pile(scene: Scene, rect: Rect, name: str, top: int, count: int, *, lifted: bool = False) -> None:
    (draw_shadow if count else draw_slot)(scene, rect)
    layers = ceil(count / _TILES_A_LAYER)
    for layer in range(layers):
        place = rect.moved(0, -_THICKNESS * layer - 6 * (lifted and layer == layers - 1))
        scene.draw(pool_face(scene, top, 0, place), place)
        if lifted and layer == layers - 1:
            scene.draw(art.brackets(art.WHITE), place)
    x, y = rect.right + 50, rect.centre[1]
    scene.text(str(count), (x, y - 14), theme.HEADING, align="centre", bold=True)
    scene.text(name, (x, y + 26), theme.SMALL, theme.MUTED, align="centre")
