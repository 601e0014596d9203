"""What a plan expects between one of its turns and the next: an Admin who hurries, and idle Hackers."""

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai.evaluation import Judge
from engine.games.z3r0d4y.cards import ADMIN, OPERATIONS
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.automatic_steps import next_round
from engine.games.z3r0d4y.rules.initiative import empty_spots, turn_started, wait_for
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.state import Phase, State, Task


def settled(state: State) -> State:
    """As the rules go on, but with no peeks, any credentials, and no further than the end of the turn."""
    if state.task.peekers:
        state = state.replace(task=state.task.replace(peekers=()))
    state = GAME.run_on(state.replace(mover=None), until=lambda state: state.phase is Phase.MARKER)
    return GAME.run_on(state.replace(task=Task())) if state.phase is Phase.SCRAMBLE else state


def at_turn_of(state: State, seat: str) -> State:
    if (state.player(seat).spot or 0) <= state.marker:
        state = next_round(state.replace(deck=()))
    return settled(GAME.fire(turn_started(state, seat), "reaches_player"))


def after_admin(state: State, judge: Judge) -> State:
    """When the Admin has had the turns that come before the judge's next."""
    spots = tuple(player.spot for player in state.players)
    key = state.admin, spots, state.row, state.track, state.marker, state.round
    if key not in judge.forecasts:
        judge.forecasts[key] = _admins_turns(state, judge)
    later = judge.forecasts[key]
    # Those turns touch nothing of the Hackers', so the forecast of one plan serves the others.
    state = next_round(state.replace(deck=())) if later.round > state.round else state
    return later.replace(
        players=(later.admin, *state.hackers), pawns=state.pawns, tokens=state.tokens, notes=state.notes
    )


def _admins_turns(state: State, judge: Judge) -> State:
    spot = state.player(judge.seat).spot or 0
    while not state.ended_by and wait_for(state, state.admin.spot or 0) < wait_for(state, spot):
        state = at_turn_of(state, ADMIN)
        while state.mover:
            action = _hurry(state, judge)
            state = settled(GAME.take(state, action))
    return state


def _hurry(state: State, judge: Judge) -> Event:
    if state.phase is Phase.POINTER:
        return max(GAME.legal(state), key=lambda swap: judge.tile_value(state, getattr(swap, "spot", 0)))
    if state.phase is Phase.OPERATE:
        cards, limit = len(state.stack_on("progress")), len(state.setup.components.tables["progress"])
        n = n_for(state, "progress", cards)
        ripe = n and (cards == limit or not state.pile or state.admin.score + n >= state.target_score)
        poor = state.admin.credits < OPERATIONS["progress"].cost
        if ripe and not poor:
            return events.Resolve(ADMIN, "progress")
        name = "invest" if poor and (ripe or cards >= limit - 2) else "progress"
        if name == "invest" and n_for(state, name, len(state.stack_on(name))):
            return events.Resolve(ADMIN, name)
        if state.pile:
            return events.Stack(ADMIN, state.pile[0], name)
    return events.Move(ADMIN, max(empty_spots(state), key=lambda spot: judge.spot_value(state, spot)))
