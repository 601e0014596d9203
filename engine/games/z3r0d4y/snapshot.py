"""The values that a log's digests cover, as docs/z3r0d4y-format.md fixes them. Saves depend on every byte."""

from engine.games.z3r0d4y.state import State


def snapshot(state: State) -> tuple[object, ...]:
    """It names each value, so that the classes are free to change."""
    turn, task, hack = state.turn, state.task, state.hack
    return (
        (str(state.phase), state.mover, state.chance_due, state.round, state.marker, state.ended_by),
        [
            (p.credits, p.proxies, p.score, p.spot, p.cell, p.installed, p.personal, p.boon)
            for p in state.players
        ],
        (turn.number, turn.seat, turn.unfired, turn.boon, turn.tile_due, turn.actions_left),
        (turn.used, turn.exchanged, turn.remote_used, turn.repeats),
        (state.districts, state.pawns, state.tokens, state.track, state.viruses),
        (state.credentials, state.pile, state.draft, state.protection),
        ([(each.name, each.stack) for each in state.row], state.deck, state.unseen),
        (task.operation, task.left, task.stack, task.peekers, task.lifted),
        (hack.target, hack.keys, hack.spare, hack.repeat),
        [note.cards for note in state.notes[-1:]],
    )
