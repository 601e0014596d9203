"""When the curtain falls."""

from collections import Counter
from random import Random

import pytest

from engine import new_match
from engine.core.game import ONLOOKER
from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.phases import EVENT_VERBS
from engine.games.z3r0d4y.events import Stack
from engine.live.game import LiveGame
from engine.live.selfplay import play_out
from engine.live.shared_screen import SharedScreen
from engine.live.worker import SameProcess
from tests.engine.live.tables import act, dealt, live_game


@pytest.mark.parametrize("players", [2, 3])
def test_a_turn_takes_one_curtain_though_every_hand_holds_an_event(players):
    for seed in range(4):
        match, rng, curtains, asked = dealt(True, players), Random(seed), Counter(), 0
        shared = SharedScreen(LiveGame(match, SameProcess()), match.players)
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


def z3r0d4y(people, seed):
    """At each decision of a game among people who play as the easy computer does."""
    options = {"seats": str(people)}
    live = LiveGame(new_match("z3r0d4y", options, seed=seed), None)
    shared = SharedScreen(live, live.match.players)
    for position in play_out("z3r0d4y", options, ["easy"] * people, seed).history.current.line()[1:]:
        yield shared, live.match.state
        act(live, position.action.line)


@pytest.mark.parametrize("people", [2, 3, 4])
def test_z3r0d4y_takes_few_curtains_and_shows_no_secret_without_one(people):
    rounds, games = [], 6
    for seed in range(games):
        for shared, state in z3r0d4y(people, seed):
            game = shared.live.match.game
            if shared.curtained_for:
                assert shared.viewer == ONLOOKER
                rounds.append(state.round)
                shared.lift_curtain()
            if shared.private:
                assert shared.private == (state.mover,)
            elif shared.viewer != ONLOOKER:
                assert (people, shared.viewer, shared.watched) == (2, "hacker1", True)
                assert not any(note.kind == "victor" for note in state.notes)
            else:
                masked = {game.view_event(action, ONLOOKER) for action in game.legal(state)}
                assert set(game.legal(game.view(state, ONLOOKER))) == masked
    assert games <= rounds.count(1) <= 3 * games
    assert len(rounds) <= {2: 6, 3: 14, 4: 16}[people] * games


def test_a_card_that_is_stacked_face_down_is_any_of_the_pile():
    shared, state = next(each for each in z3r0d4y(2, 0) if each[1].phase == "operate")
    assert {shared.turned_up(Stack("admin", "?", "invest")).card for _ in range(300)} == set(state.pile)


@pytest.mark.parametrize("name", ["attack", "co-op", "z3r0d4y"])
def test_in_every_game_a_private_view_is_known_as_one_and_can_be_put_away(name):
    live = LiveGame(dealt(True), None) if name == "co-op" else live_game(name)
    shared, mover = SharedScreen(live, live.match.players), live.match.to_move
    shared.lift_curtain()
    assert (shared.private, shared.all_clear) == ((mover,), False)
    shared.drop_curtain()
    assert (shared.private, shared.all_clear, shared.curtained_for) == ((), True, mover)


def test_only_the_seats_that_it_speaks_for_are_present():
    live = LiveGame(dealt(True, 3), None)
    mover = live.match.to_move
    others = [seat for seat in live.match.players if seat != mover]
    alone, waiting = SharedScreen(live, [mover]), SharedScreen(live, others)
    assert (alone.viewer, alone.curtained_for, alone.private, alone.waiting_for) == (mover, None, (), None)
    assert (waiting.viewer, waiting.curtained_for, waiting.can_invite(mover)) == (ONLOOKER, None, False)
    assert waiting.waiting_for == f"it is for {live.match.name(mover)} to decide"


def test_one_person_in_two_seats_has_what_either_knows():
    *_, (shared, state) = z3r0d4y(3, 0)
    game = shared.live.match.game
    admin, one, other = (game.view(state, seat) for seat in state.seats)
    assert game.pooled(one, admin, "admin") == game.pooled(admin, one, "hacker1")
    both = game.pooled(one, other, "hacker2")
    assert "?" in both.credentials
    hacks = [[note.cards for note in each.notes if note.kind == "hack"] for each in (one, both, state)]
    assert hacks[0] != hacks[1] == hacks[2]
