import os

from engine import GAME_NAMES, load, save
from game.screens.library import screen as library
from game.store.paths import saves_folder
from game.store.saves import examples, examples_folder, saved_games
from tests.game.games import cut, example


def stock(count):
    match = cut("thieves", 9, blue_name="Ada", red_name="Grace", date="2026-03-14")
    save(match, saves_folder() / "game-0.zday")
    for number in range(1, count):
        (saves_folder() / f"game-{number}.zday").write_bytes((saves_folder() / "game-0.zday").read_bytes())


def test_a_game_is_listed_renamed_deleted_restored_and_resumed(user):
    stock(1)
    path = saves_folder() / "game-0.zday"
    os.utime(path, (1e9, 1e9))
    user.click("saved games")
    for words in ("Ada, Grace", "2026-03-14", "Grace to move", "9 actions"):
        assert words in user.text()
    user.click("rename:0")
    user.type("a/b # [bold]")
    user.press("enter")
    assert (load(path).tags["title"], path.stat().st_mtime) == ("a/b # [bold]", 1e9)
    user.click("delete:0")
    assert saved_games() == []
    user.click("undo delete", "delete:0", "shelf:deleted", "restore:0", "shelf:saved", "resume:0")
    assert user.app.screen.session.path == path


def test_only_the_page_in_sight_is_read_and_a_bad_file_does_not_stop_it(user, monkeypatch):
    stock(200)
    (saves_folder() / "bad.zday").write_bytes(b"")
    os.utime(saves_folder() / "bad.zday", (4e9, 4e9))
    read = []
    monkeypatch.setattr(library, "load", lambda path: read.append(path) or load(path))
    user.click("saved games")
    assert len(read) == 6
    assert "The file is empty." in user.text()
    user.click("last")
    assert "Page 34 of 34" in user.text()


def test_examples_can_be_replayed_but_not_changed(user):
    user.click("saved games", "shelf:examples")
    assert user.controls["delete:0"].refusal
    assert user.controls["rename:0"].refusal
    user.click("replay:0")
    assert user.top() == "ViewerScreen"
    user.click("back")
    assert user.app.screen.shelf == "examples"


def test_the_examples_are_a_few_finished_and_annotated_games_of_each_kind():
    matches = [load(examples_folder() / stamp.name) for stamp in examples()]
    assert all(2 <= [match.game.name for match in matches].count(name) <= 4 for name in GAME_NAMES)
    for match in matches:
        assert match.outcome and match.tags["title"]
        assert sum(bool(match.note(position).comment) for position in match.history.current.line()) >= 6


def test_search_and_the_filter_find_games_beyond_the_first_page(user):
    save(cut("thieves", blue_name="Zoë Ann", red_seat="hard"), saves_folder() / "old.zday")
    os.utime(saves_folder() / "old.zday", (1e9, 1e9))
    stock(8)
    user.click("saved games")
    user.type("ZOEANN hard")
    user.wait_until(lambda: not user.app.screen.indexing.busy)
    match = load(example("thieves"))
    score = "score {blue} : {red}".format(**match.game.scores(match.state))
    for words in ("1 game", "Red (hard)", score):
        assert words in user.text()
    user.press("escape")
    assert "9 games" in user.text()
    user.click("game:co-op")
    assert "No game matches." in user.text()
