"""The row of operations, with their stacks."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, OPERATIONS, ROW_SIZE
from engine.games.z3r0d4y.rules.operations import boost, n_for
from engine.games.z3r0d4y.state import Operation, State
from game.tables.picker import Picker
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.controls import piece, refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.outcomes import prospect
from game.tables.z3r0d4y.tooltips import about_operation
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_HEIGHT, _TEXT_X, _SLOT = 98, 76, 34


def full_height(rows: int) -> float:
    return rows * (_HEIGHT + 4) - 4


def draw_operations(scene: Scene, state: State, room: Rect, picker: Picker, rows: int = ROW_SIZE) -> None:
    for index, rect in enumerate(room.rows(rows, 4)):
        if index < len(state.row):
            _draw_operation(scene, state, state.row[index], rect, picker)
        else:
            scene.text(
                "Refilled at the end of the round", rect.centre, theme.SMALL, theme.FAINT, align="centre"
            )


def _draw_operation(scene: Scene, state: State, operation: Operation, rect: Rect, picker: Picker) -> None:
    (name, stack), key = operation, f"operation:{operation.name}"
    kind, cost = OPERATIONS[name]
    attempts = events.Resolve(ADMIN, name), events.Stack(ADMIN, (*state.pile, "0")[0], name)
    why_not = refusal(state, picker.screen, *attempts)
    hot = piece(scene, picker, key, rect, name.title(), about_operation(state, name), why_not)
    art.draw_row(
        scene, rect, lit=key in picker.next or key in picker.pressed, hot=hot or key in picker.pressed
    )
    rect = rect.inset(0, (rect.h - _HEIGHT) / 2)
    scene.draw(art.operation_picture(name), Rect(rect.x + 12, rect.y + 10, 52, 52))
    scene.draw(art.token(kind), Rect.around((rect.x + 38, rect.y + 78), 26))
    x = rect.x + _TEXT_X
    scene.text(name.title(), (x, rect.y + 20), theme.SMALL, bold=True)
    if cost:
        phrase(
            scene,
            f"−{cost} {{credit}}",
            (rect.right - 12, rect.y + 20),
            theme.SMALL,
            theme.RED_TEXT,
            align="right",
        )
    when, gain, _ = prospect(state, name)
    ready = bool(stack) and (name == "booster" or n_for(state, name, len(stack)) > 0)
    x += 8 + scene.text(f"{when}:", (x, rect.y + 44), theme.SMALL, theme.TEXT if ready else theme.FAINT)
    phrase(scene, gain, (x, rect.y + 44), theme.SMALL, theme.TEXT if ready else theme.MUTED, bold=ready)
    _draw_stack(scene, state, operation, Rect(rect.x + _TEXT_X, rect.y + 61, _SLOT - 4, 30))


def _draw_stack(scene: Scene, state: State, operation: Operation, first: Rect) -> None:
    """A slot for each card. An empty one says what a stack that reaches it gives."""
    name, stack = operation
    table = state.setup.components.tables[name]
    counts_as = min(len(stack) + boost(state) * (name != "booster"), len(table)) if stack else 0
    for index, n in enumerate(table):
        slot, boosted = first.moved(_SLOT * index, 0), index < counts_as
        if index < len(stack):
            art.draw_card(scene, stack[index], slot, filled=True)
            continue
        scene.box(slot._replace(y=slot.bottom - 2, h=2), theme.AMBER if boosted else theme.OUTLINE, radius=0)
        ink = theme.AMBER if boosted else theme.FAINT
        scene.text(str(n or "–"), slot.centre, theme.SMALL, ink, align="centre", bold=boosted)
