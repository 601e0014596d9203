"""The records that format 2 adds, and the way there from format 1. The golden log is never written again."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from copy import deepcopy
from hashlib import sha256
from io import BytesIO

import msgpack
import pytest

from engine import IllegalActionError, UnreadableError, load, save
from engine.core.game import EVERYTHING
from engine.errors import SaveInUseError
from engine.match.annotations import Arrow, Note
from engine.match.journal import Removed, Restored
from engine.storage.log import LogWriter, version_of
from engine.storage.reading import read_game
from engine.storage.recorder import Recorder
from engine.storage.text import write_text
from tests.engine.storage import logs
from tests.engine.storage.logs import GOLDEN_2, sealed

DATA = GOLDEN_2.read_bytes()
HEADER, *RECORDS = msgpack.Unpacker(BytesIO(DATA))


def test_it_is_pinned_has_every_kind_of_record_and_is_written_back_the_same():
    assert sha256(DATA).hexdigest() == "70c5c722081cb0636820852753ad7cdd79f02e72245600fe36474510eaa05095"
    assert {record[1] for record in RECORDS} == {
        *(record[1] for record in logs.RECORDS),
        *("branch", "remove", "restore", "note", "expect", "clock", "flag"),
    }
    assert (
        LogWriter(load(GOLDEN_2), version=2).data()
        == LogWriter(deepcopy(load(GOLDEN_2)), version=2).data()
        == DATA
    )


def test_it_reads_as_the_game_that_was_played():
    match = load(GOLDEN_2)
    history, held = match.history, match.annotations
    assert (match.flaw, match.outcome.winners, match.tags["site"]) == (None, ("red",), "The club")
    assert [position.parent.number for position in history.positions[1:]] == [0, 1, 2, 3, 1, 2, 4]
    assert [[child.number for child in history.children(history.positions[n])] for n in (1, 2)] == [
        [2, 5],
        [3],
    ]
    assert held.notes == {3: Note("Greedy.\n# 2: “why?”", "?!", (Arrow("c3e", "c3n"), Arrow("d3", "d3")))}
    assert held.expectations == {4: ('to_move = "blue"', "legal draw")}
    assert (held.clocks, held.flags) == ({2: [(300_000, 291_500)], 4: [(0, 288_000)]}, {4: "blue"})


@pytest.mark.parametrize(
    ("kind", "value", "words"),
    [
        ("note", [99, "", "", []], "this game has no position 99"),
        ("note", [6, "", "", []], "position 6 is in a deleted variation"),
        ("note", [1, 5, "", []], "its value has the wrong form"),
        ("note", [1, "", "!!!", []], "'!!!' is not a mark"),
        ("note", [0, "", "!", []], "the deal cannot have one"),
        ("note", [1, "x" * 10_001, "", []], "longer than 10,000 characters"),
        ("note", [1, "", "", [["c3", "z9"]]], "an arrow cannot touch 'z9'"),
        ("note", [1, "", "", [["c3", "c3"]] * 33], "more than 32 arrows"),
        ("branch", [1, "blue: draw"], "each player must first open"),
        ("branch", [-1, "blue: draw"], "no position -1"),
        ("branch", "blue: draw", "its value has the wrong form"),
        ("remove", 3, "the main line cannot be deleted"),
        ("remove", True, "its value has the wrong form"),
        ("restore", 5, "no deleted variation starts at position 5"),
        ("expect", [1, [""]], "from 1 to 250 characters"),
        ("clock", [1000], "must be 2 times"),
        ("clock", [1000, -1], "each from 0"),
        ("clock", [1000, 1.5], "its value has the wrong form"),
        ("flag", "green", "'green' is not blue or red"),
        ("tag", ["deck", "1"], "'deck' cannot be the name of a tag"),
        ("dance", None, "has no such record"),
    ],
)
def test_a_bad_value_is_named_and_the_game_before_it_is_kept(kind, value, words):
    number = len(RECORDS) + 1
    match = read_game(sealed(HEADER, [*RECORDS, [number, kind, value, RECORDS[-1][3], b""]]))
    assert f"event {number} " in match.flaw
    assert words in match.flaw
    assert match.journal == read_game(DATA).journal


def test_format_1_has_none_of_the_new_records():
    assert "format 1 has no such record" in read_game(sealed(HEADER | {"version": 1}, RECORDS)).flaw


def test_a_branch_moves_nothing_and_is_recorded_once():
    match = load(GOLDEN_2)
    history, end = match.history, match.history.main
    side = match.branch(history.positions[3], "draw")
    length = len(match.journal)
    assert match.branch(history.positions[3], "draw") is side
    assert (history.current, history.main, len(match.journal)) == (end, end, length)
    assert history.latest(history.positions[3]) is end.line()[4]


def test_a_deleted_variation_cannot_be_branched_from():
    match = load(GOLDEN_2)
    gone = match.history.positions[6]
    action = match.game.legal(gone.state)[0]
    with pytest.raises(IllegalActionError, match="position 6 is in a deleted variation"):
        match.branch(gone, action)
    with pytest.raises(IllegalActionError, match="position 6 is in a deleted variation"):
        match.add([(action, match.game.apply(gone.state, action))], gone)
    assert LogWriter(match, 2).data() == DATA


def test_deleting_the_line_that_play_is_in_steps_out_of_it_and_playing_it_again_brings_it_back():
    match = load(GOLDEN_2)
    history = match.history
    match.go_to(5)
    match.edit(Removed(5))
    assert history.current.number == 1
    with pytest.raises(IllegalActionError, match="deleted variation"):
        match.go_to(5)
    match.play(history.positions[5].action)
    assert history.current.number == 5
    match.edit(Restored(6))
    assert history.removed == []


@pytest.mark.parametrize("variations", [False, True])
def test_one_view_has_the_notes_only_once_the_game_is_finished(variations):
    match = load(GOLDEN_2)

    def notes(player):
        text = write_text(match, viewer=player, variations=variations)
        return [each in text for each in ("Greedy", "?!", "arrows:")]

    assert all(notes("red"))
    match.make_main(4)
    assert all(notes(EVERYTHING)) and not any(notes("red"))


def test_a_game_has_no_more_tags_than_its_header_can_hold():
    match = load(GOLDEN_2)
    with pytest.raises(UnreadableError, match="no more than 60 tags"):
        for number in range(61):
            match.set_tag(f"tag-{number}", "x")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.zday").write_bytes(logs.DATA)
    return tmp_path / "old.zday"


def test_an_old_log_stays_as_it_is_until_the_first_change_and_stays_locked_after_it(old):
    with closing(Recorder.resume(old)) as recorder:
        assert (recorder.trouble, old.read_bytes()) == (None, logs.DATA)
        recorder.match.annotate(recorder.match.history.root, Note("A fine deal."))
        recorder.match.undo()
        assert (recorder.trouble, version_of(old.read_bytes())) == (None, 3)
        with pytest.raises(SaveInUseError):
            Recorder.resume(old)
    assert load(old).journal == recorder.match.journal
    assert os.listdir(old.parent) == ["old.zday"]  # noqa: PTH208


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_an_upgrade_a_repair_and_an_overwrite_keep_the_mode(old, mode):
    old.write_bytes(logs.DATA + b"damage")
    old.chmod(mode)
    with closing(Recorder.resume(old, partial=True)) as recorder:
        recorder.match.undo()
    save(recorder.match, old, overwrite=True)
    assert [path.stat().st_mode & 0o777 for path in (old, recorder.kept_aside)] == [mode, mode]


def test_an_upgrade_that_fails_leaves_the_old_log_and_is_tried_again(old, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with closing(Recorder.resume(old)) as recorder:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            recorder.match.undo()
        assert "no space left" in recorder.trouble
        assert old.read_bytes() == logs.DATA
        recorder.match.undo()
        assert recorder.trouble is None
    assert load(old).journal == recorder.match.journal


KILLED = """
import os, signal, sys
from pathlib import Path
from engine.storage.recorder import Recorder

recorder, real = Recorder.resume(Path(sys.argv[1])), getattr(os, sys.argv[2])
def dying(*arguments):
    if sys.argv[3] == "after":
        real(*arguments)
    os.kill(os.getpid(), signal.SIGTERM)
setattr(os, sys.argv[2], dying)
recorder.match.undo()
"""


@pytest.mark.parametrize(
    ("call", "when", "version"), [("fsync", "before", 1), ("replace", "before", 1), ("replace", "after", 3)]
)
def test_a_kill_during_the_upgrade_leaves_one_whole_log_or_the_other(old, call, when, version):
    before = load(old).journal
    assert abs(subprocess.call([sys.executable, "-c", KILLED, old, call, when])) == signal.SIGTERM
    match = load(old)
    assert (match.flaw, version_of(old.read_bytes())) == (None, version)
    assert (match.journal[: len(before)], len(match.journal)) == (before, len(before) + (version == 3))
