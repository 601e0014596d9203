"""What a computer seat says aloud when hands are private. P1 speaks, and P2 listens."""

import pytest

from engine.ai.brain import Advice
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.player import BRAIN
from engine.games.coop.ai.requests import GoTo, Meet, PlayEvent
from engine.games.coop.cards import HIDDEN
from engine.games.coop.game import GAME
from tests.engine.games.coop.setups import BLUE, table


def heard(speaker, *plan, listener="@ tokyo", asks=(), proposed=False):
    steps = tuple(GAME.parse(f"p1: {line}") for line in plan)
    seen = GAME.view(table(speaker, listener, open_hands=False), "p2")
    return BRAIN.aloud(Advice(steps[0], f"For I hold {speaker}.", steps, asks), seen, proposed)


@pytest.mark.parametrize(
    "secret",
    [
        "ssh essen",
        "reverse lima",
        "install",
        "vpn lima",
        "grant lima",
        "holiday",
        "search",
        "discard essen",
        "hop lima with essen",
    ],
)
def test_a_plan_stops_at_the_first_step_that_would_show_a_card(secret):
    hand = "chicago essen vpn government-grant holiday-weekend dark-web-search"
    speaker, first = ("white-hat-hacker@chicago", "atlanta") if "hop" in secret else ("@", "chicago")
    told = heard(f"{speaker} {hand}", f"direct {first}", secret, "end")
    assert ([str(step) for step in told.plan], told.why) == ([f"direct {first}"], "")


def test_a_reason_tells_no_more_of_the_hand_than_the_card_on_offer():
    patching = heard(
        "@ chicago essen london madrid",
        "take atlanta from p2",
        "patch atlanta chicago essen london madrid",
        listener="@ atlanta",
        proposed=True,
    )
    assert patching == heard(
        "@ lima osaka cairo vpn", "take atlanta from p2", listener="@ atlanta", proposed=True
    )
    assert patching.why == "To take the Atlanta card, for the blue patch."


def test_a_journey_does_not_tell_that_its_traveller_is_ready_to_patch():
    three = table("help-desk-manager@lima", f"@miami {BLUE}", "", open_hands=False)
    move = GAME.parse("p1: direct atlanta for p2")
    reasons = [BRAIN.aloud(Advice(move, ""), GAME.view(three, seat), True).why for seat in ("p2", "p3")]
    assert ["full blue set" in reason for reason in reasons] == [True, False]


def test_a_request_names_only_cards_that_the_listener_can_see():
    open_ones = (Meet("p2", "tokyo", "tokyo"), GoTo("p2", "lima"))
    told = heard("@ essen", "end", asks=(*open_ones, Meet("p2", "essen", "essen"), PlayEvent("p3", "vpn")))
    assert told.asks == (*open_ones, Meet("p2", HIDDEN, HIDDEN))


def test_the_reason_to_move_a_pawn_is_about_that_pawn():
    seen = table("help-desk-manager@lima", "@miami", cubes="lima=1 bogota=3")
    plan = tuple(map(GAME.parse, ("p1: direct bogota for p2", "p1: remove yellow")))
    assert explain(seen, plan).words.startswith("Brings the Software Developer to Bogota")
    assert explain(seen, (plan[0], GAME.parse("p1: join bogota"), plan[1])).words.startswith(
        "On the way to remove"
    )
