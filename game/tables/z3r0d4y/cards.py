"""The row of operations, the viruses, and the pile or the keys that are in use."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, HIDDEN, KEYS, OPERATIONS, ROW_SIZE, VIRUS_TYPES
from engine.games.z3r0d4y.rules.operations import boost
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import Operation, Phase, Player, State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art, layout
from game.tables.z3r0d4y.controls import refusal
from game.tables.z3r0d4y.tooltips import EFFECTS, about_operation
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import piece_frame

_SHORT = {
    "invest": "N credits", "progress": "N progress", "scramble": "New credentials",
    "booster": "N cards higher", "eject": "Hackers out", "scan": "N pawns off", "purge": "N viruses off",
    "singularity": "N progress", "protection": "N tokens", "shell": "N free stacks",
    "optimize": "N tile swaps", "tax": "Hackers lose N", "toll": "Take N credits",
}  # fmt: skip


def draw_operations(scene: Scene, state: State, picker: Picker) -> None:
    for index, rect in enumerate(layout.OPERATIONS.rows(ROW_SIZE, 5)):
        if index < len(state.row):
            _draw_operation(scene, state, state.row[index], rect, picker)
        else:
            scene.box(rect, None, theme.RAISED)
            scene.text(
                "Refilled at the end of the round", rect.centre, theme.SMALL, theme.FAINT, align="centre"
            )


def _draw_operation(scene: Scene, state: State, operation: Operation, rect: Rect, picker: Picker) -> None:
    (name, stack), key = operation, f"operation:{operation.name}"
    kind, cost = OPERATIONS[name]
    attempts = events.Resolve(ADMIN, name), events.Stack(ADMIN, (*state.pile, "0")[0], name)
    hot = picker.piece(scene, key, rect, about_operation(name), refusal(state, picker.host, *attempts))
    piece_frame(scene, rect, theme.OUTLINE, lit=key in picker.next, hot=hot or key in picker.pressed)
    scene.draw(art.token(kind), Rect(rect.x + 10, rect.y + 10, 32, 32))
    scene.text(name.title(), (rect.x + 50, rect.y + 26), theme.BODY, bold=True)
    scene.text(
        _SHORT[name] + f", costs {cost}" * bool(cost), (rect.x + 12, rect.y + 62), theme.SMALL, theme.MUTED
    )
    table = state.setup.components.tables[name]
    counts_as = min(len(stack) + boost(state) * (name != "booster"), len(table)) if stack else 0
    scene.text("N", (rect.x + 270, rect.y + 66), theme.SMALL, theme.FAINT, align="right")
    for index, n in enumerate(table):
        slot = Rect(rect.x + 282 + 53 * index, rect.y + 7, 42, 46)
        if index < len(stack):
            art.draw_card(scene, stack[index], slot)
        else:
            scene.box(slot, None, theme.AMBER if index < counts_as else theme.OUTLINE, radius=7)
        current = index + 1 == counts_as
        scene.text(
            str(n or "–"),
            (slot.centre[0], rect.y + 66),
            theme.SMALL + 2 * current,
            theme.AMBER if current else theme.MUTED,
            align="centre",
            bold=current,
        )


def draw_viruses(scene: Scene, view: TableView[State], picker: Picker) -> None:
    state = view.state
    columns = layout.VIRUSES.columns(1 + state.setup.advanced, 6)
    for virus, rect in zip(state.viruses, columns[0].rows(3, 5), strict=True):
        _draw_virus(scene, view, virus, None, rect, picker)
    for hacker, rect in zip(state.hackers, columns[-1].rows(3, 5), strict=False):
        if hacker.personal:
            _draw_virus(scene, view, hacker.personal, hacker.seat, rect, picker)


def _draw_virus(
    scene: Scene, view: TableView[State], virus: str, owner: str | None, rect: Rect, picker: Picker
) -> None:
    state, key = view.state, f"virus:{virus}"
    price, me = amount(state.setup.components.prices[virus]), state.active
    tip = f"{virus.title()}. {EFFECTS[virus]} It costs {price}, and a key lies on it."
    tip += f" Only {view.names[owner]} can install it." if owner else ""
    attempts = events.Install(me.seat, virus, (*me.hand, "0")[0]), events.Purge(ADMIN, virus)
    hot = picker.piece(scene, key, rect, tip, refusal(state, picker.host, *attempts))
    piece_frame(scene, rect, theme.OUTLINE, lit=key in picker.next, hot=hot or key in picker.pressed)
    ink = art.TYPE_INKS[next(kind for kind, viruses in VIRUS_TYPES.items() if virus in viruses)]
    scene.text(virus.title(), (rect.x + 12, rect.y + 22), theme.BODY, ink, bold=True)
    scene.text(
        price.replace(" and", ","), (rect.right - 10, rect.y + 22), theme.SMALL, theme.MUTED, align="right"
    )
    scene.paragraph(
        EFFECTS[virus],
        Rect(rect.x + 12, rect.y + 40, rect.w - 16, 54),
        theme.SMALL if state.setup.advanced else theme.BODY - 1,
    )
    if owner:
        scene.draw(art.pawn(owner), Rect(rect.right - 40, rect.bottom - 40, 32, 32))
    laid = [(hacker.seat, card) for hacker in state.hackers for card in hacker.keys_on(virus)]
    step = min(66, (rect.w - 90) / max(1, len(laid)))
    for index, (seat, card) in enumerate(laid):
        chip = Rect(rect.x + 12 + step * index, rect.bottom - 41, 58, 34)
        tip = f"{view.names[seat]} has {virus.title()}, with key {card}."
        why_not = refusal(state, picker.host, events.Uninstall(seat, card)) if seat == me.seat else None
        hot = picker.piece(scene, f"key:{seat}:{card}", chip, tip, why_not)
        piece_frame(scene, chip, art.INKS[seat], lit=False, hot=hot)
        scene.draw(art.pawn(seat), Rect(chip.x + 4, chip.y + 6, 22, 22))
        scene.text(card, (chip.right - 17, chip.centre[1]), theme.BODY, align="centre", bold=True)


def draw_cards_in_use(scene: Scene, view: TableView[State], picker: Picker) -> None:
    """The pile while the Admin works with it, and otherwise the keys of the Hacker whose turn it is."""
    state, row = view.state, layout.CARDS
    hacking = state.turn.seat != ADMIN and state.marker >= 0
    me = state.active if hacking else state.admin
    scene.text(
        "Keys" if hacking else "Pile", (row.x, row.centre[1]), theme.BODY, art.INKS[me.seat], bold=True
    )
    for index, card in enumerate(KEYS if hacking else state.pile):
        rect, key = Rect(row.x + 76 + 64 * index, row.y, 56, row.h), f"card:{card}"
        if card == HIDDEN:
            art.draw_card(scene, card, rect)
            continue
        hot = picker.piece(scene, key, rect, _about_card(state, me, card), _card_refusal(state, picker, card))
        if key in scene.controls:
            scene.controls[key].shortcuts = (card,)
        ink = theme.STARK if hot else art.INKS[me.seat] if not hacking or card in me.hand else theme.RAISED
        art.draw_card(
            scene,
            card,
            rect,
            ink,
            filled=card in state.draft or key in picker.pressed,
            lit=key in picker.next and not hot,
        )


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
