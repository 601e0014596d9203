"""What the table tells a player: what to do next, and what to think twice about."""

from engine.core.events import Event
from engine.core.words import counted
from engine.games.coop.cards import HELP_DESK, HIDDEN
from engine.games.coop.events import End, Mute, Pass
from engine.games.coop.state import CARDS_PER_DRAW, HAND_LIMIT, Phase, State
from game.tables.coop.action_words import account
from game.tables.table import Caution
from game.tables.view import TableView


def prompt(view: TableView[State], *, invite: bool, by_touch: bool = False) -> str:
    state = view.state
    if state.mover is None or view.forfeit:
        return "The game is over."
    name, turn = view.names[state.mover], state.turn
    own = by_touch and view.seat == state.mover
    who, has = ("You", "have") if own else (name, "has")
    if state.search.seat and invite:
        how = (
            "Tap the cards in their new order"
            if by_touch
            else "Drag the cards into order, or press them one by one"
        )
        return f"{how}. The first is turned first."
    if state.search.seat:
        return f"{name} is putting the top six Infection cards in order."
    if state.phase is Phase.SETUP:
        return ("Choose" if own else f"{name} chooses") + " a role. Each bends one rule."
    if state.phase is Phase.ACTIONS:
        pawns = ", or a pawn to move" * (state.member(state.mover).role == HELP_DESK)
        left = counted(turn.actions_left, "action")
        return f"{who} {has} {left} left." + f" Pick where to go{pawns}." * invite
    if state.phase is Phase.DISCARD:
        due = ": pick one to discard, or play an Event" if invite else ", and must discard or play an Event"
        return f"{who} {has} more than {HAND_LIMIT} cards{due}."
    if turn.intensify_due:
        return f"{who} may play Harden Data Center before the Infection discards go back on top."
    coming = {Phase.DRAW: "the draw", Phase.DISCOVERY: "the second Discovery"}.get(
        state.phase, f"Infection card {turn.turned + 1} of {state.rate}"
    )
    face_down = invite and HIDDEN in state.member(state.mover).hand
    return f"{who} may play an Event before {coming}." + " To play one, press Look." * face_down


def before_the_draw(view: TableView[State], *, elsewhere: bool) -> str:
    name, who = view.names[view.state.turn.seat], "they" if elsewhere else "you"
    return f"{name} has no actions left. Nothing is drawn until {who} go on."


def last_deed(view: TableView[State]) -> str:
    for action, before, _ in view.recent():
        if not isinstance(action, Pass | Mute):
            return f"{view.names[action.actor]} {account(action, before, view.names)}."
    return ""


def caution(state: State, event: Event) -> Caution | None:
    if isinstance(event, End) and len(state.deck) < CARDS_PER_DRAW:
        return Caution(
            "End the last turn?", "There are no two cards to draw, so the team loses.", "End the game"
        )
    if isinstance(event, End):
        left = counted(state.turn.actions_left, "action")
        return Caution("End the turn?", f"You have {left} left.", "End it")
    return None
