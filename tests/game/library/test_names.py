import pytest

from engine.live.seats import person_in
from engine.match.deal import new_match
from game.library.setup import Setup


@pytest.mark.parametrize(
    ("blue", "red", "same"),
    [("Ada Byron", " ada  BYRON", True), ("Zoe", "Zoë", False), ("", " ", False), ("red", "", False)],
)
def test_the_curtain_matches_names_as_the_records_do(blue, red, same):
    match = new_match("attack", tags={"blue-name": blue, "red-name": red})
    assert (person_in(match, "blue") == person_in(match, "red")) == same


def test_a_computer_does_not_take_a_persons_name_in_another_case():
    assert Setup("attack", {}, {"blue-name": "bitflip", "red-seat": "easy"}).names()["red"] == "Bitflip 2"


def test_spaces_are_no_name_for_a_rated_game():
    assert Setup("attack", {}, {"blue-name": " ", "red-seat": "easy", "rated": "yes"}).refusal()
