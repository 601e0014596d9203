"""The records that format 3 adds: a result that stands, takebacks and forfeits. And a change of rules."""

from copy import deepcopy
from io import BytesIO

import msgpack
import pytest

from engine import GAME_NAMES, IllegalActionError, UnreadableError, load, new_match, save
from engine.checks.report import report
from engine.core.game import Outcome
from engine.games.attack import game as attack
from engine.games.attack.rules import scoring
from engine.live.selfplay import play_out
from engine.match.journal import Removed, TookBack
from engine.storage.log import LogWriter
from engine.storage.reading import read_game
from tests.engine.storage.logs import sealed, step


def resigned():
    match = new_match("attack", {"first": "red"}, seed=1)
    step(match)
    step(match)
    match.play("red: resign")
    return match


def again(match):
    return read_game(bytes(LogWriter(match).data()))


def as_format_2(match):
    header, *records = msgpack.Unpacker(BytesIO(LogWriter(match).data()))
    kept = [record for record in records if record[1] != "result"]
    return sealed(header | {"version": 2}, [[number, *each[1:]] for number, each in enumerate(kept, 1)])


def winners(match):
    return match.ending and match.outcome_at(match.ending).winners


def test_the_result_is_saved_in_the_same_change_as_the_last_action():
    match, lengths = new_match("attack", {"first": "red"}, seed=1), []
    match.on_change = lambda: lengths.append(len(match.journal))
    match.play("red: resign")
    *_, last = msgpack.Unpacker(BytesIO(LogWriter(match).data()))
    scores = {"blue": 0, "red": 0}
    assert last[1:3] == [
        "result",
        {"position": 1, "winners": ["blue"], "ended_by": "resign", "scores": scores},
    ]
    assert lengths == [2]


def test_the_first_ending_stands_through_undo_promotion_and_copying():
    match = resigned()
    first = match.ending
    match.undo()
    match.play("blue: resign")
    match.make_main(match.branch(first.parent, "draw").number)
    for each in (match, deepcopy(match), again(match)):
        assert (winners(each), each.ending.number, each.finished) == (("blue",), first.number, False)
    with pytest.raises(IllegalActionError, match="gave the game its result"):
        match.edit(Removed(first.number))


def test_an_ending_in_a_variation_is_no_result():
    match = new_match("attack", seed=1)
    match.branch(match.history.root, "resign")
    assert (match.ending, again(match).ending) == (None, None)


def test_in_an_older_log_an_ending_outlasts_promotion_but_not_undo():
    promoted, undone = resigned(), resigned()
    promoted.make_main(promoted.branch(promoted.ending.parent, "blue: resign").number)
    assert winners(read_game(as_format_2(promoted))) == ("blue",)
    undone.undo()
    assert winners(read_game(as_format_2(undone))) is None
    undone.play("blue: resign")
    upgraded = again(read_game(as_format_2(undone)))
    assert (upgraded.flaw, winners(upgraded)) == (None, ("red",))


@pytest.mark.parametrize(
    ("name", "seat", "won"),
    [("attack", "red", ("blue",)), ("co-op", "p2", ()), ("z3r0d4y", "admin", ("hacker1",))],
)
def test_a_forfeit_ends_any_game(name, seat, won):
    match = new_match(name, {} if name == "attack" else {"seats": 2}, seed=1)
    action = match.legal()[0]
    match.forfeit(seat, "no answer")
    match = again(match)
    assert (match.outcome, winners(match)) == (Outcome(won, "forfeit"), won)
    assert (match.to_move, match.legal(), match.describe()["ended_by"]) == (None, [], "forfeit")
    assert match.describe()["winner"] == (won[0] if won else "malware")
    with pytest.raises(IllegalActionError, match="the game is over"):
        match.play(action)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_takeback_stays_in_the_log(name):
    match = new_match(name, seed=1)
    seat = match.to_move
    step(match)
    match.edit(TookBack(seat))
    match.undo()
    assert again(match).annotations.takebacks == {1: [seat]}


def test_a_game_with_every_tag_it_may_have_can_still_be_given_an_id():
    match = new_match("attack", seed=1, tags={f"tag-{number}": "x" for number in range(59)})
    for key in ("id", "started", "finished", "imported"):
        match.set_tag(key, "y")
    assert len(again(match).tags) == 64


def fewest_win(state):
    """A change of rules that no digest shows."""
    outcome = scoring.outcome(state)
    return outcome and outcome._replace(winners=tuple(p for p in state.seats if p not in outcome.winners))


class Changed(attack.Attack):
    outcome = staticmethod(fewest_win)


@pytest.fixture
def old_saves(tmp_path):
    match = play_out("attack", {}, ["random", "random"], 1)
    for name in ("old.zday", "old.txt"):
        save(match, tmp_path / name)
    assert match.outcome.winners
    return tmp_path / "old.zday", tmp_path / "old.txt", match.outcome


def test_a_bare_log_notices_that_the_rules_give_another_winner(old_saves, monkeypatch):
    log, _, outcome = old_saves
    assert report(log) == ""
    monkeypatch.setattr(attack, "GAME", Changed())
    assert f"it records that {outcome.winners[0]} won" in report(log)


def test_a_dispute_names_the_versions_of_the_rules(old_saves, monkeypatch):
    monkeypatch.setattr(attack, "GAME", type("Second", (Changed,), {"rules_version": 2})())
    assert "played under version 1 of the rules, and this is version 2" in report(old_saves[0])


def test_a_rule_changed_as_the_docs_say_leaves_old_saves_as_they_were_played(
    old_saves, monkeypatch, tmp_path
):
    log, text, outcome = old_saves

    class Second(Changed):
        rules_version = 2
        earlier_rules = (attack.Attack(),)

    with monkeypatch.context() as patch:
        patch.setattr(attack, "GAME", Second())
        for path in (log, text):
            assert (report(path), deepcopy(load(path)).outcome) == ("", outcome)
        save(load(text), tmp_path / "again.zday")
        assert load(tmp_path / "again.zday").outcome == outcome
        new = play_out("attack", {}, ["random", "random"], 1)
        assert new.outcome != outcome
        for name in ("new.zday", "new.txt"):
            save(new, tmp_path / name)
            assert load(tmp_path / name).outcome == new.outcome
    for name in ("new.zday", "new.txt"):
        with pytest.raises(UnreadableError, match="version 2 of the rules"):
            load(tmp_path / name)
