"""History knows no game, so plain strings stand for events and states."""

import pytest

from engine import IllegalActionError
from engine.match.history import History, Position


def played(*moves):
    history = History(Position(None, ("deal",), "", 0))
    for move in moves:
        add(history, move)
    return history


def add(history, move):
    history.add((move,), history.current.state + move)


def test_a_line_runs_from_the_deal():
    line = played("a", "b").current.line()
    assert [(p.depth, p.action, p.state) for p in line] == [(0, "deal", ""), (1, "a", "a"), (2, "b", "ab")]


def test_undo_and_redo_stop_at_the_ends():
    history = played("a")
    with pytest.raises(IllegalActionError, match="there is nothing to redo"):
        history.redo()
    history.undo()
    with pytest.raises(IllegalActionError, match="there is nothing to undo"):
        history.undo()
    assert history.current is history.main is history.root


def test_an_undone_line_survives_as_a_variation():
    history = played("a", "b")
    history.undo()
    add(history, "c")
    assert [position.state for position in history.positions] == ["", "a", "ab", "ac"]
    assert history.main.state == history.latest(history.latest(history.root)).state == "ac"


def test_playing_an_undone_action_again_keeps_what_followed_it():
    history = played("a", "b")
    history.undo()
    history.undo()
    add(history, "a")
    history.redo()
    assert (history.current.state, len(history.positions)) == ("ab", 3)


def test_redo_returns_to_the_position_that_was_undone():
    history = played("a")
    history.undo()
    add(history, "b")
    history.go_to(1)
    history.undo()
    history.redo()
    assert history.current.state == "a"


def test_a_variation_leaves_the_main_line_until_it_is_made_main():
    history = played("a", "b")
    history.go_to(1)
    add(history, "c")
    assert (history.current.state, history.main.state) == ("ac", "ab")
    history.make_main(3)
    add(history, "d")
    assert history.main.state == "acd"


@pytest.mark.parametrize("number", [-1, 2])
def test_there_is_no_going_to_a_position_that_never_was(number):
    with pytest.raises(IllegalActionError, match=f"this game has no position {number}"):
        played("a").go_to(number)


def test_a_position_keeps_its_line_when_its_history_is_gone():
    history = History(Position(None, (), "", 0))
    for letter in "abc":
        history.add((letter,), history.current.state + letter)
    end = history.current
    del history
    assert [position.state for position in end.line()] == ["", "a", "ab", "abc"]


def test_a_branch_is_a_child_but_never_what_redo_leads_to():
    history = played("a")
    side = history.branch(history.current, ("b",), "ab")
    assert (history.children(history.current), history.latest(history.current)) == ([side], None)
    add(history, "c")
    history.undo()
    history.remove(3)
    with pytest.raises(IllegalActionError, match="there is nothing to redo"):
        history.redo()
    history.restore(3)
    history.redo()
    assert history.current.state == "ac"
