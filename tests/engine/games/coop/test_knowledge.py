"""Where a fork puts the cards that its player has not seen."""

from collections import Counter
from itertools import accumulate, pairwise
from random import Random
from statistics import fmean

import pytest

from engine import new_match
from engine.games.coop.cards import DISCOVERY, EVENT_CARDS
from engine.games.coop.game import GAME
from engine.games.coop.phases import WINDOWS
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.rules.setup import pile_sizes
from engine.games.coop.world import PLACES, SERVERS

PRIVATE = {"seats": 3, "difficulty": "standard", "roles": "sysadmin,software-developer,project-manager"}


def played(seed, roles):
    """At each position of a game in which every kind of action is as likely."""
    match, rng = new_match("co-op", PRIVATE | {"roles": roles}, seed=seed), Random(seed)
    while legal := match.legal():
        yield match
        verb = rng.choice(sorted({action.split()[0] for action in legal}))
        match.play(rng.choice([action for action in legal if action.split()[0] == verb]))


@pytest.mark.parametrize("roles", ["chosen", "security-researcher"])
def test_a_fork_keeps_to_what_is_known_and_the_truth_is_never_ruled_out(roles):
    met = set()
    for match in (each for seed in range(8) for each in played(seed, roles)):
        real = match.state
        for player in match.players:
            fork = match.fork(player, seed=0)
            state, known = fork.state, fork.redeal.knowledge
            assert GAME.view(state, player) == GAME.view(real, player)
            assert sorted(state.infection_deck) == sorted(real.infection_deck)
            assert player_cards(state) == player_cards(real)
            for places, within, _ in state.clues:
                assert {*places} <= {*state.infection_deck[:within]}
            for pile, real_pile in zip(piles(state), piles(real), strict=True):
                assert pile.count(DISCOVERY) == real_pile.count(DISCOVERY)
            if real.search.seat:
                met.add("search")
                assert state.search.left == state.infection_deck[6 - len(real.search.left) : 6]
            elif real.phase in WINDOWS:
                met.add("window")
                assert playable_events(state, real.mover)
            for seat, (slots, needs) in known.hands.items():
                hidden = {*real.member(seat).hand} - {*known.seen.member(seat).hand}
                assert all(hidden & need for need in needs)
                assert all(len(hidden & slot.could_be) > at for at, slot in enumerate(slots))
    assert met == {"search", "window"}


def player_cards(state):
    return sorted([*state.deck, *(card for member in state.team for card in member.hand)])


def piles(state):
    """From the bottom."""
    return [state.deck[::-1][a:b] for a, b in pairwise(accumulate(pile_sizes(state)[::-1], initial=0))]


def best(state, seat):
    return max(SERVERS.get(card, 0) for card in state.member(seat).hand)


def test_opening_hands_come_as_often_as_the_real_deal_gives_them():
    match = new_match("co-op", PRIVATE, seed=2)
    first = match.to_move
    me, third = (seat for seat in match.players if seat != first)
    mine, rng = match.state.member(me).hand, Random(0)
    rest, real = [card for card in (*PLACES, *EVENT_CARDS) if card not in mine], []
    while len(real) < 1500:
        cards = rng.sample(rest, 6)
        state = match.state.with_member(first, hand=cards[:3]).with_member(third, hand=cards[3:])
        if best(state, first) > max(best(state, me), best(state, third)):
            real.append(state)
    forks = [match.fork(me, seed=seed).state for seed in range(1500)]
    assert all(best(state, first) >= max(best(state, me), best(state, third)) for state in forks)
    for seat in (first, third):
        ours, theirs = (fmean(best(state, seat) for state in states) for states in (forks, real))
        assert ours == pytest.approx(theirs, rel=0.04)
    assert len(Counter(state.deck.index(DISCOVERY) for state in forks)) == pile_sizes(match.state)[0]


def test_whoever_was_not_asked_holds_no_event():
    matches = (new_match("co-op", PRIVATE, seed=seed) for seed in range(50))
    for match in matches:
        match.play("end")
        if match.state.turn.number == 2:
            break
    assert match.state.turn.number == 2
    for seed in range(50):
        team = match.fork("p1", seed=seed).state.team
        assert {card for member in team for card in member.hand}.isdisjoint(EVENT_CARDS)
