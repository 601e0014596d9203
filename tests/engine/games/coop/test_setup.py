from collections import Counter

import pytest

from engine import IllegalActionError, UnreadableError, ZeroDayError, new_match
from engine.core.game import EVERYTHING
from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.world import COLOUR_OF, LINKS, NEIGHBOURS, PLACES
from engine.storage.text import read_text, write_text
from tests.engine.games.coop.setups import GAME, after, legal, refusal


def dealt(*hands):
    """The position after a deal of these hands to two players."""
    cards = " ".join(hands).split()
    deck = [card for card in (*PLACES, *EVENT_CARDS) if card not in cards]
    for index in (0, 13, 25, 37):
        deck.insert(index, "discovery")
    start = GAME.start(
        {
            "seats": "2",
            "difficulty": "introductory",
            "roles": "sysadmin,network-specialist",
            "hands": "by-rule",
        }
    )
    return after(start, "infections: " + " ".join(PLACES), "deck: " + " ".join(cards + deck))


def test_the_map():
    assert set(Counter(COLOUR_OF.values()).values()) == {12}
    assert (len(PLACES), len(set(LINKS))) == (48, 93)
    assert NEIGHBOURS["san-francisco"] == ("chicago", "los-angeles", "manila", "tokyo")


@pytest.mark.parametrize(("seats", "cards"), [(2, 4), (3, 3), (4, 2)])
@pytest.mark.parametrize(("level", "discoveries"), [("introductory", 4), ("standard", 5), ("heroic", 6)])
def test_the_deal(seats, cards, level, discoveries):
    state = new_match("co-op", {"seats": str(seats), "difficulty": level}, seed=3).state
    assert [(member.place, len(member.hand)) for member in state.team] == [("atlanta", cards)] * seats
    assert len({member.role for member in state.team}) == seats
    assert (state.deck.count("discovery"), state.hosts) == (discoveries, ("atlanta",))
    assert [state.count_at(place, COLOUR_OF[place]) for place in state.infection_discards] == [
        3,
        3,
        3,
        2,
        2,
        2,
        1,
        1,
        1,
    ]
    assert state.setup.open_hands == (level == "introductory")


def test_the_card_with_most_servers_starts_and_a_tie_goes_to_the_earlier_seat():
    assert dealt("essen milan vpn atlanta", "seoul montreal miami sydney").mover == "p2"
    assert dealt("chicago essen vpn atlanta", "lima montreal miami sydney").mover == "p1"
    assert dealt("lima essen vpn atlanta", "chicago montreal miami sydney").mover == "p1"
    assert dealt(" ".join(EVENT_CARDS[:4]), "essen montreal miami sydney").mover == "p2"


def test_the_network_specialist_does_not_shield_at_setup():
    assert dealt("essen milan vpn atlanta", "seoul montreal miami sydney").count_at("atlanta", "blue") == 3


def test_roles_are_chosen_in_seat_order_before_the_deal():
    match = new_match("co-op", {"roles": "chosen"}, seed=1)
    assert (len(legal(match.state)), match.state.team[0].hand) == (7, ())
    match.play("role sysadmin")
    assert refusal(match.state, "role sysadmin") == "another player is the SysAdmin"
    match.play("role White Hat Hacker")
    assert [member.role for member in match.state.team] == ["sysadmin", "white-hat-hacker"]
    assert match.state.phase == "actions"


def test_named_roles_go_to_the_first_seats_and_the_rest_are_dealt():
    first, second, third = new_match("co-op", {"seats": "3", "roles": "SysAdmin, Project Manager"}).state.team
    assert (first.role, second.role) == ("sysadmin", "project-manager")
    assert third.role not in (None, first.role, second.role)


@pytest.mark.parametrize(
    ("roles", "words"),
    [
        ("sysadmin,sysadmin", "a different role"),
        ("medic", "not a role"),
        ("sysadmin project-manager white-hat-hacker", "3 roles are named, but the game has 2 seats"),
    ],
)
def test_bad_roles_are_refused(roles, words):
    with pytest.raises(ZeroDayError, match=words):
        new_match("co-op", {"roles": roles})


def test_a_deck_that_could_not_have_been_dealt_is_refused():
    lines = write_text(new_match("co-op", seed=1), viewer=EVERYTHING).splitlines()
    cards = lines.pop().split()[1:]
    late = sorted(cards, key="discovery".__eq__)
    for deck, words in ((late, "each with one Discovery"), (["lima", *cards], "repeats lima")):
        with pytest.raises(IllegalActionError, match=words):
            read_text("\n".join([*lines, "deck: " + " ".join(deck)]))


def test_names_read_as_they_are_printed_and_a_slip_gets_a_suggestion():
    assert str(GAME.parse("p1: vpn são paulo for p2")) == "vpn sao-paulo for p2"
    assert (
        str(GAME.parse("p1: patch st. petersburg, new york, essen")) == "patch essen new-york st-petersburg"
    )
    with pytest.raises(UnreadableError, match="did you mean 'chicago'"):
        GAME.parse("p1: direct chicgo")
