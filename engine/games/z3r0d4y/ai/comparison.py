"""What sets one position apart from another: its figures, and the luck between the two."""

from engine.ai.brain import Namer
from engine.ai.contrast import Measure, Measures
from engine.core.words import counted
from engine.games.z3r0d4y.ai.win_chance import expected_info
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL
from engine.games.z3r0d4y.rules.initiative import wait_for
from engine.games.z3r0d4y.state import Phase, State

_STACK_WORTH = {"progress": 0.6, "singularity": 0.6, "invest": 0.3}


def measures(state: State, side: str, name: Namer) -> Measures:
    found, admins = dict[str, Measure](), 1 if side == ADMIN else -0.7
    for player in state.players:
        figures = {
            "score": (player.score, 1.0),
            "credits": (player.credits, 0.22),
            "proxies": (player.proxies, 0.1),
            "installed viruses": (len(player.installed), 0.6),
        }
        if player.cell:
            figures["distance from the Central"] = (state.layout.steps[player.cell][CENTRAL], -0.3)
        if player.spot is not None and (state.phase is Phase.MARKER or player.seat != state.turn.seat):
            figures["spots to wait for a turn"] = (wait_for(state, player.spot), -0.35)
        whose, sign = f"{name(player.seat)}'s", 1 if player.seat == side else -0.7
        found |= {f"{whose} {what}": Measure(value, sign * worth) for what, (value, worth) in figures.items()}
        hacking = player.seat == state.turn.seat and state.phase in (Phase.KEYS, Phase.PROTECT)
        found[f"the info that {name(player.seat)} can expect from a hack under way"] = Measure(
            round(expected_info(state), 1) if hacking else 0, sign
        )
    found["the Admin's protection"] = Measure(state.protection, 0.8 * admins)
    for operation, stack in state.row:
        worth = _STACK_WORTH.get(operation, 0.15)
        found[f"the cards on {operation.title()}"] = Measure(len(stack), worth * admins)
    return found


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
