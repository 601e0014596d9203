from tests.engine.games.z3r0d4y.setups import GAME, after, hacked, hacker, legal, purse, refusal


def test_a_hack_is_the_centrals_action_and_takes_at_least_four_keys():
    assert "you are not there" in refusal(hacker("c"), "hack")
    assert "once a turn" in refusal(hacked(hacker("central", credits=9), "0134"), "hack")
    assert "at least 4 keys" in refusal(after(hacker("central"), "hack", "key 0"), "send")
    assert "uninstall a virus first" in refusal(hacker("central", "bob " * 7), "hack")


def test_trudys_are_spent_first_and_their_keys_count():
    state = after(hacker("central", "trudy " + "bob " * 6), "hack")
    assert legal(state) == ["spend 9"]
    assert purse(hacked(after(state, "spend 9"), "0129", None)) == (2, 0, 1)
    state = after(hacker("central", "trudy trudy"), "hack")
    assert "before any key" in refusal(after(state, "key 0"), "spend 9")
    assert purse(hacked(after(state, "spend 9", "spend 8"), "026789", None)) == (2, 0, 4)


def test_each_oscar_repeats_once_with_one_key_fewer():
    state = hacked(hacker("central", "oscar oscar eve", credits=12), "01236")
    assert "at least 4 keys" in refusal(after(state, "repeat", "key 0"), "send")
    state = hacked(hacked(state, "0126", "repeat"), "012", "repeat")
    assert purse(state) == (3, 0, 2 + 2 + 1)
    assert "one repeat" in refusal(state, "repeat")


def test_a_repeat_comes_straight_after_the_result_and_trudy_adds_to_it():
    state = hacked(hacker("central", "oscar trudy", credits=9), "0134")
    assert "straight after" in refusal(after(state, "uninstall 8"), "repeat")
    assert purse(hacked(after(state, "repeat", "spend 8"), "2678", None))[2] == 4


def test_a_repeat_takes_at_least_one_key():
    state = hacked(hacker("central", "oscar " * 4, credits=15, credentials="6789"), "0123")
    for keys in ("012", "01", "0", "0"):
        state = hacked(state, keys, "repeat")
    assert len(state.notes) == 5


def test_mallory_may_hack_the_pile_but_not_the_stacks():
    assert "only Mallory" in refusal(hacker("central"), "hack pile")
    state = hacked(hacker("central", "mallory oscar", credits=6, stacks="invest=0"), "0123", "hack pile")
    assert (purse(state)[2], legal(state, "repeat")) == (2, ["repeat", "repeat pile"])


def test_the_admin_is_asked_about_every_hack_while_holding_a_token():
    state = hacked(hacker("central", protection=1), "0134")
    assert (state.mover, legal(state)) == ("admin", ["allow", "protect +1", "protect 0"])
    assert (after(state, "allow").protection, after(state, "allow").mover) == (1, "hacker1")


def test_victory_waits_for_protection_and_a_payout_has_no_upper_limit():
    state = hacked(hacker("central", protection=1, score=6), "2678")
    assert [GAME.outcome(each) for each in (state, after(state, "protect -1"))] == [None, None]
    assert purse(after(state, "protect +1"))[2] == 11


def test_a_remote_hack_is_advanced_extra_once_a_turn_and_not_from_the_central():
    rich = {"credits": 9, "proxies": 6, "rules": "advanced"}
    state = hacked(after(hacker("c", "eve oscar", **rich), "use"), "01236", "remote")
    assert (purse(state), legal(state, "repeat")) == ((9, 3, 2), ["repeat"])
    assert "once a turn" in refusal(state, "remote")
    assert "from the Central" in refusal(hacker("central", **rich), "remote")
    assert "advanced game" in refusal(hacker("c", proxies=3), "remote")
