"""What has just been done, in words."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import Phase, State
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.action_words import wording
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene

_SMALL_STEPS = (
    events.Pick, events.Lift, events.Tile, events.Begin, events.Done, events.Key, events.Attempt, events.Send,
)  # fmt: skip


def _recent(view: TableView[State]) -> list[tuple[str, str]]:
    """Who did what, the latest first. The small steps of a choice are left out."""
    lines = []
    notes = [note for note in view.state.notes if note.kind in ("hack", "deny")]
    answered = view.state.phase is Phase.PROTECT
    for action, before, _ in view.recent():
        answer = isinstance(action, events.Allow | events.Protect)
        if answer or isinstance(action, events.Deny) or (isinstance(action, events.Send) and not answered):
            note = notes.pop()
            lines.append((note.seat, note_text(note)))
        elif not isinstance(action, _SMALL_STEPS):
            lines.append((action.actor, wording(action, before).account))
        answered = answer
    return lines


def draw_recent(scene: Scene, view: TableView[State], rect: Rect) -> None:
    y, width = rect.y, rect.w - 34
    for index, (seat, text) in enumerate(_recent(view)):
        height = len(wrapped(text, theme.SMALL, width)) * theme.SMALL * LINE_HEIGHT
        if y + height > rect.bottom:
            break
        scene.draw(art.pawn(seat), Rect(rect.x + 2, y + 1, 24, 24))
        y = 3 + scene.paragraph(
            text, Rect(rect.x + 34, y, width, height), theme.SMALL, theme.MUTED if index else theme.TEXT
        )
