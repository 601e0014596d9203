"""The eight actions, and what each role makes of them."""

from tests.engine.games.coop.setups import BLUE, GAME, SIX_HOSTS, after, cubes, legal, refusal, table


def where(state):
    return [member.place for member in state.team]


def test_a_turn_is_four_actions():
    state = after(table(), "direct miami", "direct atlanta", "direct miami")
    assert (state.mover, state.turn.actions_left) == ("p1", 1)
    assert after(state, "direct bogota").mover == "p2"


def test_unused_actions_are_lost():
    state = after(table(), "end", "end")
    assert (state.mover, state.turn.actions_left) == ("p1", 4)


def test_a_direct_connection_follows_a_link():
    assert legal(table(), "direct") == ["direct chicago", "direct miami", "direct washington"]
    assert refusal(table(), "direct lima") == "no link joins Atlanta to Lima"


def test_an_ssh_jump_spends_the_card_of_where_it_goes():
    state = after(table("lima atlanta"), "ssh lima")
    assert (where(state)[0], state.team[0].hand, state.discards) == ("lima", ("atlanta",), ("lima",))
    assert refusal(table("atlanta"), "ssh atlanta") == "the pawn is already in Atlanta"


def test_a_reverse_connection_spends_the_card_of_where_it_starts():
    assert len(legal(table("atlanta"), "reverse")) == 47
    assert after(table("lima atlanta"), "reverse lima").discards == ("atlanta",)
    assert refusal(table("lima"), "reverse lima") == "you do not hold the Atlanta card"


def test_a_tunnel_needs_a_host_at_each_end():
    assert legal(table(hosts=("atlanta", "lima")), "tunnel") == ["tunnel lima"]
    assert refusal(table("@miami", hosts=("atlanta", "lima")), "tunnel lima") == "Miami has no Secure Host"


def test_a_host_costs_the_card_of_its_place():
    state = after(table("@lima lima"), "install")
    assert (state.hosts, state.discards) == (("atlanta", "lima"), ("lima",))
    assert "do not hold" in refusal(table("@lima"), "install")
    assert "already has" in refusal(table("atlanta"), "install")
    assert "only when all 6" in refusal(table("@lima lima"), "install from atlanta")


def test_a_seventh_host_is_one_that_moves():
    for team, action in (
        ("@miami miami", "install"),
        ("white-hat-hacker@miami", "install"),
        ("government-grant", "grant miami"),
    ):
        state = table(team, hosts=SIX_HOSTS)
        assert "say which one moves" in refusal(state, action)
        assert set(after(state, f"{action} from lima").hosts) == {*SIX_HOSTS, "miami"} - {"lima"}


def test_removing_takes_one_cube_of_any_colour_or_all_of_a_patched_one():
    state = table(cubes="atlanta=3 atlanta:red=2 paris=1")
    assert cubes(after(state, "remove red"), "red") == {"atlanta": 1}
    assert cubes(after(state.replace(patched=("blue",)), "remove blue"), "blue") == {"paris": 1}
    assert refusal(state, "remove black") == "Atlanta has no black malware"


def test_the_last_cube_eradicates_only_a_patched_colour():
    assert not after(table(cubes="atlanta=1"), "remove blue").is_eradicated("blue")
    assert after(table(cubes="atlanta=1", patched=("blue",)), "remove blue").is_eradicated("blue")


def test_only_the_card_of_the_place_is_shared():
    assert legal(table("atlanta lima"), "give") == ["give atlanta to p2"]
    assert after(table("", "atlanta"), "take atlanta from p2").team[0].hand == ("atlanta",)
    assert "must be with you" in refusal(table("atlanta", "@lima"), "give atlanta to p2")


def test_a_patch_takes_five_of_a_colour_at_a_host():
    state = after(table(f"{BLUE} paris", cubes="paris=1"), f"patch {BLUE}")
    assert (GAME.describe(state)["patches"]["blue"], state.team[0].hand) == ("patched", ("paris",))
    assert len(legal(table(f"{BLUE} paris"), "patch")) == 6
    assert "has none" in refusal(table(f"@lima {BLUE}"), f"patch {BLUE}")
    assert "exactly 5" in refusal(table(f"{BLUE} lima"), "patch chicago essen london madrid lima")
    assert "patched already" in refusal(table(BLUE, patched=("blue",)), f"patch {BLUE}")


def test_patching_a_colour_with_no_cubes_eradicates_it():
    assert after(table(BLUE), f"patch {BLUE}").is_eradicated("blue")


def test_the_fourth_patch_wins_at_once_even_with_no_cards_to_draw():
    state = table(BLUE, patched=("black", "red", "yellow"), deck="").with_turn(actions_left=1)
    assert GAME.outcome(after(state, f"patch {BLUE}")) == (("p1", "p2"), "patched")


def test_the_software_developer_needs_four():
    assert len(legal(table(f"software-developer@ {BLUE}"), "patch")) == 5
    assert "exactly 4" in refusal(table(f"software-developer@ {BLUE}"), f"patch {BLUE}")


def test_the_sysadmin_removes_all_and_clears_patched_colours_on_arrival():
    assert cubes(after(table("sysadmin@", cubes="atlanta=3"), "remove blue"), "blue") == {}
    state = table("help-desk-manager@", "sysadmin@", cubes="miami=2 miami:blue=2", patched=("blue",))
    state = after(state, "direct miami for p2")
    assert (cubes(state, "yellow"), state.is_eradicated("blue")) == ({"miami": 2}, True)


def test_the_help_desk_manager_pays_to_move_others():
    state = after(
        table("help-desk-manager@ lima paris", "@paris cairo"), "reverse tokyo for p2", "ssh lima for p2"
    )
    assert (where(state), state.team[0].hand, state.team[1].hand) == (["atlanta", "lima"], (), ("cairo",))
    assert "do not hold" in refusal(state, "ssh cairo for p2")
    assert "only the Help Desk Manager" in refusal(table(), "direct miami for p2")


def test_the_help_desk_manager_joins_pawns_but_cannot_borrow_the_hop():
    state = table("help-desk-manager@lima paris", "white-hat-hacker@ cairo")
    assert legal(state, "join") == ["join atlanta", "join lima for p2"]
    assert legal(state, "hop") == []
    assert "only the Help Desk Manager" in refusal(table("@lima"), "join atlanta")


def test_the_white_hat_hacker_hops_once_a_turn_and_installs_freely():
    start = table("white-hat-hacker@ lima paris vpn")
    state = after(start, "hop tokyo with lima", "install")
    assert (state.discards, state.turn.actions_left) == (("lima",), 2)
    assert "only once a turn" in refusal(state, "hop cairo with paris")
    assert after(state, "direct osaka", "install").hosts == ("atlanta", "osaka", "tokyo")
    assert "Data Center card" in refusal(start, "hop tokyo with vpn")
    assert "no Secure Host" in refusal(after(start, "direct miami"), "hop tokyo with lima")


def test_any_data_center_card_passes_from_the_security_researcher_but_not_to_them():
    researcher = "security-researcher@ lima vpn"
    assert legal(table(researcher, "paris"), "give") == ["give lima to p2"]
    assert legal(table(researcher, "paris"), "take") == []
    assert legal(table("paris", researcher), "take") == ["take lima from p2"]
    assert "Event cannot" in refusal(table(researcher), "give vpn to p2")


def test_the_project_manager_stores_one_event_which_then_leaves_the_game():
    state = after(table("project-manager@", discards=("holiday-weekend", "lima", "vpn")), "store vpn")
    assert (state.stored, state.team[0].hand, state.turn.actions_left) == ("vpn", (), 3)
    assert "only one" in refusal(state, "store holiday-weekend")
    assert "do not hold" in refusal(state, "p2: vpn lima")
    state = after(state, "vpn lima")
    assert (state.used_up, legal(state, "store")) == (("vpn",), ["store holiday-weekend"])
    assert "only the Project Manager" in refusal(table("sysadmin@", discards=("vpn",)), "store vpn")
