"""A damaged or disputed log is only viewed, until the player chooses to go on from its good part."""

import shutil

import pytest

from engine import UnreadableError, load, new_match, save
from engine.match.annotations import Note
from game.library.ownership import retitle
from game.library.paths import saves_folder
from tests.game.games import example
from tests.game.legibility import faults
from tests.paths import CASES

CAUSES = {"disputed.zday": "The rules disagree with event", "one-bit.zday": "The log is damaged at event"}


@pytest.fixture(params=CAUSES)
def path(request):
    saves_folder().mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(CASES / request.param, saves_folder() / request.param)


def files():
    return {file.name: file.read_bytes() for file in saves_folder().iterdir()}


def by_continue(user):
    user.app.go_home()
    user.frame()
    user.click("continue")


WAYS_IN = {
    "resume": lambda user, path: user.app.resume(path),
    "drop": lambda user, path: user.send("on_file_drop", 0, 0, [str(path)]),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_every_way_in_only_views_it_with_the_cause_in_sight(user, path, way):
    before = files()
    WAYS_IN[way](user, path)
    for key in ("home", "right", "end"):
        user.frame(30)
        user.press(key)
        assert user.top() == "ViewerScreen"
        assert CAUSES[path.name] in user.text()
    assert faults(user.app.scene) == []
    assert files() == before


@pytest.mark.parametrize("control", ["good-part", "play", "export"])
def test_nothing_is_cut_without_a_question(user, path, control):
    before = files()
    user.app.resume(path)
    user.frame()
    (user.click if control == "good-part" else user.choose)(control)
    assert "the good part?" in user.text()
    user.press("escape")
    assert (user.top(), files()) == ("ViewerScreen", before)


def test_going_on_keeps_the_original(user, path):
    original, good = path.read_bytes(), load(path, partial=True).journal
    user.app.resume(path)
    user.frame()
    user.click("good-part", "confirm")
    assert user.top() == "PlayScreen"
    assert path.with_suffix(".damaged").name in user.app.notice
    assert path.with_suffix(".damaged").read_bytes() == original
    assert load(path).journal[: len(good)] == good


def test_a_note_waits_for_the_answer_and_is_then_kept(user, path):
    original = path.read_bytes()
    user.app.resume(path)
    board = user.app.screen.board
    board.annotate(note := Note("Here", "", ()))
    user.frame()
    assert path.read_bytes() == original
    user.click("confirm")
    assert "good-part" not in user.controls
    repaired = load(path)
    assert repaired.note(repaired.history.positions[board.position.number]) == note
    assert path.with_suffix(".damaged").read_bytes() == original


def test_a_game_that_ends_before_the_damage_is_repaired_in_the_viewer(user, tmp_path):
    path = tmp_path / "game.zday"
    path.write_bytes(original := example("rulebook-endgame").read_bytes() + b"\0" * 9)
    user.app.resume(path)
    user.frame()
    user.click("good-part", "confirm")
    assert (user.top(), load(path).result()) == ("ViewerScreen", "Red wins")
    assert path.with_suffix(".damaged").read_bytes() == original


def test_continue_passes_it_over(user, path):
    before = files()
    user.app.go_home()
    assert user.controls["continue"].refusal and files() == before


def test_a_series_does_not_go_on_from_a_damaged_game_unasked(user):
    tags = {"series": "3", "series-id": "ours", "series-game": "1"}
    match = new_match("attack", seed=1, tags=tags)
    match.play(match.legal()[0])
    match.play("resign")
    save(match, path := saves_folder() / "first.zday")
    path.write_bytes(path.read_bytes() + b"\0")
    by_continue(user)
    assert (user.top(), list(files())) == ("ViewerScreen", ["first.zday"])


def test_a_new_title_is_refused(path):
    before = files()
    with pytest.raises(UnreadableError, match="the game is good up to"):
        retitle(path, "Cut")
    assert files() == before
