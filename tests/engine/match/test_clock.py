import pytest

from engine import load, new_match, save
from engine.ai.review import decisions, review_of
from engine.core.game import EVERYTHING
from engine.errors import IllegalActionError, UnreadableError
from engine.match.clock import Clocks, read_time, write_time
from engine.match.journal import Clocked, Flagged
from engine.storage.text import read_text, write_text


def opened(**tags):
    """Blue is to move, and each has finished one turn."""
    match = new_match("attack", {"first": "blue"}, seed=1, tags=tags)
    for _ in range(2):
        match.play(match.legal()[0])
    return match


def test_only_a_finished_turn_earns_its_own_seats_increment():
    match = opened(clock="5+3,1+10")
    clocks = Clocks(match)
    assert clocks.latest(match.position()) == (303_000, 70_000)
    match.edit(Clocked((200_000, 50_000)))
    match.play("draw")
    assert clocks.latest(match.position()) == (200_000, 50_000)
    match.play("end")
    assert clocks.latest(match.position()) == (203_000, 50_000)


def test_undo_gains_no_time_and_costs_the_other_none():
    match = opened(clock="5+3")
    clocks, before = Clocks(match), match.position()
    match.edit(Clocked((200_000, 50_000)))
    match.play("end")
    assert clocks.carried((193_000, 20_000), match.position(), before) == (190_000, 50_000)
    assert clocks.carried((3_000, 20_000), match.position(), before) == (1_000, 50_000)


def test_a_loss_on_time_and_every_reading_survive_the_log_and_text(tmp_path):
    match = opened(clock="0.5+1")
    here = match.position()
    variation = match.branch(here, "draw")
    match.go_to(variation.number)
    match.edit(Clocked((7, 6_000_000)))
    match.go_to(here.number)
    for left in (30_000, 27_250, 9_001, 1_100, 0):
        match.edit(Clocked((left, 31_000)))
    match.edit(Flagged("blue"))
    match.play("blue: resign")
    save(read_text(write_text(match, viewer=EVERYTHING, variations=True)), tmp_path / "again.zday")
    again = load(tmp_path / "again.zday")
    assert write_text(again, viewer=EVERYTHING, variations=True) == write_text(
        match, viewer=EVERYTHING, variations=True
    )
    assert sorted(again.annotations.clocks.values()) == sorted(match.annotations.clocks.values())
    assert again.result() == "Red wins on time"
    assert again.describe()["ended_by"] == again.outcome.ended_by == "time"


@pytest.mark.parametrize("line", ["clocks: 4:58", "clocks: 5+3 5+3", "clocks:", "out-of-time: green"])
def test_a_bad_reading_names_its_line(line):
    text = write_text(opened(clock="5"), viewer=EVERYTHING)
    with pytest.raises(UnreadableError, match=f"line {len(text.splitlines()) + 1}:"):
        read_text(text + line)


@pytest.mark.parametrize("time", [0, 1, 10_000, 59_990, 60_000, 3_600_000_000])
def test_a_time_reads_back(time):
    assert read_time(write_time(time)) == time


@pytest.mark.parametrize("game", ["co-op", "z3r0d4y"])
def test_a_game_without_resignation_has_no_clock(game):
    with pytest.raises(UnreadableError, match="cannot be played with a clock"):
        new_match(game, tags={"clock": "5+3"})


@pytest.mark.parametrize("tags", [{"undo": "none"}, {"rated": "yes", "undo": "free"}])
def test_without_undo_the_main_line_only_grows(tags):
    match = opened(**tags)
    for rewind in (match.undo, lambda: match.make_main(1)):
        with pytest.raises(IllegalActionError, match="undo"):
            rewind()
    match.play("resign")
    match.go_to(2)
    match.play("draw")
    match.undo()
    assert match.result(match.history.main) == "Red wins"


def test_the_review_calls_a_loss_on_time_no_resignation():
    match = opened(clock="1")
    match.edit(Flagged("blue"))
    match.play("resign")
    line = match.position().line()
    asked = decisions(match, line)
    assert asked[-1].played is None
    review = review_of(match, line)
    assert review.ending == "Red wins. Blue ran out of time."
    assert review.falls[-1].why == "Blue ran out of time."
