"""What the game does by itself between one decision and the next."""

from collections.abc import Callable
from functools import partial

from engine.core.events import Event
from engine.core.rules import Step
from engine.core.values import without
from engine.games.z3r0d4y.cards import ADMIN, DISTRICTS, ROW_SIZE
from engine.games.z3r0d4y.rules.initiative import starting, turn_started
from engine.games.z3r0d4y.rules.operations import resolving
from engine.games.z3r0d4y.state import TASKS, News, Operation, Phase, State, Task

_ADMINS = (Phase.CREDENTIALS, Phase.TOKENS, Phase.PROTECT)
"""The phases in which the Admin decides, whoever's turn it is."""


def next_step(state: State) -> Step[State] | State:
    if state.chance_due or state.ended_by:
        return state.replace(mover=None)
    if state.active.score >= state.target_score:
        return Step("wins", _win)
    return _DUE.get(state.phase, _ask)(state)


def moving_on(state: State, event: Event) -> State:
    """Drop what lasts only until the next action."""
    if event.chance:
        return state
    if state.turn.repeats and state.phase is Phase.LANDED and event.verb != "repeat":
        state = state.with_turn(repeats=0)
    if event.actor in state.unread:
        state = state.replace(unread=without(state.unread, event.actor))
    return state.replace(news=()) if state.news else state


def _win(state: State) -> State:
    seat = state.turn.seat
    return state.replace(winners=(seat,), ended_by="progress" if seat == ADMIN else "info")


def _ask(state: State) -> State:
    return state.replace(mover=ADMIN if state.phase in _ADMINS else state.turn.seat)


def _operating(state: State) -> Step[State] | State:
    return _ask(state) if state.turn.actions_left else Step("spent")


def _working(state: State) -> Step[State] | State:
    return _ask(state) if state.task.left else Step("finished", lambda state: state.replace(task=Task()))


def _advancing(state: State) -> Step[State]:
    ahead = [(p.spot, p.seat) for p in state.players if p.spot is not None and p.spot > state.marker]
    return Step("reaches_player", partial(turn_started, seat=min(ahead)[1])) if ahead else Step("round_ends")


def last_round(state: State) -> bool:
    return state.round == state.setup.components.round_limit


def denied(state: State) -> bool:
    """Whether a Deny has taken a token off the city."""
    return any(cell is None for _, cell in state.tokens)


def count_scores(state: State) -> State:
    best = max(player.score for player in state.players)
    leaders = tuple(player.seat for player in state.players if player.score == best)
    return state.replace(winners=(ADMIN,) if ADMIN in leaders else leaders, ended_by="rounds")


def next_round(state: State) -> State:
    state = _with_pawns_restored(_refilled(state)).replace(round=state.round + 1, marker=-1)
    return state.telling(News("round", amount=state.round))


def _with_pawns_restored(state: State) -> State:
    standing = [hacker.cell for hacker in state.hackers]
    return state.replace(
        pawns=tuple(
            max(had, DISTRICTS[district].pawns - standing.count(cell))
            for cell, district, had in zip(state.layout.cells, state.districts, state.pawns, strict=True)
        )
    )


def _refilled(state: State) -> State:
    gaps = ROW_SIZE - len(state.row)
    row = state.row + tuple(map(Operation, state.deck[:gaps]))
    return state.replace(row=row, deck=state.deck[gaps:], unseen=max(0, state.unseen - gaps))


_DUE: dict[Phase, Callable[[State], Step[State] | State]] = {
    Phase.MARKER: _advancing,
    Phase.START: starting,
    Phase.OPERATE: _operating,
    Phase.RESOLVE: resolving,
    **dict.fromkeys(TASKS, _working),
}
