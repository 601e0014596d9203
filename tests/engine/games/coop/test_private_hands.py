"""What a computer seat makes of the cards that it cannot see."""

from random import Random

import pytest

from engine import new_match
from engine.ai.advice import advise
from engine.games.coop.ai.evaluation import PRIVATE_FIGURES, Judge
from engine.games.coop.ai.hidden_hands import HiddenHands
from engine.games.coop.ai.model import NUMBER, SUIT, size
from engine.games.coop.ai.moves import Limits
from engine.games.coop.ai.player import BRAIN
from engine.games.coop.ai.search import plans
from engine.games.coop.ai.second_look import second_look
from engine.games.coop.ai.translation import bits, node_of, situation_of
from engine.games.coop.world import COLOUR_OF, COLOURS
from engine.match.view import movers_view, seat_view
from tests.engine.games.coop.setups import GAME, table

BLUE = COLOURS.index("blue")
TEAM = ("@ madrid lima", "security-researcher@paris chicago essen london", "sysadmin@tokyo osaka cairo")


def judged(*team, **changes):
    seen = GAME.view(table(*team, open_hands=False, **changes), "p1")
    root = node_of(seen)
    return Judge(situation_of(seen), root), root


def test_a_spent_card_tells_against_its_colour_and_for_nobody_else():
    match = new_match("co-op", {"seats": 4, "difficulty": "standard"}, seed=1)
    spender = match.state.seats.index(match.to_move)
    jump = next(action for action in movers_view(match).legal if action.verb == "ssh")
    match.play(jump)
    seen = BRAIN.believed(seat_view(match, match.history.current, match.state.seats[spender - 1]))
    leaning = {
        (seat, COLOURS[colour]): each < 0
        for seat, row in enumerate(situation_of(seen).leanings)
        for colour, each in enumerate(row)
        if each
    }
    assert leaning == {(spender, COLOUR_OF[jump.place]): True}


def test_a_card_known_to_be_held_tells_for_its_colour():
    judge, root = judged("", "essen lima osaka", "cairo delhi", shown=("essen",))
    hidden = HiddenHands(judge.known, root)
    assert hidden.expected[BLUE][1] > hidden.expected[BLUE][2]
    assert [sum(chances) for chances in hidden.chances[BLUE]] == pytest.approx([1, 1, 1])


def test_deals_fill_each_hand_from_the_unseen_cards_as_it_leans():
    judge, root = judged(*TEAM)
    known = judge.known._replace(leanings=((0,) * 4, (2, 0, 0, 0), (-2, 0, 0, 0)))
    hidden, rng = HiddenHands(known, root), Random(0)
    deals = [hidden.deal(rng) for _ in range(200)]
    assert {tuple(map(size, hands)) for hands in deals} == {(0, 3, 2)}
    assert not any(hands[1] & hands[2] or sum(hands) & ~known.unseen for hands in deals)
    for seat in (1, 2):
        blue = sum(size(hands[seat] % (1 << SUIT)) for hands in deals) / len(deals)
        assert blue == pytest.approx(hidden.expected[BLUE][seat], abs=0.2)


def test_a_card_on_offer_counts_only_if_a_taker_can_reach_it():
    def on_offer(place):
        judge, root = judged("@madrid madrid", f"sysadmin@{place} chicago essen london milan")
        return judge.all_figures(root)[PRIVATE_FIGURES.index("on offer, 2 short")]

    assert on_offer("paris") > on_offer("sydney") == 0


def test_a_second_look_rescores_copies_of_the_best_plans():
    judge, root = judged(*TEAM, cubes="miami=2 chicago=2 washington=2")
    ends = plans(root, judge, 2, Limits())
    before = {tuple(end.steps()): end.score for end in ends}
    after = {tuple(end.steps()): end.score for end in second_look(ends, judge, 4, Random(0))}
    assert after.keys() <= before.keys()
    assert all(score != before[steps] for steps, score in after.items())
    assert list(after.values()) == sorted(after.values(), reverse=True)
    assert [end.score for end in ends] == list(before.values())


def test_open_hands_get_no_second_look():
    state = table(*TEAM, cubes="miami=2 chicago=2")
    root, rng = node_of(state), Random(0)
    judge = Judge(situation_of(state), root)
    ends = plans(root, judge, 2, Limits())
    assert second_look(ends, judge, 4, rng) is ends
    assert rng.getstate() == Random(0).getstate()


def test_a_card_that_is_only_hoped_for_is_dealt_like_any_other():
    judge, _ = judged(*TEAM, shown=("essen",))
    hidden, rng = judge.hidden_without(bits(["essen"])), Random(0)
    deals = [hidden.deal(rng) for _ in range(100)]
    assert {size(hands[1]) for hands in deals} == {3}
    assert 0 < sum(hands[1] >> NUMBER["essen"] & 1 for hands in deals) < 50


def test_hard_plays_private_hands_the_same_way_twice():
    match = new_match("co-op", {"seats": 4, "difficulty": "standard"}, seed=2)
    while match.state.turn.number < 3:
        view = movers_view(match)
        action = advise(view, "hard").action
        assert advise(view, "hard").action == action
        match.play(action)
