"""The pile or the keys that are in use."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, HIDDEN, KEYS
from engine.games.z3r0d4y.state import Phase, Player, State
from game.tables.picker import Picker
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.controls import piece, refusal
from game.tables.z3r0d4y.input import FACE_DOWN
from game.tables.z3r0d4y.knowledge import Knowledge
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_LABEL, _STEP = 60, 52


def draw_cards_in_use(
    scene: Scene,
    state: State,
    row: Rect,
    middle: float,
    picker: Picker,
    known: Knowledge | None,
    toggle: Callable[[str], None] | None,
    places: Sequence[Rect] = (),
) -> None:
    """The pile while the Admin works with it, and otherwise the keys of the Hacker whose turn it is.

    They lie in the row, as near as may be to the `middle`,
    unless they are given `places`. `toggle` picks and unpicks a key for a hack.
    """
    hacking = state.turn.seat != ADMIN and state.marker >= 0
    me = state.active if hacking else state.admin
    cards = KEYS if hacking else state.pile
    step = min(_STEP, (row.w - _LABEL) // max(1, len(cards)))
    left = min(middle - step * len(cards) / 2, row.right - step * len(cards))
    if cards and not places:
        scene.text(
            "Keys" if hacking else "Pile", (left - _LABEL + 4, row.centre[1]), theme.SMALL, theme.MUTED
        )
    in_a_row = [Rect(left + 4 + step * index, row.y, step - 8, row.h) for index in range(len(cards))]
    known = known if known and known.seat == me.seat else None
    draw_hand(scene, state, me, places or in_a_row, picker, known, toggle, pencil=not places)


def draw_hand(
    scene: Scene,
    state: State,
    me: Player,
    places: Sequence[Rect],
    picker: Picker,
    known: Knowledge | None,
    toggle: Callable[[str], None] | None,
    *,
    pencil: bool = True,
) -> None:
    """The Admin's pile, or a Hacker's keys."""
    hacking = me.seat != ADMIN
    # What has been picked may be somebody else's.
    if hacking != (state.phase in (Phase.KEYS, Phase.PROTECT)):
        state = state.replace(draft=())
    for index, (card, rect) in enumerate(zip(KEYS if hacking else state.pile, places, strict=False)):
        key = f"card:{card}"
        if card == HIDDEN:
            # They are all alike, so the first stands for them all.
            usable = not index and key in (*picker.next, *picker.pressed)
            hot = usable and piece(scene, picker, key, rect, "The pile", FACE_DOWN)
            art.draw_card(scene, card, rect)
            art.draw_edge(scene, rect, lit=usable, hot=hot or (usable and key in picker.pressed))
            continue
        tip = f"{_about_card(state, me, card)} {known.about(card) if known else ''}".strip()
        label = f"{'Key' if hacking else 'Card'} {card.upper()}" + ", picked" * (card in state.draft)
        hot = piece(scene, picker, key, rect, label, tip, _card_refusal(state, picker, card))
        if control := scene.controls.get(key):
            control.shortcuts = (card,)
            if toggle and (card in state.draft or key in picker.next):
                control.act = partial(toggle, card)
        picked, gone = card in state.draft or key in picker.pressed, hacking and card not in me.hand
        art.draw_card(scene, card, rect, art.PAINTS[me.seat], filled=picked, gone=gone)
        art.draw_edge(scene, rect, lit=key in picker.next, hot=hot)
        if known:
            known.draw_signs(scene, card, rect, pencil=pencil)


def _about_card(state: State, me: Player, card: str) -> str:
    if me.seat == ADMIN:
        return f"Card {card.upper()}, for a stack or the next credentials." + " No key matches it." * (
            card == CARD_X
        )
    if card in state.draft:
        return f"Key {card} is picked." + " Press it again to put it back." * (state.phase is Phase.KEYS)
    return f"Key {card}." if card in me.hand else f"Key {card} lies on a virus, and cannot be used in hacks."


def _card_refusal(state: State, picker: Picker, card: str) -> str | None:
    if card in state.draft and state.phase is not Phase.PROTECT:
        return "that one is picked already"
    return refusal(state, picker.screen, events.Pick(ADMIN, card), events.Key(state.turn.seat, card))
