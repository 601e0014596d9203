"""The pile or the keys that are in use."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, HIDDEN, KEYS
from engine.games.z3r0d4y.state import Phase, Player, State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art, layout
from game.tables.z3r0d4y.controls import refusal
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene


def draw_cards_in_use(scene: Scene, view: TableView[State], picker: Picker) -> None:
    """The pile while the Admin works with it, and otherwise the keys of the Hacker whose turn it is."""
    state, row = view.state, layout.CARDS
    hacking = state.turn.seat != ADMIN and state.marker >= 0
    me = state.active if hacking else state.admin
    scene.text(
        "Keys" if hacking else "Pile", (row.x, row.centre[1]), theme.BODY, art.INKS[me.seat], bold=True
    )
    for index, card in enumerate(KEYS if hacking else state.pile):
        rect, key = Rect(row.x + 80 + 64 * index, row.y, 52, row.h), f"card:{card}"
        if card == HIDDEN:
            art.draw_card(scene, card, rect)
            continue
        hot = picker.piece(scene, key, rect, _about_card(state, me, card), _card_refusal(state, picker, card))
        if key in scene.controls:
            scene.controls[key].shortcuts = (card,)
        picked, gone = card in state.draft or key in picker.pressed, hacking and card not in me.hand
        art.draw_card(scene, card, rect, art.PAINTS[me.seat], filled=picked, gone=gone)
        art.draw_edge(scene, rect.inset(-1), lit=key in picker.next, hot=hot)


def _about_card(state: State, me: Player, card: str) -> str:
    if me.seat == ADMIN:
        return f"Card {card.upper()}, for a stack or the next credentials." + " No key matches it." * (
            card == CARD_X
        )
    if card in state.draft:
        return f"Key {card} is picked. Undo takes it back."
    return f"Key {card}." if card in me.hand else f"Key {card} lies on a virus, and cannot be used in hacks."


def _card_refusal(state: State, picker: Picker, card: str) -> str | None:
    if card in state.draft and state.phase is not Phase.PROTECT:
        return "that one is picked already"
    return refusal(state, picker.host, events.Pick(ADMIN, card), events.Key(state.turn.seat, card))
