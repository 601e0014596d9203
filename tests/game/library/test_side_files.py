"""Pencil marks and the paused action stay with their game, whatever becomes of its file."""

import shutil
from contextlib import closing

import pytest

from engine import SaveError, load, new_match, save
from game.library.open_save import OpenSave
from game.library.paths import home

PAGE = "hacker1:0"


def saved(path, choice=0, tags=None):
    match = new_match("attack", seed=1, tags=tags)
    match.play(match.legal()[choice])
    save(match, path)
    return path


def marked(path):
    with closing(OpenSave.resume(path)) as open_save:
        open_save.marks.mark(PAGE, "3", "no")
    return path


def marks_of(path):
    with closing(OpenSave.resume(path)) as open_save:
        return open_save.marks.on(PAGE)


@pytest.mark.parametrize("tags", [None, {"id": "one"}])
@pytest.mark.parametrize("carry", [shutil.move, shutil.copy])
def test_both_follow_a_save_that_is_renamed_or_copied(tmp_path, tags, carry):
    with closing(OpenSave.resume(marked(saved(tmp_path / "a.zday", tags=tags)))) as open_save:
        match = open_save.match
        match.play(match.legal()[0])
        open_save.paused_action.keep(match, action := match.game.legal(match.state)[0])
    with closing(OpenSave.resume(carry(tmp_path / "a.zday", tmp_path / "b.zday"))) as open_save:
        assert open_save.marks.on(PAGE) == {"3": "no"}
        assert open_save.paused_action.recall(open_save.match) == action


def test_marks_are_found_after_a_save_gains_an_id(tmp_path):
    match = load(marked(saved(tmp_path / "a.zday")))
    match.set_tag("id", "new")
    match.play(match.legal()[0])
    save(match, tmp_path / "b.zday")
    assert marks_of(tmp_path / "b.zday") == {"3": "no"}


def test_two_sittings_of_one_deal_have_their_own(tmp_path):
    marked(saved(tmp_path / "a.zday"))
    assert marks_of(saved(tmp_path / "b.zday", choice=1)) == {}


def test_so_have_two_that_are_started_in_the_window():
    with closing(OpenSave.start(new_match("attack", seed=1))) as first:
        first.marks.mark(PAGE, "3", "no")
    with closing(OpenSave.start(new_match("attack", seed=1))) as second:
        assert second.marks.on(PAGE) == {}
    assert (marks_of(first.path), marks_of(second.path)) == ({"3": "no"}, {})


def test_two_windows_on_copies_keep_each_others_marks(tmp_path):
    path = saved(tmp_path / "a.zday", tags={"id": "one"})
    copy = shutil.copy(path, tmp_path / "b.zday")
    with closing(OpenSave.resume(path)) as one, closing(OpenSave.resume(copy)) as other:
        one.marks.mark(PAGE, "3", "no")
        other.marks.mark(PAGE, "4", "yes")
    assert marks_of(path) == {"3": "no", "4": "yes"}


def damage_the_marks(data):
    (file,) = (home() / "marks").iterdir()
    file.write_bytes(data)
    return file.with_stem(f"{file.stem}-damaged")


@pytest.mark.parametrize("data", [b"", b"\xff[", b'{"hacker1:0": {"3": "no"', b"[1]"])
def test_a_damaged_file_is_kept_aside_and_reported(tmp_path, data):
    path = marked(saved(tmp_path / "a.zday", tags={"id": "one"}))
    aside = damage_the_marks(data)
    with closing(OpenSave.resume(path)) as open_save:
        assert str(aside) in open_save.notice
        open_save.marks.mark(PAGE, "4", "yes")
    assert (aside.read_bytes(), marks_of(path)) == (data, {"4": "yes"})


def test_so_is_one_that_is_damaged_during_play(tmp_path):
    path = marked(saved(tmp_path / "a.zday", tags={"id": "one"}))
    with closing(OpenSave.resume(path)) as open_save:
        aside = damage_the_marks(b"{")
        with pytest.raises(SaveError, match="damaged"):
            open_save.marks.mark(PAGE, "4", "yes")
    assert (aside.read_bytes(), marks_of(path)) == (b"{", {"3": "no", "4": "yes"})
