"""What differs between systems. A file that is really held needs Windows; `.ci/wine` runs those tests."""

import errno
import os
import stat
import sys
from contextlib import closing, contextmanager
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from engine import SaveError, load, new_match, save
from engine.errors import SaveInUseError
from engine.storage import system
from engine.storage.recorder import Recorder
from engine.storage.writing import write_whole
from game.library.open_save import OpenSave
from game.library.ownership import retitle
from game.library.saves import move, replacing
from tests.engine.storage.logs import step
from tests.paths import saved_games

WINDOWS = sys.platform == "win32"
windows_only = pytest.mark.skipif(not WINDOWS, reason="only Windows keeps others from an open file")
posix_only = pytest.mark.skipif(WINDOWS, reason="Windows has no fcntl, and cannot sync a folder")
SHARE_NOTHING, SHARE_READING = 0, 1
FULL_SYNC = 51


@pytest.fixture
def path(tmp_path):
    save(new_match("attack", seed=1), tmp_path / "game.zday")
    return tmp_path / "game.zday"


def failing(number):
    def fail(*_arguments):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_save_resumes_on_a_drive_with_no_locks(path, monkeypatch):
    monkeypatch.setattr("msvcrt.locking" if WINDOWS else "fcntl.flock", failing(errno.EINVAL))
    with closing(OpenSave.resume(path)) as open_save:
        step(open_save.match)
        assert (open_save.path, open_save.trouble) == (path, None)
    assert load(path).journal == open_save.match.journal


@contextmanager
def held(path, monkeypatch, sharing=SHARE_READING, *, pauses=3):
    """As by a sync tool, which lets go once we have paused that often."""
    left, waited = [], []
    if WINDOWS:
        import _winapi

        left.append(_winapi.CreateFile(str(path), _winapi.GENERIC_READ, sharing, 0, 3, 0, 0))
    else:

        def refusing(real):
            def call(*arguments, **options):
                if left and str(path) in map(str, arguments):
                    raise PermissionError(errno.EACCES, "Permission denied")
                return real(*arguments, **options)

            return call

        left.append(None)
        monkeypatch.setattr(system, "_WINDOWS", True)
        for name in ("open", "rename", "replace", "unlink"):
            monkeypatch.setattr(os, name, refusing(getattr(os, name)))

    def let_go():
        if left and (handle := left.pop()):
            _winapi.CloseHandle(handle)

    def sleep(seconds):
        waited.append(seconds)
        if len(waited) == pauses:
            let_go()

    monkeypatch.setattr(system, "time", SimpleNamespace(sleep=sleep))
    try:
        yield
    finally:
        let_go()
    assert 0 < sum(waited) < 2


@pytest.mark.parametrize("sharing", [SHARE_NOTHING, SHARE_READING])
def test_resuming_waits_for_a_held_save_and_makes_no_copy(path, sharing, monkeypatch):
    with held(path, monkeypatch, sharing), closing(OpenSave.resume(path)) as open_save:
        assert (open_save.path, open_save.notice, saved_games()) == (path, None, [])


def test_deleting_waits_for_a_held_save(path, monkeypatch):
    with held(path, monkeypatch):
        moved = move(path, path.parent / "deleted")
    assert (path.exists(), moved.exists()) == (False, True)


def test_renaming_waits_for_a_held_save(path, monkeypatch):
    with held(path, monkeypatch):
        retitle(path, "Final")
    assert load(path).tags["title"] == "Final"


def test_overwriting_waits_for_a_held_file(path, monkeypatch):
    with held(path, monkeypatch):
        write_whole(path, b"new", overwrite=True)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"new", [path])


def test_saving_in_the_place_of_a_held_file_waits_for_it(path, monkeypatch):
    with held(path, monkeypatch), replacing(path):
        write_whole(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"new", [path])


def test_removing_waits_for_a_held_file(path, monkeypatch):
    with held(path, monkeypatch):
        system.remove(path)
    assert not path.exists()


def test_a_file_that_stays_held_is_left_as_it_was(path, monkeypatch):
    before, words = path.read_bytes(), "another program is using" if WINDOWS else "permission denied"
    with held(path, monkeypatch, pauses=None), pytest.raises(SaveError, match=words):
        write_whole(path, b"new", overwrite=True)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@windows_only
def test_a_save_that_stays_held_is_in_use_and_is_not_copied_unasked(path, monkeypatch):
    with (
        held(path, monkeypatch, pauses=None),
        pytest.raises(SaveInUseError, match="another program is using"),
    ):
        OpenSave.resume(path)
    assert saved_games() == []


@windows_only
def test_a_read_only_draft_can_be_removed(path):
    path.chmod(stat.S_IREAD)
    system.remove(path)
    assert not path.exists()


@pytest.mark.parametrize(
    ("name", "words"),
    [("con.zday", "'con' for a device"), ("NUL/a.txt", "'NUL' for a device"), ("at 9:30.txt", "no ':'")],
)
def test_a_name_that_windows_reserves_is_refused_there(name, words, tmp_path, monkeypatch):
    monkeypatch.setattr(system, "_WINDOWS", True)
    with pytest.raises(SaveError, match=words):
        save(new_match("attack", seed=1), tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", [r"C:\games\contest.zday", r"\\?\C:\com10.txt", r"..\a.nul.zday", "C:a.txt"])
def test_names_that_only_look_reserved_are_allowed(name, monkeypatch):
    monkeypatch.setattr(system, "_WINDOWS", True)
    assert system.name_refusal(PureWindowsPath(name)) is None


@pytest.fixture
def synced(monkeypatch):
    """For each folder that is synced, the names in it at that time."""
    listings = []

    def fsync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            listings.append([each.name for each in os.scandir(descriptor) if each.name.endswith(".zday")])

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.delattr("fcntl.F_FULLFSYNC", raising=False)
    return listings


@posix_only
@pytest.mark.parametrize("overwrite", [False, True])
def test_the_folder_is_synced_once_a_file_has_its_name(overwrite, synced, tmp_path):
    write_whole(tmp_path / "new.zday", b"data", overwrite=overwrite)
    assert synced == [["new.zday"]]


@posix_only
def test_both_folders_are_synced_after_a_move(path, synced):
    move(path, path.parent / "deleted")
    assert synced == [["game.zday"], []]


@posix_only
@pytest.mark.parametrize(
    ("failure", "expected", "trouble"),
    [
        (None, [FULL_SYNC], None),
        (errno.ENOTSUP, [FULL_SYNC, "fsync"], None),
        (errno.EIO, [FULL_SYNC], "input/output error"),
    ],
)
def test_on_a_mac_an_action_is_synced_in_full_if_the_drive_can(path, failure, expected, trouble, monkeypatch):
    calls = []

    def control(_descriptor, command):
        calls.append(command)
        if failure:
            failing(failure)()

    monkeypatch.setattr("fcntl.F_FULLFSYNC", FULL_SYNC, raising=False)
    monkeypatch.setattr("fcntl.fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("fsync"))
    with closing(Recorder.resume(path)) as recorder:
        step(recorder.match)
        assert (calls, recorder.trouble) == (expected, trouble)


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's own way with SMB")
def test_on_an_smb_mount_no_byte_of_a_game_is_locked(path, tmp_path, monkeypatch):
    """There `flock` is a lock on every byte, as `lockf` is here."""
    import fcntl

    device, mounts = path.stat().st_dev, tmp_path / "mounts"
    mounts.write_text(f"36 25 {os.major(device)}:{os.minor(device)} / /games rw - cifs //nas/g rw\n")
    monkeypatch.setattr(system, "_MOUNTS", mounts)
    with system.open_to_update(path) as other:
        with system.open_to_update(path) as ours:
            assert system.lock(ours)
            assert not system.lock(other)
            fcntl.lockf(other, fcntl.LOCK_SH | fcntl.LOCK_NB, path.stat().st_size)
            with pytest.raises(BlockingIOError):
                fcntl.lockf(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.lockf(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with system.open_to_update(path) as ours:
            assert not system.lock(ours)
