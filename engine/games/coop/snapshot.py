"""The values that a log's digests cover, as docs/co-op-format.md fixes them. Saves depend on every byte."""

from engine.games.coop.state import State


def snapshot(state: State) -> tuple[object, ...]:
    """It names each value, so that the classes are free to change."""
    turn, search = state.turn, state.search
    return (
        (str(state.phase), state.mover, state.chance_due, state.ended_by),
        [(member.role, member.place, member.hand) for member in state.team],
        (turn.number, turn.seat, turn.actions_left, turn.hopped, turn.drawn),
        (turn.discoveries_due, turn.intensify_due, turn.turned, turn.passed, turn.muted),
        (state.cubes, state.patched, state.hosts, state.outbreaks, state.discoveries),
        (state.deck, state.discards, state.stored, state.used_up),
        (state.infection_deck, state.infection_discards, state.hardened),
        (state.holiday, search.seat, search.left),
    )
