"""The computer's choice of an opening tile, and of the tile to return."""

from random import Random

from engine.core.events import Event
from engine.games.attack.ai.turn_values import Option, Valuer
from engine.games.attack.ai.whole_turns import result_so_far
from engine.games.attack.game import GAME
from engine.games.attack.state import ACTIONS_PER_TURN, HAND_SIZE, Phase, State, Turn, both_opened
from engine.games.attack.tiles import HIDDEN

_KEPT = HAND_SIZE - 2


def _first_turn(seen: State, action: Event) -> State:
    """The table as play would begin, without an opening tile that is still to come."""
    after = GAME.apply(seen, action)
    active, deck = after.active, len(after.deck)
    if not both_opened(after):
        active, deck = active.replace(pool=(HIDDEN,) * _KEPT), deck + 1
    first, second = (active, after.waiting) if both_opened(after) else (after.waiting, active)
    return after.replace(
        phase=Phase.PLAY,
        active=first,
        waiting=second,
        turn=Turn(ACTIONS_PER_TURN),
        deck=(HIDDEN,) * deck,
        chance_due=None,
    )


def value_openings(seen: State, valuer: Valuer, rng: Random) -> list[tuple[Option, State]]:
    """By the network, the best first. Each comes with the state whose turn it is valued as the end of."""
    found = []
    for action in GAME.legal(seen):
        start = _first_turn(seen, action)
        before = start.replace(active=start.waiting, waiting=start.active)
        valuer.lister.boards[before.board.cells] = before.board
        (option,) = valuer.options(before, {result_so_far(before): (action,)})
        mine = before.active.player == seen.active.player
        found.append((option if mine else option._replace(value=-option.value), before))
    rng.shuffle(found)
    return sorted(found, key=lambda each: -each[0].value)
