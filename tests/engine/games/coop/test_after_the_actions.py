"""Drawing, Discoveries, the hand limit, infections and the losses."""

import pytest

from tests.engine.games.coop.setups import BLUE, after, cubes, legal, refusal, shuffled, table, with_supply

SEVEN = f"{BLUE} lima cairo"


@pytest.mark.parametrize(("discoveries", "rate"), list(enumerate((2, 2, 2, 3, 3, 4, 4))))
def test_two_cards_are_drawn_and_the_rate_is_turned(discoveries, rate):
    state = after(table(discoveries=discoveries), "end")
    assert state.team[0].hand == ("osaka", "seoul")
    assert len(state.infection_discards) == sum(state.cubes) == rate


@pytest.mark.parametrize("had", range(4))
def test_a_discovery_fills_the_bottom_card_to_three_with_at_most_one_outbreak(had):
    state = after(table(deck="discovery osaka", bottom="santiago", cubes=f"santiago={had}"), "end")
    assert cubes(state, "yellow") == {"santiago": 3} | ({"lima": 1} if had else {})
    assert (state.outbreaks, state.team[0].hand) == (bool(had), ("osaka",))


def test_the_shuffle_must_be_of_the_discards():
    state = after(table(deck="discovery osaka", bottom="santiago", turned="lima"), "end")
    assert "lacks lima and should not have paris" in refusal(state, "infections: santiago paris")
    assert after(state, "infections: lima santiago").infection_discards == ("lima", "santiago")


def test_a_place_breaks_out_once_for_a_card_and_again_for_the_next():
    state = after(table(cubes="lima=3 santiago=3", top="lima santiago"), "end")
    assert (state.outbreaks, cubes(state, "yellow")["bogota"]) == (4, 2)


def test_an_eradicated_colour_uses_up_its_cards_and_a_discovery_still_intensifies():
    state = table(patched=("blue",), deck="discovery osaka", bottom="paris", turned="essen")
    state = shuffled(after(state, "end"))
    assert (sum(state.cubes), state.discoveries, state.infection_discards) == (0, 1, ("essen", "paris"))


def test_the_sysadmin_keeps_out_only_patched_colours():
    start = table("sysadmin@paris", cubes="essen=3", top="essen paris")
    assert cubes(after(start, "end"), "blue")["paris"] == 2
    assert "paris" not in cubes(after(start.replace(patched=("blue",)), "end"), "blue")


def test_the_network_specialist_blocks_a_discovery():
    state = after(
        table("network-specialist@lima", cubes="santiago=2", deck="discovery osaka", bottom="santiago"), "end"
    )
    assert (cubes(state, "yellow"), state.outbreaks, state.infection_discards) == (
        {"santiago": 2},
        0,
        ("santiago",),
    )


def test_only_a_cube_that_is_needed_loses():
    def ending(*team, **changes):
        return after(with_supply(table(*team, top="santiago paris", **changes), "yellow", 0), "end").ended_by

    assert ending() == "cubes"
    assert ending("network-specialist@lima") is None
    assert ending("network-specialist@bogota", cubes="santiago=3") is None


def test_play_stops_at_the_first_loss_and_neighbours_go_alphabetically():
    state = after(with_supply(table(cubes="lima=3 santiago=3", top="lima", outbreaks=6), "yellow", 1), "end")
    assert (state.ended_by, state.outbreaks, state.infection_discards) == ("cubes", 7, ("lima",))
    assert cubes(state, "yellow").keys() == {"lima", "santiago", "bogota"}


def test_a_short_deck_loses_only_when_the_draw_is_due():
    state = after(table(deck="osaka seoul lima"), "end")
    assert (state.phase, state.mover) == ("actions", "p2")
    assert after(state, "end").ended_by == "time"


def test_the_limit_falls_at_once_on_whoever_receives_a_card():
    state = after(table("atlanta", SEVEN), "give atlanta to p2")
    assert (state.phase, state.mover, len(legal(state))) == ("discard", "p2", 8)
    assert "come down to 7" in refusal(state, "p1: direct miami")
    state = after(state, "discard lima")
    assert (state.phase, state.mover, state.turn.actions_left) == ("actions", "p1", 3)


def test_after_a_draw_the_limit_comes_between_discoveries_and_infections():
    state = shuffled(after(table(SEVEN, deck="discovery osaka", bottom="santiago"), "end"))
    assert (state.phase, state.discoveries, state.infection_discards) == ("discard", 1, ())
    state = after(state, "discard osaka")
    assert (state.mover, len(state.infection_discards)) == ("p2", 2)


def test_playing_an_event_counts_and_a_dropped_event_can_be_stored():
    state = after(table(f"project-manager@ {BLUE} vpn holiday-weekend"), "end", "discard vpn", "holiday")
    assert (len(state.team[0].hand), state.mover) == (7, "p2")
    assert legal(after(state, "end"), "store") == ["store holiday-weekend", "store vpn"]
