import pickle
from copy import deepcopy
from random import Random

import pytest

from engine import IllegalActionError, UnreadableError, new_match
from engine.core.game import EVERYTHING
from engine.match.journal import Acted, Redid, Rolled, Undid
from engine.storage.text import read_text, write_text


def dealt(**tags):
    return new_match("attack", {"first": "blue"}, seed=1, tags=tags)


def opened(**tags):
    match = dealt(**tags)
    for _ in match.players:
        match.play(match.legal()[0])
    return match


def test_a_seed_fixes_who_starts_and_the_deal():
    assert new_match("attack", seed=5).state == new_match("attack", seed=5).state
    assert {new_match("attack", seed=seed).to_move for seed in range(10)} == {"blue", "red"}
    assert len({new_match("attack", seed=seed).state.deck for seed in range(10)}) == 10


def test_a_match_without_a_seed_records_the_one_it_drew():
    match = new_match("attack")
    assert new_match("attack", seed=int(match.tags["seed"])).state == match.state


@pytest.mark.parametrize(
    ("name", "options", "tags", "reason"),
    [
        ("chess", {}, {}, "unknown game 'chess'"),
        ("attack", {"speed": "1"}, {}, "'speed' is not an option of Zero-Day Attack"),
        ("attack", {"first": "green"}, {}, "first must be blue or red, not 'green'"),
        ("attack", {}, {"green-name": "Ada"}, "'green-name' is not a header of this game"),
    ],
)
def test_a_deal_refuses_what_it_does_not_know(name, options, tags, reason):
    with pytest.raises(UnreadableError, match=reason):
        new_match(name, options, tags=tags)


def test_an_action_may_name_its_player_or_not():
    match = opened()
    match.play("draw")
    match.play("Blue: DRAW")
    assert (match.to_move, match.describe()["deck_size"]) == ("red", 14)


@pytest.mark.parametrize(("action", "error"), [("red: draw", IllegalActionError), ("fly", UnreadableError)])
def test_a_refused_action_changes_nothing(action, error):
    match = opened()
    before = match.state, list(match.journal)
    with pytest.raises(error):
        match.play(action)
    assert (match.state, match.journal) == before


def test_an_action_and_its_shuffle_are_two_entries_and_one_step():
    match, changes = dealt(), []
    match.on_change = lambda: changes.append(len(match.journal))
    match.play(match.legal()[0])
    match.undo()
    assert match.history.current is match.history.root
    match.redo()
    assert [type(entry) for entry, _ in match.journal] == [Acted, Rolled, Undid, Redid]
    assert changes == [2, 3, 4]


def test_undo_cannot_reroll_a_shuffle_even_without_a_seed():
    match = read_text(write_text(dealt(), viewer=EVERYTHING).replace("seed: 1\n", ""))
    assert "seed" not in match.tags
    opening = match.legal()[0]
    match.play(opening)
    deck = match.state.deck
    match.undo()
    match.play(opening)
    assert match.state.deck == deck


def test_fair_undo_stops_at_a_revealed_tile():
    match = opened(undo="fair")
    match.play("draw")
    match.play("end")
    match.undo()
    with pytest.raises(IllegalActionError, match="that action revealed something hidden"):
        match.undo()


def test_the_result_uses_the_players_names():
    match = opened(**{"red-name": "Ada"})
    assert match.result() == "Blue to move"
    match.play("resign")
    assert (match.result(), match.to_move, match.legal()) == ("Ada wins", None, [])


def test_describe_reaches_earlier_positions_and_no_others():
    match = opened()
    assert [match.describe(at)["deck_size"] for at in range(3)] == [14, 15, 16]
    with pytest.raises(UnreadableError, match="there is no position 3: this game runs from 0 to 2"):
        match.describe(3)


def test_text_for_one_player_keeps_the_secrets():
    lines = write_text(opened(), viewer="red").splitlines()
    assert not any(line.startswith("seed") for line in lines)
    assert {word for line in lines if line.startswith("deck") for word in line.split()} == {"deck:", "?"}
    assert [line.endswith("?") for line in lines if "open" in line] == [True, False]


def test_a_seat_is_read_in_any_case_and_one_that_the_game_lacks_is_refused():
    match = new_match("attack", {"first": "red"}, seed=1)
    assert match.describe(player="Red") == match.describe(player="red")
    assert len(match.describe(player=" RED")["players"]["red"]["pool"]) == 5
    with pytest.raises(UnreadableError, match="'green' is not blue or red"):
        match.describe(player="green")
    with pytest.raises(UnreadableError, match="'p3' is not p1 or p2"):
        new_match("co-op").describe(player="p3")


def test_a_number_serves_as_an_option_or_a_tag():
    match = new_match("co-op", {"seats": 3}, tags={"title": 1984})
    assert (match.players, match.tags["title"]) == (("p1", "p2", "p3"), "1984")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: new_match("attack").play(None), "an action is a line of notation.*not None"),
        (lambda: new_match("attack").describe(at="0"), "there is no position '0'"),
        (lambda: new_match("co-op", {"seats": None}), "seats must be text or a whole number, not None"),
        (lambda: new_match(None), "unknown game 'None'"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, words):
    with pytest.raises(UnreadableError, match=words):
        call()


def test_a_long_match_is_copied_and_pickled():
    match, rng = new_match("z3r0d4y", {"seats": 4}, seed=1), Random(1)
    while match.to_move:
        match.play(rng.choice(match.legal()))
    assert match.history.current.depth > 300
    for copy in (deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert copy.describe() == match.describe()
        assert copy.journal == match.journal
