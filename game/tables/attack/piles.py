"""The deck and the discards, which lie under the two pools."""

from functools import partial
from typing import NamedTuple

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


class Pile(NamedTuple):
    name: str
    top: int
    size: int


def deck_of(state: State) -> Pile:
    return Pile("Deck", HIDDEN, len(state.deck))


def discards_of(view: TableView[State]) -> Pile | None:
    """None until a tile could be discarded."""
    state = view.state
    if state.deck and not (state.discarded or state.pool_limit):
        return None
    latest = next((past.action.tile for past in view.recent() if isinstance(past.action, Discard)), HIDDEN)
    return Pile("Discards", latest, len(state.discarded))


def draw_piles(scene: Scene, view: TableView[State], selection: Selection | None, *, flat: bool) -> None:
    for pile, rect in ((deck_of(view.state), DECK), (discards_of(view), DISCARDS)):
        if pile:
            draw_top(scene, pile, rect)
            beside = Rect.around((rect.right + 50, rect.centre[1]), 96)
            with scene.within(beside, quarter_turns=FACING[view.state.active.player] * flat):
                scene.text(str(pile.size), (48, 34), theme.HEADING, align="centre", bold=True)
                scene.text(pile.name, (48, 72), theme.SMALL, theme.MUTED, align="centre")
    if selection:
        offer_deck(scene, selection, DECK)


def draw_top(scene: Scene, pile: Pile, rect: Rect) -> None:
    if pile.size:
        scene.draw(pool_face(scene, pile.top, 0, rect), rect)
    else:
        draw_slot(scene, rect)


def offer_deck(scene: Scene, selection: Selection, rect: Rect) -> None:
    draw = Draw(selection.player)
    refusal = selection.screen.waiting_for or GAME.refusal(selection.state, draw)
    press = partial(selection.choose, draw)
    control = Control("deck", rect, press, "Draw, for one action.", refusal, label="Deck")
    if selection.offer(scene, control) and not refusal:
        scene.draw(art.brackets(art.WHITE), rect)
