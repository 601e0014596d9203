"""What a faulty or slow client sends is refused, with nothing changed."""

from contextlib import closing

import pytest

from engine import ZeroDayError, new_match
from engine.ai.brain import Advice
from engine.core.game import ONLOOKER
from engine.games.coop.ai.player import BRAIN
from engine.games.coop.game import GAME
from engine.live import intents
from engine.live.game import LiveGame
from engine.live.worker import Worker
from tests.engine.live.tables import act, live_game, opened

TO_PARIS = {"kind": "GoTo", "seat": "p2", "place": "paris"}
JOURNEY = ("p2: direct chicago for p1", "p2: direct montreal for p1")


def team(hands="open"):
    options = {"seats": 4, "difficulty": "standard", "hands": hands, "roles": "sysadmin,help-desk-manager"}
    return live_game("co-op", options, p2_seat="easy", p4_seat="random")


def assert_refused(live, seat, intent, reason, **how):
    def everything():
        return [live.view(each) for each in (ONLOOKER, *live.match.players)], dict(live.match.tags), live.rest

    before = everything()
    with pytest.raises(ZeroDayError, match=reason):
        live.take(seat, intent, **how)
    assert everything() == before


@pytest.mark.parametrize(
    "intent",
    [
        None,
        "end",
        object(),
        {"type": "Resign"},
        {"type": "Draw", "cards": 3},
        intents.Act(7),
        intents.Hold("no"),
        intents.Agree(1),
        intents.MakeRequest([]),
    ],
)
def test_an_ill_typed_intent_is_refused(intent):
    assert_refused(team(), "p1", intent, "not an intent")


@pytest.mark.parametrize(
    "written",
    [
        {},
        TO_PARIS | {"place": "narnia"},
        TO_PARIS | {"place": ["paris"]},
        TO_PARIS | {"place": "atlanta"},
        TO_PARIS | {"seat": "p3"},
        TO_PARIS | {"seat": "p4"},
        TO_PARIS | {"seat": "p9"},
        TO_PARIS | {"haste": True},
        {"kind": "KeepColour", "seat": "p2", "colour": 3},
        {"kind": "PlayEvent", "seat": "p2", "card": "vpn", "use": {"action": "p1: end"}},
    ],
)
def test_only_a_request_that_a_computer_can_heed_is_passed_on(written):
    assert_refused(team(), "p1", intents.MakeRequest(written), "cannot be asked")


def test_a_request_is_made_once_and_withdrawn_once():
    live = team()
    live.take("p1", intents.MakeRequest(TO_PARIS))
    assert_refused(live, "p3", intents.MakeRequest(TO_PARIS), "cannot be asked")
    live.take("p1", intents.WithdrawRequest(TO_PARIS))
    assert_refused(live, "p1", intents.WithdrawRequest(TO_PARIS), "no such request")


def test_asking_for_an_event_does_not_tell_whether_a_private_hand_has_it():
    live = team("by-rule")
    elsewhere = next(card for card in live.match.state.deck if card in ("vpn", "holiday-weekend"))
    live.take("p1", intents.MakeRequest({"kind": "PlayEvent", "seat": "p2", "card": elsewhere, "use": None}))
    assert live.view().talk.requests[0]["card"] == elsewhere


@pytest.fixture
def proposing(monkeypatch):
    live, plan = team(), tuple(map(GAME.parse, JOURNEY))
    while live.match.to_move != "p2" or not live.match.state.taking_actions:
        live.match.play(live.match.game.declining(live.match.state) or "end")
    monkeypatch.setattr(BRAIN, "advise", lambda *_: Advice(plan[0], "", plan))
    live.computers.follow(played=True)
    live.computers.thinker.interjects = False
    live.tick(0)
    assert live.view().talk.proposal.steps == JOURNEY
    return live


@pytest.mark.parametrize("answer", [intents.Agree, intents.Decline])
def test_an_answer_must_name_the_proposal_and_come_once_from_its_person(proposing, answer):
    for steps in ((), JOURNEY[1:], (*JOURNEY, "p2: end")):
        assert_refused(proposing, "p1", answer(steps), "not what is proposed")
    assert_refused(proposing, "p3", answer(JOURNEY), "nothing has been proposed")
    proposing.take("p1", answer(JOURNEY))
    assert_refused(proposing, "p1", answer(JOURNEY), "nothing has been proposed")


def test_another_persons_standing_agreement_leaves_a_proposal_where_it_is(proposing):
    proposing.take("p3", intents.AgreeAlways(True))
    assert proposing.view().talk.proposal.person == "p1"


def test_an_action_that_arrives_twice_is_taken_once():
    live = opened()
    seen = live.view("red").revision
    live.take("red", intents.Act("draw"), seen)
    assert_refused(live, "red", intents.Act("draw"), "moved on", revision=seen)


def test_unpicking_is_no_way_round_consent():
    live = opened(undo="consent")
    action = next(each for each in live.match.legal() if each.startswith("place"))
    act(live, action)
    assert_refused(live, "red", intents.Unpick(action), "no longer")
    live.take("red", intents.TakeBack())
    assert_refused(live, "blue", intents.TakeBack(), "asked for already")


def test_hands_are_opened_once():
    live = team("by-rule")
    live.take("p1", intents.OpenHands())
    assert_refused(live, "p3", intents.OpenHands(), "open already")


def test_the_game_rests_between_looks_at_a_computer_that_thinks_elsewhere():
    with closing(Worker()) as worker:
        live = LiveGame(new_match("attack", {"first": "red"}, seed=1, tags={"red-seat": "easy"}), worker)
        live.tick(0)
        assert 0 < live.rest < 0.1
