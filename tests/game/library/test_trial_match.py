"""A finished game stays finished, whatever is tried in it."""

import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from engine import GAME_NAMES, load, save
from engine.match.journal import Removed
from game.cli import zeroday
from game.library.index import summaries
from game.library.open_save import OpenSave
from game.library.paths import bundled, saves_folder
from game.library.waiting import waiting_games
from tests.paths import CASES

STUDIED = CASES / "studied.zday"
FINISHED = {"attack": "rulebook-endgame", "co-op": "win", "z3r0d4y": "admin-wins"}


def run(*words):
    result = CliRunner().invoke(zeroday, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(params=GAME_NAMES)
def path(request, tmp_path):
    example = bundled("replays") / request.param / f"{FINISHED[request.param]}.zday"
    return shutil.copyfile(example, tmp_path / "game.zday")


def test_commands_go_by_the_finished_main_line(tmp_path):
    match = load(STUDIED)
    assert f"94 actions, {match.result(match.history.main)}" in run("verify", STUDIED)
    run("convert", STUDIED, tmp_path / "main.txt")
    assert load(tmp_path / "main.txt").state == match.history.main.state
    run("convert", STUDIED, tmp_path / "same.zday")
    assert load(tmp_path / "same.zday").journal == match.journal
    for at in ((), ("--at", 50)):
        run("export", STUDIED, tmp_path / "a.png", "--force", *at)
        run("export", tmp_path / "main.txt", tmp_path / "b.png", "--force", *at)
        assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_load_inspect_and_save_keep_to_the_saved_position(tmp_path):
    assert "after 20 actions" in run("inspect", STUDIED)
    save(load(STUDIED), tmp_path / "side.txt", variations=False)
    assert load(tmp_path / "side.txt").history.current.depth == 20


def test_a_studied_game_is_not_continued_and_resumes_at_its_end():
    saves_folder().mkdir()
    path = shutil.copyfile(STUDIED, saves_folder() / "studied.zday")
    assert waiting_games(summaries()) == []
    with closing(OpenSave.resume(path)) as open_save:
        assert (open_save.match.history.current.depth, open_save.match.to_move) == (94, None)
    assert path.read_bytes() == STUDIED.read_bytes()


def test_every_write_of_a_study_leaves_the_saved_position_and_keeps_the_variation(path):
    before, rests = load(path).history, []
    with closing(OpenSave.resume(path)) as open_save:
        write = open_save.saved.on_change
        open_save.saved.on_change = lambda: (write(), rests.append(load(path).history.current.number))
        open_save.go_to(0)
        for _ in range(12):
            open_save.match.play(open_save.match.legal()[-1])
        open_save.match.undo()
        open_save.match.play(open_save.match.legal()[0])
        tried, kept = open_save.match.history.current, load(path).history
    assert set(rests) == {before.current.number}
    assert kept.main.number == before.main.number
    assert kept.positions[tried.number].state == tried.state


def test_undo_where_a_study_meets_the_end_keeps_the_result(path):
    end = load(path).history.main
    with closing(OpenSave.resume(path)) as open_save:
        open_save.go_to(end.parent.number)
        open_save.match.play(end.action)
        open_save.match.undo()
        assert open_save.match.shown.number == end.number
    assert load(path).history.current.number == load(path).history.main.number == end.number


def test_playing_into_a_deleted_variation_brings_it_back(path):
    with closing(OpenSave.resume(path)) as open_save:
        saved = open_save.saved
        played = saved.history.main.line()[1].action
        other = next(each for each in saved.game.legal(saved.history.root.state) if each != played)
        saved.edit(Removed(saved.branch(saved.history.root, other).number))
        open_save.go_to(0)
        open_save.match.play(other)
        open_save.match.play(open_save.match.legal()[0])
    kept = load(path)
    assert (kept.flaw, kept.history.removed, kept.history.positions[-1].depth) == (None, [], 2)
