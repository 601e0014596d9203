"""When the curtain falls."""

from collections import Counter
from random import Random

import pytest

from engine.core.game import ONLOOKER
from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.phases import EVENT_VERBS
from engine.live.game import LiveGame
from engine.live.shared_screen import SharedScreen
from engine.live.worker import SameProcess
from tests.engine.live.tables import act, dealt


@pytest.mark.parametrize("players", [2, 3])
def test_a_turn_takes_one_curtain_though_every_hand_holds_an_event(players):
    for seed in range(4):
        match, rng, curtains, asked = dealt(True, players), Random(seed), Counter(), 0
        shared = SharedScreen(LiveGame(match, SameProcess()))
        while state := match.to_move and match.state:
            if shared.curtained_for:
                curtains[state.turn.number] += 1
                shared.lift_curtain()
            assert shared.viewer in (state.turn.seat, ONLOOKER)
            asked += "pass" in match.legal()
            spared = (*EVENT_VERBS, *EVENT_CARDS, "mute", "give")
            act(
                shared.live,
                rng.choice([line for line in match.legal() if set(line.split()).isdisjoint(spared)]),
            )
        assert curtains == Counter(range(1, match.state.turn.number + 1))
        assert asked > 2 * players * (len(curtains) - 1) > 0
