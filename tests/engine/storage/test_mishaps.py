"""What befalls a game while it is recorded: a kill, a full disk, a second writer."""

import errno
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from engine import GAME_NAMES, SaveError, UnreadableError, load, new_match, save
from engine.errors import SaveInUseError
from engine.storage.limits import MOST_BYTES
from engine.storage.recorder import Recorder
from game.library.open_save import OpenSave
from game.library.records.ledger import ledger_path
from tests.disks import moves_an_open_file, symlink
from tests.engine.storage.logs import DATA, ENDS, step

WINDOWS = sys.platform == "win32"

PLAY_FOR_EVER = """
import sys
from pathlib import Path
from random import Random
from engine.storage.recorder import Recorder

match, rng = Recorder.resume(Path(sys.argv[1])).match, Random(sys.argv[2])
while True:
    if match.to_move:
        match.play(rng.choice(match.legal()))
    else:
        match.go_to(0)
    print(len(match.journal), flush=True)
"""


@pytest.fixture
def path(tmp_path):
    save(new_match("attack", seed=1), tmp_path / "game.zday")
    return tmp_path / "game.zday"


@pytest.fixture
def open_save(path):
    with closing(OpenSave.resume(path)) as open_save:
        yield open_save


def failing(number):
    def fail(*_args, **_options):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_killed_process_keeps_all_it_had_shown_and_frees_the_file(name, tmp_path):
    path, rng, earlier = tmp_path / "game.zday", Random(name), []
    save(new_match(name, seed=1), path)
    for seed in "12345":
        with subprocess.Popen(
            [sys.executable, "-c", PLAY_FOR_EVER, path, seed], stdout=subprocess.PIPE
        ) as child:
            try:
                shown = [int(child.stdout.readline()) for _ in range(rng.randint(1, 40))]
                with pytest.raises(SaveInUseError):
                    Recorder.resume(path)
            finally:
                child.kill()
            shown += map(int, child.stdout)
        journal = load(path).journal
        assert len(journal) >= shown[-1] > len(earlier)
        assert journal[: len(earlier)] == earlier
        earlier = journal


def play_into_trouble(open_save):
    """Returns what the file held before the action that could not be saved."""
    for _ in range(1000):
        before = open_save.path.read_bytes()
        if open_save.match.to_move:
            step(open_save.match)
        else:
            open_save.match.go_to(0)
        if open_save.trouble:
            return before
    raise AssertionError("every action was saved")


def test_a_full_disk_leaves_a_whole_log_and_the_game_can_be_saved_elsewhere(disk):
    path = disk.folder / "game.zday"
    with closing(OpenSave.start(new_match("attack", seed=1), path)) as open_save:
        with disk.full(largest_file=path.stat().st_size + 10):
            before = play_into_trouble(open_save)
            open_save.match.undo()
            with pytest.raises(SaveError, match=f"cannot be written: {disk.refusal}"):
                open_save.save_as(path.with_name("no-room.zday"))
        assert (open_save.trouble, path.read_bytes()) == (disk.refusal, before)
        assert list(disk.folder.iterdir()) == [path]
        open_save.save_as(path.with_name("elsewhere.zday"))
        step(open_save.match)
        assert open_save.trouble is None
        assert load(open_save.path).journal == open_save.match.journal


def test_a_repair_that_finds_no_room_leaves_the_log_as_it_was(disk, monkeypatch):
    monkeypatch.setenv("ZERODAY_HOME", str(disk.folder))
    path = disk.folder / "game.zday"
    path.write_bytes(DATA[:-3])
    with disk.full(largest_file=100), closing(OpenSave.resume(path)) as open_save:
        step(open_save.match)
    assert disk.refusal in open_save.trouble
    files = [each for each in disk.folder.rglob("*") if each.is_file() and each != ledger_path()]
    assert (files, path.read_bytes()) == ([path], DATA[:-3])


def test_a_game_starts_in_a_read_only_folder_and_can_be_saved_elsewhere(tmp_path, monkeypatch):
    # Mocked, since permissions do not bind root.
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing(errno.EROFS))
        open_save = OpenSave.start(new_match("attack", seed=1))
    with closing(open_save):
        step(open_save.match)
        assert open_save.trouble.endswith("cannot be written: read-only file system")
        open_save.save_as(tmp_path / "elsewhere.zday")
        step(open_save.match)
    assert open_save.trouble is None
    assert load(open_save.path).journal == open_save.match.journal


@pytest.mark.parametrize("link", [symlink, Path.hardlink_to])
def test_a_second_window_is_told_under_any_name_and_may_still_read(link, open_save, path):
    other = path.with_name("other.zday")
    link(other, path)
    with pytest.raises(SaveInUseError):
        OpenSave.resume(other)
    step(open_save.match)
    assert load(other).journal == open_save.match.journal


def test_a_repaired_log_is_locked_too(path):
    path.write_bytes(DATA[:-3])
    with closing(Recorder.resume(path)), pytest.raises(SaveInUseError):
        Recorder.resume(path)


def test_on_a_drive_with_no_locks_the_second_writer_is_stopped(path, monkeypatch):
    monkeypatch.setattr("msvcrt.locking" if WINDOWS else "fcntl.flock", failing(errno.ENOLCK))
    with closing(Recorder.resume(path)) as first, closing(Recorder.resume(path)) as second:
        step(first.match)
        second.match.play(second.match.legal()[-1])
        step(first.match)
    assert (first.trouble, second.trouble) == (None, "another program has changed the file")
    assert load(path).journal == first.match.journal


@pytest.mark.parametrize("copy", [b"", DATA[: ENDS[0]], DATA], ids=["empty", "short", "long"])
def test_a_file_copied_over_the_log_is_left_alone(copy, open_save, path):
    step(open_save.match)
    path.write_bytes(copy)
    step(open_save.match)
    assert (open_save.trouble, path.read_bytes()) == ("another program has changed the file", copy)


@pytest.mark.skipif(not WINDOWS, reason="only Windows keeps others from an open file")
def test_an_open_log_cannot_be_deleted_or_moved(open_save, path):
    for remove in (path.unlink, lambda: path.rename(path.with_name("other.zday"))):
        with pytest.raises(PermissionError):
            remove()
    step(open_save.match)
    assert (open_save.trouble, load(path).journal) == (None, open_save.match.journal)


@moves_an_open_file
def test_a_log_that_is_deleted_or_replaced_is_trouble(open_save, path):
    path.unlink()
    step(open_save.match)
    assert open_save.trouble == "its file has been deleted, moved or renamed"
    path.write_bytes(DATA)
    step(open_save.match)
    assert (open_save.trouble, path.read_bytes()) == ("another file has taken its place", DATA)


def test_no_log_is_written_that_could_not_be_opened(open_save, path, monkeypatch):
    monkeypatch.setattr("engine.storage.log.MOST_RECORDS", 4)  # An action, a shuffle, `id` and `started`.
    step(open_save.match)
    open_save.match.undo()
    assert "outgrown" in open_save.trouble
    with pytest.raises(SaveError, match="outgrown"):
        open_save.save_as(path.with_name("elsewhere.zday"))
    assert len(load(path).journal) == 4


def test_a_file_past_the_limit_is_not_cut_down_by_a_repair(path):
    os.truncate(path, MOST_BYTES + 1)
    with pytest.raises(UnreadableError, match="larger than 16 MiB"):
        Recorder.resume(path)
    assert path.stat().st_size == MOST_BYTES + 1
