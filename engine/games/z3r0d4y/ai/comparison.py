"""What sets one position apart from another: its figures, and the luck between the two."""

from engine.ai.brain import Namer
from engine.core.words import counted
from engine.games.z3r0d4y.ai.win_chance import expected_info
from engine.games.z3r0d4y.state import Phase, State


def luck(before: State, after: State, name: Namer) -> str | None:
    if before.phase is Phase.KEYS and after.phase is Phase.PROTECT:
        return f"{name(before.turn.seat)}'s keys met the hidden cards."
    for note in after.notes[len(before.notes) :]:
        if note.kind == "hack":
            paid = f"paid {note.amount} info" + " after protection" * note.protected
            expected = f"about {expected_info(before):.1f} matches were to be expected"
            return f"{name(note.seat)}'s hack {paid}, where {expected}."
        if note.kind == "victor":
            return f"Victor showed {name(note.seat)} {counted(len(note.cards), 'hidden card')}."
        if note.kind == "deny":
            cards = counted(len(note.cards), "hidden card")
            return f"{name(note.seat)} denied {(note.target or '').title()}, and saw {cards}."
    return None
