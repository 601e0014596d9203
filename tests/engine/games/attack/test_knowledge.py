"""Where a fork puts the tiles that its player has not seen."""

from collections import Counter

from engine import new_match
from engine.games.attack.view import unseen_tiles


def test_a_returned_tile_is_anywhere_in_the_deck_and_never_in_the_other_hand():
    match = new_match("attack", {"first": "red"}, seed=1)
    match.play(opening := match.legal()[0])
    returned = int(opening.split()[-1])
    forks = [match.fork("red", seed=seed).state for seed in range(2000)]
    assert not any(returned in state.side("blue").pool for state in forks)
    depths = Counter(state.deck.index(returned) for state in forks)
    assert len(depths) == len(match.state.deck)
    assert max(depths.values()) < 2 * min(depths.values())


def test_each_unseen_tile_is_as_likely_to_be_drawn_next():
    match = new_match("attack", seed=1)
    for _ in range(2):
        match.play(match.legal()[0])
    tops = Counter(match.fork("red", seed=seed).state.deck[0] for seed in range(2000))
    assert sorted(tops) == unseen_tiles(match.state)
    assert max(tops.values()) < 2 * min(tops.values())
