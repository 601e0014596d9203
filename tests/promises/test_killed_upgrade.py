"""An old log that is being brought up to today's format survives a kill at any point.

A kill leaves the disk as it is at that instant. So the folder is copied before and after every call that can
change a file, and each write is also cut short.
"""

import os
import shutil
import sys
from contextlib import closing
from itertools import pairwise

import msgpack
import pytest

from engine import load, new_match, save
from game.library.open_save import OpenSave
from game.library.ownership import retitle
from tests.promises.released import (
    RELEASED,
    assert_the_records_are_as_they_were,
    files_in,
    printed,
    recorded,
    restore_home,
)

CALLS = {"open", "write", "flush", "truncate", "close", "__exit__", "fsync", "fcntl"}
CALLS |= {"replace", "rename", "link", "unlink", "chmod", "utime"}
LOGS = [
    RELEASED.with_name("dff5717") / "attack-plain.zday",
    RELEASED.with_name("dff5717") / "co-op-chosen-roles.zday",
    RELEASED / "games" / "attack-studied.zday",
    RELEASED / "games" / "z3r0d4y-studied.zday",
]


def change_in_the_window(path):
    with closing(OpenSave.resume(path)) as open_save:
        open_save.saved.set_tag("title", "Upgraded")


def rename_in_the_library(path):
    retitle(path, "Upgraded")


def convert_in_place(path):
    printed("convert", path, path, "--force")


def left_by_kills(folder, work):
    """Each different state of the folder's files, from the first to the last."""
    states = [files_in(folder)]

    def look(_frame, event, function):
        watched = event in ("c_call", "c_return") and function.__name__ in CALLS
        # On Windows every path that is made calls `str.replace`.
        if watched and function.__qualname__ != "str.replace" and (now := files_in(folder)) != states[-1]:
            states.append(now)

    profiler = sys.getprofile()
    sys.setprofile(look)
    try:
        work()
    finally:
        sys.setprofile(profiler)
    yield states[0]
    for before, after in pairwise(states):
        for name, (data, time) in after.items():
            if name.suffix == ".sqlite":
                continue  # It is never half written without the journal that rolls it back.
            if name in before and data.startswith(start := before[name][0]) and len(data) > len(start) + 1:
                for size in (len(start) + 1, (len(start) + len(data)) // 2, len(data) - 1):
                    yield after | {name: (data[:size], time)}
        yield after


def lay_out(folder, files):
    shutil.rmtree(folder)
    for name, (data, time) in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        os.utime(folder / name, ns=(time, time))


def version(path):
    with path.open("rb") as file:
        return next(msgpack.Unpacker(file))["version"]


def all_of(match):
    history = match.history
    positions = [(each.events, each.state, history.is_removed(each)) for each in history.positions]
    return positions, history.current.number, history.main.number, match.annotations


@pytest.mark.parametrize("upgrade", [change_in_the_window, rename_in_the_library, convert_in_place])
@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
def test_the_whole_game_is_left_and_the_next_try_upgrades_it(log, upgrade, zeroday_home, tmp_path):
    save(new_match("attack", seed=1), tmp_path / "today.zday")
    (folder := zeroday_home / "saves").mkdir()
    path, old = shutil.copyfile(log, folder / log.name), load(log)
    states = list(left_by_kills(folder, lambda: upgrade(path)))
    assert len(states) >= 6, "the draft was not seen to be made, written and renamed"
    for files in states:
        lay_out(folder, files)
        assert printed("verify", folder).count(": ok, ") == 1
        left = load(path)
        assert all_of(left) == all_of(old)
        assert all(left.tags[key] == value for key, value in old.tags.items() if key != "title")
        upgrade(path)
        assert (version(path), all_of(load(path))) == (version(tmp_path / "today.zday"), all_of(old))


@pytest.mark.parametrize("name", ["2026-03-15-2035-attack-Ada-Packet.zday", recorded("home")["undone"]])
def test_no_record_moves(name, zeroday_home):
    restore_home(zeroday_home)
    for files in list(
        left_by_kills(zeroday_home, lambda: change_in_the_window(zeroday_home / "saves" / name))
    ):
        lay_out(zeroday_home, files)
        assert_the_records_are_as_they_were()
