"""The deck and the discards, which lie under the two pools."""

from functools import partial

from engine.games.attack.events import Discard, Draw
from engine.games.attack.game import GAME
from engine.games.attack.state import State
from engine.games.attack.tiles import HIDDEN
from game.tables.attack import art
from game.tables.attack.input import Selection
from game.tables.attack.layout import DECK, DISCARDS, FACING
from game.tables.attack.pools import draw_slot, pool_face
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene


def draw_piles(scene: Scene, view: TableView[State], selection: Selection | None, *, flat: bool) -> None:
    state, hot = view.state, False
    if selection:
        draw = Draw(selection.player)
        refusal = selection.screen.waiting_for or GAME.refusal(state, draw)
        control = Control(
            "deck", DECK, partial(selection.screen.act, draw), "Draw, for one action.", refusal, label="Deck"
        )
        hot = scene.control(control) and not refusal
    turns = FACING[state.active.player] * flat
    _pile(scene, DECK, "Deck", HIDDEN, len(state.deck), turns)
    if hot:
        scene.draw(art.brackets(art.WHITE), DECK)
    if state.discarded or not state.deck or state.pool_limit:
        latest = next(
            (past.action.tile for past in view.recent() if isinstance(past.action, Discard)), HIDDEN
        )
        _pile(scene, DISCARDS, "Discards", latest, len(state.discarded), turns)


def _pile(scene: Scene, rect: Rect, name: str, top: int, count: int, quarter_turns: int) -> None:
    if count:
        scene.draw(pool_face(scene, top, 0, rect), rect)
    else:
        draw_slot(scene, rect)
    with scene.within(Rect.around((rect.right + 50, rect.centre[1]), 96), quarter_turns=quarter_turns):
        scene.text(str(count), (48, 34), theme.HEADING, align="centre", bold=True)
        scene.text(name, (48, 72), theme.SMALL, theme.MUTED, align="centre")
