"""Five cases that were worked out apart from this engine."""

import pytest

from engine import new_match
from engine.games.coop.rules.setup import pile_sizes
from tests.engine.games.coop.setups import GAME, after, cubes, shuffled, table, with_supply

CHAIN = {"cubes": "algiers=3 cairo=3 istanbul=3 baghdad=2", "top": "algiers"}


def ones(places):
    return dict.fromkeys(places.split(), 1)


def threes(places):
    return dict.fromkeys(places.split(), 3)


def test_a_chain_of_four_outbreaks():
    before = table(**CHAIN)
    state = after(before, "end")
    spill = ones("karachi khartoum madrid milan moscow paris st-petersburg tehran")
    assert cubes(state, "black") == threes("algiers cairo istanbul baghdad") | {"riyadh": 2} | spill
    assert (state.outbreaks, before.supply[2] - state.supply[2]) == (4, 11)


@pytest.mark.parametrize(
    ("supply", "outbreaks", "ending"), [(11, 3, None), (10, 3, "cubes"), (11, 4, "outbreaks")]
)
def test_the_chain_at_the_edge_of_each_loss(supply, outbreaks, ending):
    assert after(with_supply(table(**CHAIN, outbreaks=outbreaks), "black", supply), "end").ended_by == ending


@pytest.mark.parametrize(
    ("place", "outbreaks", "baghdad", "spill"),
    [("khartoum", 2, 3, "madrid milan moscow paris st-petersburg"), ("baghdad", 1, 2, "madrid paris")],
)
def test_the_shield(place, outbreaks, baghdad, spill):
    state = after(table(f"network-specialist@{place}", **CHAIN), "end")
    assert cubes(state, "black") == threes("algiers cairo istanbul") | {"baghdad": baghdad} | ones(spill)
    assert state.outbreaks == outbreaks


def double_discovery(*team):
    deck, turned = "discovery discovery osaka seoul", "london essen milan"
    return table(*team, cubes="tokyo=1", deck=deck, bottom="santiago tokyo", turned=turned, discoveries=1)


def test_a_double_discovery():
    state = after(double_discovery(), "end")
    assert (state.rate, state.outbreaks) == (2, 1)
    assert cubes(state, "red") == {"tokyo": 3} | ones("osaka san-francisco seoul shanghai")
    state = shuffled(state)
    assert (state.rate, cubes(state, "yellow"), state.infection_discards) == (
        3,
        {"santiago": 3},
        ("santiago",),
    )
    state = shuffled(state)
    assert (state.outbreaks, cubes(state, "yellow")) == (2, {"santiago": 3, "lima": 1})
    assert state.infection_discards == ("santiago", "london", "essen")


def test_hardening_in_the_second_discovery():
    state = shuffled(after(double_discovery("", "harden-data-center"), "end", "pass", "pass"))
    state = after(state, "harden santiago")
    assert (state.outbreaks, cubes(state, "yellow")) == (1, {"santiago": 3})
    assert state.infection_discards == ("london", "essen", "milan")


def patched_beside_the_sysadmin(more="", **changes):
    team = "software-developer@ chicago essen london madrid vpn", "sysadmin@paris"
    return after(table(*team, cubes=f"paris=2 {more}", **changes), "patch chicago essen london madrid")


def test_the_sysadmin_eradicates_on_another_players_patch():
    assert GAME.describe(patched_beside_the_sysadmin())["patches"]["blue"] == "eradicated"


def test_the_sysadmin_eradicates_by_vpn():
    state = after(patched_beside_the_sysadmin("essen=1", top="paris essen"), "end", "mute")
    assert (GAME.describe(state)["patches"]["blue"], cubes(state, "blue")) == ("patched", {"essen": 2})
    assert after(state, "p1: vpn essen for p2").is_eradicated("blue")


@pytest.mark.parametrize(
    ("seats", "difficulty", "piles", "last_turn"),
    [("2", "introductory", [13, 12, 12, 12], 25), ("3", "heroic", [9, 9, 8, 8, 8, 8], 26)],
)
def test_the_clock(seats, difficulty, piles, last_turn):
    dealt = new_match("co-op", {"seats": seats, "difficulty": difficulty}, seed=1).state
    assert (pile_sizes(dealt), len(dealt.deck), dealt.turns_left) == (piles, sum(piles), last_turn)
    # With plain cards, and hands and the board wiped each turn, only the clock can end the game.
    state = table(*[""] * int(seats), deck="osaka " * len(dealt.deck))
    for turn in range(1, last_turn + 1):
        assert (state.turn.number, state.phase) == (turn, "actions")
        fresh = table(*[""] * int(seats))
        state = after(fresh.replace(deck=state.deck, turn=state.turn, mover=state.mover), "end")
    assert (state.ended_by, state.turn.number) == ("time", last_turn)
