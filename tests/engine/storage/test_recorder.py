import errno
import os
from contextlib import closing

import pytest

from engine import SaveError, load, new_match
from engine.errors import SaveInUseError
from engine.storage.recorder import Recorder


@pytest.fixture
def recorder(tmp_path):
    with closing(Recorder.create(new_match("attack", seed=1), tmp_path / "new" / "game.zday")) as recorder:
        yield recorder


def step(match):
    match.play(match.legal()[0])


def test_each_change_is_on_disk_at_once_and_the_log_only_grows(recorder):
    match = recorder.match
    assert load(recorder.path).state == match.state
    for change in (step, step, step, type(match).undo, type(match).redo):
        before = recorder.path.read_bytes()
        change(match)
        now = recorder.path.read_bytes()
        assert now.startswith(before)
        assert len(now) > len(before)
        assert load(recorder.path).state == match.state


def test_a_resumed_game_can_still_redo_and_goes_on_in_the_same_file(recorder):
    step(recorder.match)
    undone = recorder.match.state
    recorder.match.undo()
    recorder.close()
    with closing(Recorder.resume(recorder.path)) as resumed:
        resumed.match.redo()
        assert resumed.match.state == undone
        step(resumed.match)
    assert load(recorder.path).journal == resumed.match.journal
    assert list(recorder.path.parent.iterdir()) == [recorder.path]


def test_a_new_log_holds_the_past_of_its_match(tmp_path):
    match = new_match("attack", seed=1)
    step(match)
    match.set_tag("title", "Late start")
    Recorder.create(match, tmp_path / "late.zday").close()
    again = load(tmp_path / "late.zday")
    assert (again.state, again.tags) == (match.state, match.tags)


def test_a_new_log_never_replaces_a_file(recorder):
    before = recorder.path.read_bytes()
    with pytest.raises(SaveError, match="the file already exists"):
        Recorder.create(new_match("attack", seed=2), recorder.path)
    assert recorder.path.read_bytes() == before


def test_only_one_recorder_has_a_file_at_a_time(recorder):
    with pytest.raises(SaveInUseError, match="this game is open in another window"):
        Recorder.resume(recorder.path)


def test_a_closed_recorder_writes_no_more(recorder):
    recorder.close()
    step(recorder.match)
    assert load(recorder.path).journal == []


def test_a_failed_write_does_not_stop_the_game_and_the_next_catches_up(recorder, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        step(recorder.match)
    assert recorder.trouble == "no space left on device"
    assert load(recorder.path).journal == []
    step(recorder.match)
    assert recorder.trouble is None
    assert load(recorder.path).journal == recorder.match.journal
