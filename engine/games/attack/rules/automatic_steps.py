"""What the game does by itself: passing the turn on, and ending."""

from collections.abc import Callable

from engine.core.rules import Step
from engine.games.attack.state import ACTIONS_PER_TURN, STALL_TURNS, State, Turn


def next_step(state: State) -> Step[State] | State:
    return state if state.turn.actions_left or state.ended_by else _TURN_ENDS


def _pass_turn(state: State) -> State:
    ended = state.turn
    turn = Turn(
        ACTIONS_PER_TURN,
        quiet_before=ended.quiet_before + 1 if ended.quiet else 0,
        guarded=tuple(sorted(ended.stolen)) if len(ended.stolen) == ACTIONS_PER_TURN else (),
    )
    return state.replace(active=state.waiting, waiting=state.active, turn=turn)


_TURN_ENDS = Step("turn_ends", _pass_turn)


def out_of_tiles(state: State) -> bool:
    """Of the player whose turn has just ended."""
    return not state.deck and not state.waiting.pool


def stalled(state: State) -> bool:
    return state.turn.quiet_before >= STALL_TURNS


def ending_by(how: str) -> Callable[[State], State]:
    return lambda state: state.replace(turn=Turn(0, state.turn.quiet_before), ended_by=how)
