"""Shares of wins, and their intervals."""

from math import comb

import pytest

from engine.live.shares import share, share_by_deal


def paired(swept, split, lost):
    deals = [(True, True)] * swept + [(True, False)] * split + [(False, False)] * lost
    return share_by_deal((number, won) for number, deal in enumerate(deals) for won in deal)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)]
)
def test_separate_games_get_wilsons_interval(wins, games, low, high):
    found = share([True] * wins + [False] * (games - wins))
    assert found == pytest.approx((wins, games, low, high), abs=1e-4)


def test_a_game_that_is_repeated_adds_nothing():
    assert paired(30, 0, 20)[2:] == pytest.approx(share([True] * 30 + [False] * 20)[2:])


def test_luck_that_cancels_out_narrows_the_interval():
    assert str(paired(0, 50, 0)) == "50 of 100, 50% (46% to 54%)"
    assert str(share([True, False] * 50)) == "50 of 100, 50% (40% to 60%)"


@pytest.mark.parametrize(("sweep", "loss"), [(0.25, 0.25), (0.1, 0.02), (0.6, 0.3), (0.8, 0.01), (0, 0.988)])
def test_the_paired_interval_holds_the_truth_about_as_often_as_it_says(sweep, loss):
    deals, even, covered = 30, 1 - sweep - loss, 0
    for swept in range(deals + 1):
        for lost in range(deals - swept + 1):
            split = deals - swept - lost
            chance = comb(deals, swept) * comb(deals - swept, lost) * sweep**swept * loss**lost * even**split
            found = paired(swept, split, lost)
            covered += chance * (found.low <= sweep + even / 2 <= found.high)
    assert 0.93 < covered < 0.999


def test_no_games_say_nothing():
    assert (share([]), str(share([]))) == ((0, 0, 0, 1), "0 of 0")
