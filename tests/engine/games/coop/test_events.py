"""The five Events, and the windows for them."""

from tests.engine.games.coop.setups import GAME, after, cubes, legal, refusal, shuffled, table

SIX = "lima paris cairo tokyo delhi essen"


def stops(state):
    """Each time that the table stops to ask in this turn, when everybody passes."""
    found = []
    for _ in range(20):
        if state.chance_due:
            state = shuffled(state)
        elif state.phase != "actions":
            found.append((state.mover, state.phase, state.turn.intensify_due))
            state = after(state, "pass")
    return found


def test_an_event_is_free_and_can_be_played_on_anothers_turn():
    state = after(table("", "vpn"), "p2: vpn lima for p1")
    assert (state.team[0].place, state.mover, state.turn.actions_left, state.discards) == (
        "lima",
        "p1",
        4,
        ("vpn",),
    )
    assert "can only play an Event" in refusal(state, "p2: direct miami")


def test_the_table_does_not_stop_when_nobody_can_play_one():
    assert stops(after(table(), "end")) == []


def test_the_windows_of_a_plain_turn():
    assert stops(after(table("", "vpn"), "end")) == [("p2", "draw", False), *[("p2", "infect", False)] * 2]


def test_there_is_a_window_after_ones_own_last_action():
    assert stops(after(table("vpn").with_turn(actions_left=1), "direct miami"))[0] == ("p1", "draw", False)


def test_only_hardening_fits_inside_a_discovery_and_anything_between_two():
    state = after(table("vpn", deck="discovery discovery"), "end")
    assert [stop for stop in stops(state) if stop[1] == "discovery"] == [("p1", "discovery", False)]
    state = after(table("vpn", deck="discovery harden-data-center", bottom="santiago"), "end")
    assert legal(state) == ["harden santiago", "mute", "pass"]
    assert "only Harden" in refusal(state, "vpn lima")


def test_do_not_ask_again_lasts_for_the_turn():
    state = after(table("", "vpn"), "end", "mute")
    assert state.turn.number == 2
    assert after(state, "end").phase == "infect"


def test_whoever_passed_is_asked_again_after_another_plays():
    state = after(table("vpn", "government-grant"), "end", "grant lima")
    assert (state.mover, state.phase) == ("p1", "draw")


def test_a_grant_needs_no_card_and_no_pawn():
    assert after(table("government-grant"), "grant lima").hosts == ("atlanta", "lima")
    assert "already has" in refusal(table("government-grant"), "grant atlanta")


def test_a_holiday_skips_one_infection_step_but_no_discovery():
    state = shuffled(
        after(
            table("holiday-weekend", deck="discovery osaka seoul lima", bottom="santiago"), "holiday", "end"
        )
    )
    assert (cubes(state, "yellow"), state.infection_discards, state.mover) == ({"santiago": 3}, (), "p2")
    assert len(after(state, "end").infection_discards) == 2


def test_a_holiday_after_the_first_card_skips_the_next_turns_step():
    state = after(table("holiday-weekend"), "end", "pass", "holiday")
    assert (len(state.infection_discards), state.holiday) == (2, True)
    assert len(after(state, "end").infection_discards) == 2


def test_a_holiday_is_refused_while_one_waits():
    assert "already going to be skipped" in refusal(table("holiday-weekend", holiday=True), "holiday")


def test_hardening_takes_a_discard_out_and_leaves_its_cubes():
    state = after(table("harden-data-center", cubes="lima=2", turned="lima paris"), "harden lima")
    assert (state.infection_discards, state.hardened, cubes(state, "yellow")) == (
        ("paris",),
        ("lima",),
        {"lima": 2},
    )
    assert "is empty" in refusal(table("harden-data-center"), "harden lima")
    assert "not in the Infection discard" in refusal(
        table("harden-data-center", turned="paris"), "harden lima"
    )


def test_a_search_returns_the_top_six_in_any_order():
    start = table("", "dark-web-search", top=SIX)
    state = after(start, "p2: search")
    assert (state.mover, len(legal(state, "order"))) == ("p2", 6)
    assert "must first finish" in refusal(state, "p1: direct miami")
    turned_round = after(state, *(f"order {place}" for place in SIX.split()[:0:-1]))
    assert turned_round.infection_deck == (*SIX.split()[::-1], *start.infection_deck[6:])
    assert after(state, "order cairo", "keep").infection_deck[:3] == ("cairo", "lima", "paris")
    assert (turned_round.mover, GAME.describe(turned_round)["searching"]) == ("p1", None)
