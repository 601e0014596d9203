"""The values that a log's digests cover, as docs/formats.md fixes them. Saves depend on every byte."""

from engine.games.attack.state import State


def snapshot(state: State) -> tuple[object, ...]:
    """It names each value, so that the classes are free to change."""
    active, waiting, turn = state.active, state.waiting, state.turn
    return (
        str(state.phase),
        state.board.cells,
        (active.player, str(active.phase), active.token, active.exploit, active.pool),
        (waiting.player, str(waiting.phase), waiting.token, waiting.exploit, waiting.pool),
        (turn.actions_left, turn.quiet_before, turn.quiet, turn.guarded, turn.stolen),
        state.deck,
        state.discarded,
        state.pool_limit,
        state.chance_due is not None,
        state.ended_by,
    )
