"""What holds in every position of seeded games, at each player count, basic and advanced."""

from functools import cache
from itertools import product
from random import Random

import pytest

from engine.games.z3r0d4y.cards import KEYS, OPERATIONS
from engine.games.z3r0d4y.deduction import belief, possible
from engine.live.selfplay import play_out
from tests.engine.games.playing import advice_in
from tests.engine.games.z3r0d4y.setups import GAME

pytestmark = pytest.mark.parametrize(("seats", "rules"), list(product((2, 3, 4), ("basic", "advanced"))))


@cache
def games(seats, rules):
    levels = [["random"] * 4, ["random", "easy", "easy", "random"], ["easy"] * 4, ["medium"] * 4]
    matches = [
        play_out("z3r0d4y", {"seats": str(seats), "rules": rules}, each[:seats], seed)
        for seed, each in enumerate(levels + levels[:2])
    ]
    return [[position.state for position in match.history.current.line()] for match in matches]


def positions(seats, rules):
    return [state for game in games(seats, rules) for state in game]


def test_cards_and_keys_are_conserved(seats, rules):
    for state in positions(seats, rules):
        stacked = [card for _, stack in state.row for card in stack]
        assert sorted([*state.credentials, *state.pile, *stacked]) == [*KEYS, *"x" * (rules == "advanced")]
        assert sorted([name for name, _ in state.row] + list(state.deck)) == sorted(OPERATIONS)
        for hacker in state.hackers:
            assert sorted([*hacker.hand, *(key for key, _ in hacker.installed)]) == list(KEYS)


def test_nothing_goes_negative_or_past_its_limit(seats, rules):
    for state in positions(seats, rules):
        assert min(*state.pawns, *(n for p in state.players for n in (p.credits, p.proxies, p.score))) >= 0
        assert 0 <= state.protection <= 5
        assert all(len(stack) <= len(state.setup.components.tables[name]) for name, stack in state.row)
        spots = [player.spot for player in state.players if player.spot is not None]
        assert len(set(spots)) == len(spots)


def test_somebody_can_always_act_from_a_short_list_and_every_game_ends(seats, rules):
    for *playing, last in games(seats, rules):
        assert all(0 < len(GAME.legal(state)) <= 60 for state in playing)
        assert (last.ended_by in GAME.endings, last.round <= 30) == (True, True)


def test_a_notebook_never_rules_out_the_truth(seats, rules):
    for state in positions(seats, rules):
        if state.phase in ("travel", "operate"):
            for hacker in state.hackers:
                assert frozenset(state.credentials) in possible(
                    belief(GAME.view(state, hacker.seat), hacker.seat)
                )


def with_other_secrets(state, player, rng):
    """The deck shuffled and, in all that the player has not seen, the cards renamed."""
    cards = sorted([*state.credentials, *state.pile, *(card for _, stack in state.row for card in stack)])
    swap = dict(zip(cards, rng.sample(cards, len(cards)), strict=True))

    def other(some):
        return tuple(sorted(swap[card] for card in some))

    def note_with_others(note):
        if player == "admin":
            return note._replace(cards=other(note.cards)) if note.kind == "victor" else note
        note = note._replace(matches=rng.randrange(5)) if note.protected else note
        return note if note.seat == player else note._replace(cards=other(note.cards))

    top = state.deck[: state.unseen]
    state = state.replace(
        deck=(*rng.sample(top, len(top)), *state.deck[state.unseen :]),
        notes=tuple(map(note_with_others, state.notes)),
    )
    if player == "admin":
        return state
    row = tuple(operation._replace(stack=other(operation.stack)) for operation in state.row)
    draft = state.draft if state.turn.seat == player and state.marker >= 0 else other(state.draft)
    return state.replace(credentials=other(state.credentials), pile=other(state.pile), row=row, draft=draft)


def test_no_view_or_hint_changes_with_what_a_player_cannot_know(seats, rules):
    rng, differed = Random(1), 0
    for state in positions(seats, rules)[::37]:
        for player in state.players if state.mover else ():
            other = with_other_secrets(state, player.seat, rng)
            views = [GAME.view(each, player.seat) for each in (state, other)]
            assert views[0] == views[1]
            if player.seat == state.mover:
                assert len({advice_in(GAME, view, "medium", 1) for view in views}) == 1
                differed += other != state
    assert differed > 20
