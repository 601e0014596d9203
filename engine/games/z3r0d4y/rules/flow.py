"""What the game does by itself between one decision and the next."""

from collections.abc import Callable

from engine.games.z3r0d4y.cards import ADMIN, DISTRICTS, ROW_SIZE
from engine.games.z3r0d4y.phases import TASKS, Phase
from engine.games.z3r0d4y.rules.initiative import starting, turn_started
from engine.games.z3r0d4y.rules.operations import resolving
from engine.games.z3r0d4y.state import News, Operation, State, Task

_ADMINS = (Phase.CREDENTIALS, Phase.TOKENS, Phase.PROTECT)
"""The phases in which the Admin decides, whoever's turn it is."""


def proceed(state: State, until: Phase = Phase.OVER) -> State:
    """Run on until somebody must decide, chance is due or that phase is reached."""
    state = state._replace(mover=None)
    while not (state.mover or state.chance_due or state.ended_by or state.phase is until):
        if state.active.score >= state.target_score:
            how = "progress" if state.turn.seat == ADMIN else "info"
            return state.fire("wins")._replace(winners=(state.turn.seat,), ended_by=how)
        state = _STEPS.get(state.phase, _ask)(state)
    return state


def _ask(state: State) -> State:
    return state._replace(mover=ADMIN if state.phase in _ADMINS else state.turn.seat)


def _operating(state: State) -> State:
    return _ask(state) if state.turn.actions_left else state.fire("spent")


def _working(state: State) -> State:
    return _ask(state) if state.task.left else state._replace(task=Task()).fire("finished")


def _advancing(state: State) -> State:
    ahead = [(p.spot, p.seat) for p in state.players if p.spot is not None and p.spot > state.marker]
    if ahead:
        return turn_started(state, min(ahead)[1]).fire("reaches_player")
    if state.round == state.setup.components.round_limit:
        best = max(player.score for player in state.players)
        leaders = tuple(player.seat for player in state.players if player.score == best)
        state = state._replace(winners=(ADMIN,) if ADMIN in leaders else leaders, ended_by="rounds")
        return state.fire("round_ends", last_round=True)
    state = round_ended(state)
    denied = any(cell is None for _, cell in state.tokens)
    return state.telling(News("round", amount=state.round)).fire("round_ends", denied=denied)


def round_ended(state: State) -> State:
    return _with_pawns_restored(_refilled(state))._replace(round=state.round + 1, marker=-1)


def _with_pawns_restored(state: State) -> State:
    standing = [hacker.cell for hacker in state.hackers]
    return state._replace(
        pawns=tuple(
            max(had, DISTRICTS[district].pawns - standing.count(cell))
            for cell, district, had in zip(state.layout.cells, state.districts, state.pawns, strict=True)
        )
    )


def _refilled(state: State) -> State:
    gaps = ROW_SIZE - len(state.row)
    row = state.row + tuple(map(Operation, state.deck[:gaps]))
    return state._replace(row=row, deck=state.deck[gaps:], unseen=max(0, state.unseen - gaps))


_STEPS: dict[Phase, Callable[[State], State]] = {
    Phase.MARKER: _advancing,
    Phase.START: starting,
    Phase.OPERATE: _operating,
    Phase.RESOLVE: resolving,
    **dict.fromkeys(TASKS, _working),
}
