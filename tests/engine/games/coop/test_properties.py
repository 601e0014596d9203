"""What holds in every position of seeded games, at each player count and difficulty."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.state import DIFFICULTIES
from engine.games.coop.view import within_reach
from engine.games.coop.world import COLOURS, PLACES
from engine.live.selfplay import play_out
from tests.engine.games.coop.setups import GAME, cubes
from tests.engine.games.playing import advice_in

pytestmark = pytest.mark.parametrize(("seats", "difficulty"), list(product((2, 3, 4), DIFFICULTIES)))


@cache
def games(seats, difficulty):
    options, levels = {"seats": str(seats), "difficulty": difficulty}, ["random"] * 8 + ["easy"] * 2
    matches = [play_out("co-op", options, [level] * seats, seed) for seed, level in enumerate(levels)]
    return [[position.state for position in match.history.current.line()] for match in matches]


def positions(seats, difficulty):
    return [state for game in games(seats, difficulty) for state in game]


def test_every_cube_and_card_is_accounted_for(seats, difficulty):
    for state in positions(seats, difficulty):
        for colour, supply in zip(COLOURS, state.supply, strict=True):
            assert sum(cubes(state, colour).values()) == 24 - supply <= 24
        held = [card for member in state.team for card in member.hand] + [state.stored] * bool(state.stored)
        resolved = ["discovery"] * (state.discoveries + state.turn.discoveries_due)
        cards = Counter([*held, *state.deck, *state.discards, *state.used_up, *resolved])
        assert cards == Counter([*PLACES, *EVENT_CARDS, *["discovery"] * DIFFICULTIES[difficulty]])
        assert sorted(state.infection_deck + state.infection_discards + state.hardened) == sorted(PLACES)


def test_the_limits_hold(seats, difficulty):
    for state in positions(seats, difficulty):
        assert max(state.cubes) <= 3
        assert len(set(state.hosts)) == len(state.hosts) <= 6
        assert len(state.infection_deck) >= 10
        assert state.phase != "actions" or max(len(member.hand) for member in state.team) <= 7


def test_every_game_ends_by_its_last_turn(seats, difficulty):
    for first, *_, last in games(seats, difficulty):
        assert last.ended_by in GAME.endings
        assert last.turn.number <= first.turns_left


def test_every_clue_is_true(seats, difficulty):
    clues = [(state, clue) for state in positions(seats, difficulty) for clue in state.clues]
    assert clues
    for state, clue in clues:
        assert set(clue.places) <= set(state.infection_deck[: clue.within])


def with_other_secrets(state, player, rng):
    """Both decks shuffled, and the cards that the player cannot see swapped with the deck's."""
    known = {*state.shown, *within_reach(state), *state.member(player).hand}
    known |= {card for seat, card in state.glimpsed if seat == player}
    secret = [] if state.setup.open_hands else [c for m in state.team for c in m.hand if c not in known]
    pool = [card for card in (*secret, *state.deck) if card != "discovery"]
    pool = [card for card in pool if all(card != member.place for member in state.team)]
    swap = dict(zip(pool, rng.sample(pool, len(pool)), strict=True))
    deck = [swap.get(card, card) for card in state.deck]
    return state.replace(
        team=tuple(m.replace(hand=tuple(sorted(swap.get(c, c) for c in m.hand))) for m in state.team),
        deck=tuple(rng.sample(deck, len(deck))),
        infection_deck=tuple(rng.sample(state.infection_deck, len(state.infection_deck))),
    )


def test_no_view_or_hint_changes_with_what_is_hidden(seats, difficulty):
    rng, compared = Random(1), 0
    for state in positions(seats, difficulty)[::23]:
        if state.mover:
            other = with_other_secrets(state, state.mover, rng)
            # A Security Researcher shows their cards to whoever may take one, so those are no secret.
            if within_reach(other) == within_reach(state):
                views = [GAME.view(each, state.mover) for each in (state, other)]
                assert other != state
                assert views[0] == views[1]
                assert len({advice_in(GAME, view, "medium", 1) for view in views}) == 1
                compared += 1
    assert compared > 10
