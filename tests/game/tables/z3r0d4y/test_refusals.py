"""A piece that is of no use says why, and does not merely repeat its tooltip."""

import pytest

from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.state import Phase
from tests.game.games import cut, each_verb, first_position

GAME = "z3r0d4y"


def sit(user, name, depth):
    user.app.start(cut(name, depth, GAME))
    user.frame(30)
    user.click(*{"unveil"} & user.controls.keys())


@pytest.mark.parametrize(
    ("phase", "piece", "words"),
    [
        (Phase.LEAVE, "operation:", "You have no actions left: it is time to move on the track."),
        (Phase.TOKENS, "spot:", "That cannot be used now: it is time to place the operation tokens."),
    ],
)
def test_a_piece_out_of_its_time_says_what_is_due(user, phase, piece, words):
    name = each_verb(GAME)[0][1]
    sit(user, name, first_position(name, GAME, lambda state: (state.phase, state.mover) == (phase, ADMIN)))
    user.click(next(key for key in user.controls if key.startswith(piece)))
    assert user.app.notice == words
