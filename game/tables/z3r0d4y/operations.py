"""The row of operations, with their stacks."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, OPERATIONS, ROW_SIZE
from engine.games.z3r0d4y.rules.operations import boost, n_for
from engine.games.z3r0d4y.state import Operation, State
from game.tables.picker import Picker
from game.tables.z3r0d4y import art, layout
from game.tables.z3r0d4y.controls import refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.outcomes import prospect
from game.tables.z3r0d4y.tooltips import about_operation
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import piece_frame

_TEXT_X, _STACK_X, _WIDEST_SLOT = 116, 366, 48


def draw_operations(scene: Scene, state: State, picker: Picker) -> None:
    for index, rect in enumerate(layout.OPERATIONS.rows(ROW_SIZE, 5)):
        if index < len(state.row):
            _draw_operation(scene, state, state.row[index], rect, picker)
        else:
            scene.box(rect, None, theme.OUTLINE, width=1)
            scene.text(
                "Refilled at the end of the round", rect.centre, theme.SMALL, theme.FAINT, align="centre"
            )


def _draw_operation(scene: Scene, state: State, operation: Operation, rect: Rect, picker: Picker) -> None:
    (name, stack), key = operation, f"operation:{operation.name}"
    kind, cost = OPERATIONS[name]
    attempts = events.Resolve(ADMIN, name), events.Stack(ADMIN, (*state.pile, "0")[0], name)
    hot = picker.piece(
        scene, key, rect, about_operation(state, name), refusal(state, picker.screen, *attempts)
    )
    piece_frame(scene, rect, theme.OUTLINE, lit=key in picker.next, hot=hot or key in picker.pressed)
    scene.draw(art.operation_picture(name), Rect(rect.x + 5, rect.y + 5, 100, rect.h - 10))
    x = rect.x + _TEXT_X
    scene.draw(art.token(kind), Rect(x - 2, rect.y + 6, 28, 28))
    scene.text(name.title(), (x + 31, rect.y + 19), theme.BODY, bold=True)
    if cost:
        phrase(
            scene,
            f"−{cost} {{credit}}",
            (rect.x + _STACK_X - 12, rect.y + 19),
            21,
            theme.RED_TEXT,
            align="right",
        )
    when, gain, _ = prospect(state, name)
    ready = bool(stack) and (name == "booster" or n_for(state, name, len(stack)) > 0)
    scene.text(when, (x, rect.y + 44), theme.SMALL, theme.AMBER if ready else theme.FAINT)
    phrase(scene, gain, (x, rect.y + 69), 22, theme.TEXT if ready else theme.MUTED, bold=ready)
    _draw_stack(
        scene, state, operation, Rect(rect.x + _STACK_X, rect.y + 8, rect.w - _STACK_X - 4, rect.h - 12)
    )


def _draw_stack(scene: Scene, state: State, operation: Operation, room: Rect) -> None:
    """A slot for each card, over what a stack that reaches it gives."""
    name, stack = operation
    table = state.setup.components.tables[name]
    counts_as = min(len(stack) + boost(state) * (name != "booster"), len(table)) if stack else 0
    step = min(_WIDEST_SLOT, room.w / len(table))
    for index, n in enumerate(table):
        slot = Rect(room.x + step * index, room.y, step - 7, 50)
        if index < len(stack):
            art.draw_card(scene, stack[index], slot)
        else:
            scene.box(slot, theme.BACKGROUND, theme.AMBER if index < counts_as else theme.OUTLINE, radius=6)
        current = index + 1 == counts_as
        label = Rect(slot.x, slot.bottom + 2, slot.w, 23)
        if current:
            scene.box(label, theme.AMBER, radius=6)
        ink = theme.BACKGROUND if current else theme.MUTED
        scene.text(str(n or "–"), label.centre, theme.SMALL, ink, align="centre", bold=current)
