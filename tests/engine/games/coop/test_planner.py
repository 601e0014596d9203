from random import Random

import pytest

from engine import load, new_match
from engine.ai.advice import advise
from engine.ai.review import assess_each, decisions, summarise
from engine.ai.talk import Wishes
from engine.games.coop.ai.evaluation import OPEN_FIGURES, PRIVATE_FIGURES, Judge, fitted
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.moves import Limits
from engine.games.coop.ai.player import BRAIN
from engine.games.coop.ai.requests import GoTo, KeepColour, Meet, PlayEvent
from engine.games.coop.ai.search import plans
from engine.games.coop.ai.translation import actions_of, bits, node_of, situation_of
from engine.games.coop.cards import GRANT, ROLES, VPN
from engine.games.coop.world import PLACES
from engine.match.view import movers_view
from tests.engine.games.coop.setups import BLUE, GAME, SIX_HOSTS, after, event, table
from tests.paths import CASES

LAST_PATCH = {"patched": ("black", "red", "yellow")}


def advice(state, *requests, declined=(), level="hard"):
    wishes = Wishes(tuple(map(GAME.parse, declined)), requests)
    return BRAIN.advise(GAME.view(state, state.mover), level, Random(0), wishes)


def test_hard_patches_through_the_hand_limit():
    match = load(CASES / "misses-patch.txt")
    for _ in ("tunnel", "take", "discard", "patch"):
        match.play(advise(movers_view(match), "hard").action)
    assert match.state.patched == ("blue",)


def test_a_review_finds_the_missed_patch():
    match = load(CASES / "misses-patch.txt")
    for action in ("tunnel atlanta", "direct washington", "remove blue", "join madrid"):
        match.play(action)
    line = match.shown.line()[-5:]
    (mistake,) = summarise(match, line, list(assess_each(decisions(match, line)))).mistakes
    assert mistake.why.words == "That plan leads to the blue patch in Madrid this turn."
    assert (mistake.why.path, mistake.why.rings) == (("atlanta", "madrid"), ("madrid",))


@pytest.mark.parametrize("role", ROLES)
def test_the_model_ends_every_plan_where_the_rules_do(role):
    rng = Random(role)
    for hosts in (("atlanta", "cairo"), SIX_HOSTS):
        cards = rng.sample([place for place in PLACES if place not in BLUE.split()], 6)
        partner = "sysadmin" if role == "security-researcher" else "security-researcher"
        state = table(
            f"{role}@atlanta {BLUE} vpn government-grant",
            f"{partner}@miami {' '.join(cards)} washington",
            cubes="atlanta=2 chicago=3 bogota=2 cairo=3 washington:yellow=1",
            hosts=hosts,
            patched=("yellow",),
            discards=("holiday-weekend",),
        )
        root = node_of(state)
        for end in plans(root, Judge(situation_of(state), root), 4, Limits(bits([VPN, GRANT]))):
            played = state
            for action in actions_of(state, end):
                assert action in GAME.handlers[action.verb].offer(played, action.actor)
                played = GAME.handlers[action.verb].effect(played, action)
            real = node_of(played)
            for part in ("places", "hands", "cubes", "hosts", "patched", "stored", "played", "left"):
                assert getattr(end, part) == getattr(real, part)


@pytest.mark.parametrize(
    ("network", "figures"), [(0, OPEN_FIGURES), (1, PRIVATE_FIGURES), (2, PRIVATE_FIGURES)]
)
def test_each_network_has_a_weight_for_each_figure(network, figures):
    state, weights = table(open_hands=not network), fitted()[network]
    assert len(Judge(situation_of(state), node_of(state)).all_figures(node_of(state))) == len(figures)
    assert {len(row) for row in (weights.direct, *weights.rows)} == {len(figures)}


def test_a_plan_runs_through_a_teammates_discard():
    full = "@paris chicago essen london madrid osaka lima seoul"
    state = table("@paris paris", full, hosts=("paris",), deck="osaka seoul", **LAST_PATCH)
    state = state.with_member("p2", role="white-hat-hacker").with_turn(actions_left=1)
    state = GAME.apply(state, advice(state).action)
    assert state.mover == "p2"
    assert advice(state).action.card in ("osaka", "lima", "seoul")


def test_it_goes_to_a_meeting_and_asks_the_other_to_come():
    state = table("@atlanta madrid", "@istanbul chicago essen london", hosts=("paris",), **LAST_PATCH)
    given = advice(state.with_turn(actions_left=3))
    assert given.plan[-1] == event(state, "direct madrid")
    assert given.asks == (Meet("p2", "madrid", "madrid"),)


def test_it_asks_for_no_meeting_over_a_refused_card():
    state = table("@atlanta madrid", "@istanbul chicago essen london", hosts=("paris",), **LAST_PATCH)
    refused = Wishes((event(state, "give madrid to p2"),))
    assert (
        BRAIN.advise(GAME.view(state.with_turn(actions_left=3), "p1"), "hard", Random(0), refused).asks == ()
    )


def test_a_reason_does_not_name_the_one_who_gives_it():
    state = table("@madrid chicago essen", "@madrid madrid")
    assert explain(state, (event(state, "take madrid from p2"),)).words.startswith(
        "To take the Madrid card, which makes 3 of the 5 blue"
    )


def test_it_plays_an_event_in_anothers_turn_to_win():
    state = table(f"@santiago {BLUE}", "government-grant", deck="", **LAST_PATCH).with_turn(actions_left=1)
    offered = BRAIN.interject(GAME.view(state, "p2"), "p2", "hard", Random(0))
    assert offered.action == GAME.parse("p2: grant santiago")
    assert [(ask.seat, ask.card) for ask in advice(state).asks] == [("p2", GRANT)]


def test_it_plans_round_a_refusal():
    state = table("@paris chicago essen london madrid", "@paris paris", hosts=("paris",), **LAST_PATCH)
    take = "p1: take paris from p2"
    assert advice(state).action == GAME.parse(take)
    assert GAME.parse(take) not in advice(state, declined=[take]).plan


def test_it_honours_requests_unless_it_can_win():
    state = table("santiago lima holiday-weekend", cubes="chicago=3")
    assert after(state, *map(str, advice(state, GoTo("p1", "santiago")).plan)).team[0].place == "santiago"
    kept = advice(state, GoTo("p1", "santiago"), KeepColour("p1", "yellow")).plan
    assert {action.verb for action in kept} == {"direct"}
    assert advice(state, PlayEvent("p1", "holiday-weekend")).action.verb == "holiday"
    assert advice(table(BLUE, **LAST_PATCH), GoTo("p1", "santiago")).action.verb == "patch"


def test_to_wait_in_a_data_center_claims_its_card():
    match = new_match("co-op", {"seats": 4, "difficulty": "standard"}, seed=1)
    waiter = match.to_move
    for action in ("direct chicago", "end"):
        match.play(action)
    while match.state.turn.seat == waiter:
        match.play(advise(movers_view(match), "easy").action)
    view = movers_view(match)
    assert "chicago" not in view.state.member(waiter).hand
    assert "chicago" in BRAIN.believed(view).member(waiter).hand
