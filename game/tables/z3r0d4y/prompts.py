"""What the table tells a player: what to do next, and what to think twice about."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.game import EVERYTHING
from engine.core.words import counted, listed, sentence
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CREDENTIALS, HIDDEN
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hacks import key_range, matches
from engine.games.z3r0d4y.rules.initiative import can_pay_later
from engine.games.z3r0d4y.rules.refusals import DUE
from engine.games.z3r0d4y.state import UP_TO_N, Phase, State
from game.tables.table import Caution
from game.tables.view import TableView

_AFTER_LANDING = {
    "use": "use the tile",
    "hack": "hack",
    "remote": "hack",
    "repeat": "hack",
    "install": "install",
    "deny": "deny",
}


def prompt(view: TableView[State], *, by_touch: bool = False) -> str:
    """A seat's own device speaks to its player. A screen that is shared names them."""
    state = view.state
    if state.mover is None or view.forfeit:
        return "The game is over." if state.ended_by or view.forfeit else ""
    name, phase, target = view.names[state.mover], state.phase, state.hack.target or "credentials"
    own = by_touch and view.seat == state.mover
    who, has, picks = ("You", "have", "Pick") if own else (name, "has", f"{name} picks")
    if phase is Phase.OPERATE:
        actions = counted(state.turn.actions_left, "action")
        card = "face down" if HIDDEN in state.pile else "a card"
        return f"{who} {has} {actions}: stack {card} or resolve. Picking a spot ends the turn."
    if phase is Phase.TRAVEL and own:
        return (
            "Jump to a tile, or jack out."
            if state.active.cell
            else "Pick a tile to jack in for 2 credits, or rest."
        )
    if phase is Phase.TRAVEL:
        choices = "jumps to a tile, or jacks out" if state.active.cell else "jacks in for 2 credits, or rests"
        return f"{name} {choices}."
    if phase is Phase.LANDED:
        # These choices are public, so they are told to every seat, not only to the mover.
        verbs = {action.verb for action in GAME.legal(state)}
        left = dict.fromkeys(words for verb, words in _AFTER_LANDING.items() if verb in verbs)
        may = f"{who} may {listed(left)}." if left else f"{who} {has} nothing more to do here."
        return f"{may} Picking a spot ends the turn."
    if phase is Phase.LEAVE:
        return f"{picks} the spot of {'your' if own else 'their'} next turn."
    if phase is Phase.KEYS:
        least, most = key_range(state)
        wanted = counted(least, "key") if least == most else f"{least} to {most} keys"
        return f"{picks} {wanted} to try on the {target}: {len(state.draft)} picked so far."
    if phase is Phase.PROTECT and view.seat in (ADMIN, EVERYTHING):
        hacker, found = view.names[state.turn.seat], matches(state)
        return f"{found} of {hacker}'s keys match the {target}. Pay that, or protect."
    if phase in (Phase.CREDENTIALS, Phase.SCRAMBLE):
        again = f" ({counted(state.task.left, 'swap')} to go)" * (state.task.left > 1)
        return f"{picks} {CREDENTIALS} secret credentials{again}: {len(state.draft)} picked so far."
    due = DUE[phase] + f": up to {state.task.left} more" * (phase in UP_TO_N)
    return sentence(due) if own else f"{name} is to {due}."


def caution(state: State, legal: Sequence[Event], event: Event) -> Caution | None:
    if not isinstance(event, events.Move):
        return None
    moved = GAME.take(state, event).player(event.actor)
    effect, credits = state.face(event.spot)
    if effect == "pay" and not can_pay_later(moved, credits):
        words = f"It costs {counted(credits, 'credit')}. If you cannot pay then, you lose that turn."
        return Caution("Move where you cannot pay?", words, "Move there")
    if state.phase is Phase.OPERATE and any(action.verb != "move" for action in legal):
        return Caution(
            "End the turn?", f"You have {counted(state.turn.actions_left, 'action')} left.", "End it"
        )
    if events.Use(event.actor) in legal:
        return Caution("End the turn?", "You have not used this tile's action, which is free.", "End it")
    return None
