"""What has been done, in words and by round."""

from itertools import groupby, takewhile

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import Phase, State
from game.tables.view import TableView
from game.tables.z3r0d4y.action_words import wording
from game.tables.z3r0d4y.scroller import Item
from game.ui import theme

_SMALL_STEPS = (
    events.Pick, events.Lift, events.Tile, events.Begin, events.Done, events.Key, events.Attempt, events.Send,
)  # fmt: skip


def _accounts(view: TableView[State]) -> list[tuple[str, str, str]]:
    """When, who and what, the latest first. The small steps of a choice are left out."""
    lines = []
    notes = [note for note in view.state.notes if note.kind in ("hack", "deny")]
    answered = view.state.phase is Phase.PROTECT
    for action, before, _ in view.recent():
        when = f"Round {before.round}" if before.turn.number else "Setting up"
        answer = isinstance(action, events.Allow | events.Protect)
        if answer or isinstance(action, events.Deny) or (isinstance(action, events.Send) and not answered):
            note = notes.pop()
            lines.append((when, note.seat, note_text(note)))
        elif not isinstance(action, _SMALL_STEPS):
            lines.append((when, action.actor, wording(action, before).account))
        answered = answer
    return lines


def lately(view: TableView[State], most: int) -> list[Item]:
    """What the others have done since the viewer last acted, the latest last."""
    theirs = takewhile(lambda line: line[1] != view.seat, _accounts(view)[:most])
    return [Item(text, seat) for _, seat, text in theirs][::-1]


def history(view: TableView[State]) -> list[Item]:
    """The latest last, as in the log."""
    items: list[Item] = []
    for when, lines in groupby(reversed(_accounts(view)), lambda line: line[0]):
        items.append(Item(when, colour=theme.FAINT, heading=True))
        items += [Item(text, seat) for _, seat, text in lines]
    return items[:-1] + [item._replace(colour=theme.TEXT) for item in items[-1:]]
