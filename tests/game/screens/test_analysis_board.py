"""Variations, notes, best turns and reviews, made on the viewer's own table."""

import shutil

import pytest

from engine import load, save
from engine.ai.review import Fall
from engine.match.annotations import Arrow, Note
from engine.storage.text import read_text
from game.library.paths import home, saves_folder
from game.study.reviews import keep_review, kept_review
from tests.game.games import cut, each_verb, example
from tests.game.legibility import faults
from tests.game.library.test_trial_match import FINISHED
from tests.game.tables.picking import presses_for


def open_at(user, tmp_path, game, depth):
    path = shutil.copyfile(example(FINISHED[game], game), tmp_path / "game.zday")
    user.app.view_file(path)
    user.app.screen.go_to(user.match.history.main.line()[depth])
    user.frame()
    return path, user.app.screen


def pick(user, action):
    picker, before = user.app.screen.table.picker, user.app.screen.replay.position
    keys = presses_for(picker, action)
    while user.app.screen.replay.position is before:
        user.click(keys[len(picker.pressed)])


def blunder():
    match = cut("rulebook-endgame", 76)
    match.play("end")
    return match


@pytest.mark.parametrize(("game", "depth"), [("attack", 2), ("co-op", 6), ("z3r0d4y", 28)])
def test_a_variation_is_played_left_deleted_and_restored(user, tmp_path, game, depth):
    path, screen = open_at(user, tmp_path, game, depth)
    end, played = screen.replay.line[-1].number, screen.replay.line[depth + 1].action
    keys = [key for control in user.controls.values() for key in control.shortcuts if not control.refusal]
    assert len(keys) == len(set(keys))
    if game == "attack":
        user.press("d")
    else:
        single = (path.events for path in screen.table.picker.paths if len(path.events) == 1)
        pick(user, next(events[0] for events in single if events[0] != played))
    tried, kept = screen.replay.position, load(path).history
    assert (user.app.screen, tried.depth, screen.replay.on_main_line) == (screen, depth + 1, False)
    assert (kept.main.number, kept.current.number, kept.positions[-1].state) == (end, end, tried.state)
    user.press("b")
    assert (screen.replay.index, screen.replay.on_main_line) == (depth, True)
    user.click(f"row:{tried.number}", "menu", "delete")
    assert f"row:{tried.number}" not in user.controls
    assert [each.number for each in load(path).history.removed] == [tried.number]
    user.choose("restore")
    assert (screen.replay.position, load(path).history.removed) == (tried, [])


def test_dragging_the_games_own_action_only_steps_on(user, tmp_path):
    path, screen = open_at(user, tmp_path, "attack", 2)
    before = path.read_bytes()
    user.drag("tile:18", "cell:d3")
    assert (screen.replay.index, screen.open_save, path.read_bytes()) == (3, None, before)


def test_an_event_can_be_played_out_of_turn(user, tmp_path):
    _, screen = open_at(user, tmp_path, "co-op", 6)
    mover = screen.replay.position.state.mover
    event = next(path.events[0] for path in screen.table.picker.paths if path.events[0].actor != mover)
    pick(user, event)
    assert screen.replay.position.action == event


@pytest.mark.parametrize(
    ("game", "pile"), [("attack", "unseen"), ("co-op", "infections"), ("z3r0d4y", "notebook")]
)
def test_piles_open_and_notes_are_kept(user, tmp_path, game, pile):
    path, screen = open_at(user, tmp_path, game, 14)
    (user.choose if user.controls[pile].kind == "keys" else user.click)(pile)
    if game == "z3r0d4y":
        assert "No hack, peek or Scramble yet" in user.text()
    else:
        assert user.top() == "SheetDialog"
        user.click("close")
    user.choose("comment")
    user.type("# <b>{0}</b> %s")
    user.click("ok", "menu", "mark", "mark:!?", "menu", "arrows")
    one, two, three = list(screen.table.spots())[:3]
    user.drag(f"arrow:{one}", f"arrow:{two}")
    user.click(f"arrow:{two}", f"arrow:{three}", f"arrow:{three}", f"arrow:{three}")
    user.drag(f"arrow:{two}", f"arrow:{three}")
    user.click("done")
    note = Note("# <b>{0}</b> %s", "!?", (Arrow(one, two), Arrow(three, three)))
    assert load(path).annotations.notes == {screen.replay.position.number: note}
    assert note.comment in user.text()


def test_the_list_tells_what_the_game_did_and_shows_any_comment(user):
    match = cut("win", 14, "co-op", p3_name="Ada")
    match.annotate(match.history.root, Note("x" * 5000 + "\n\x1b[31m\u202e\n" + "word " * 900))
    user.app.view(match)
    assert "Ada  ·  turn 2" in user.text()
    assert "Infection: Khartoum" in user.text()
    user.click("menu", "views", "as:all", "confirm")
    user.press("home", "ctrl+k", "enter")
    assert "xxxx" in user.text()
    assert user.app.screen.open_save is None


def test_an_example_is_annotated_in_a_copy_and_sent_with_its_variations(user, tmp_path):
    user.app.view_file(example("rulebook-endgame"))
    user.click("row:2", "red:draw")
    assert "copy among your saved games" in user.text()
    assert user.app.screen.open_save.path.parent == saves_folder()
    user.press("ctrl+k")
    user.type("Greedy")
    user.press("enter", "ctrl+c")
    user.click("menu", "export", "export.txt")
    user.type(str(tmp_path / "tree"))
    user.press("enter")
    for sent in (read_text(user.window.get_clipboard_text()), load(tmp_path / "tree.txt")):
        assert (sent.history.main.depth, len(sent.history.positions)) == (77, 79)
        assert list(sent.annotations.notes.values()) == [Note("Greedy")]


@pytest.mark.parametrize("undo", ["free", "fair"])
def test_a_variation_shows_no_secret_unasked(user, undo):
    user.app.start(cut("rulebook-endgame", 2, undo=undo))
    user.click("menu", "replay", "red:draw")
    assert len(user.match.history.positions) == 3
    assert ("confirm" in user.controls) == (undo == "free")
    if undo == "free":
        user.click("confirm")
    else:
        assert "this fair game is unfinished" in user.text()
    assert len(user.match.history.positions) == 3 + (undo == "free")
    user.click("back")
    assert (user.top(), user.match.history.current.depth) == ("PlayScreen", 2)


def test_another_seats_secrets_are_neither_played_nor_analysed(user):
    user.app.view(cut("admin-wins", 28, "z3r0d4y"))
    user.press("h")
    assert "would tell what Admin knows" in user.text()
    assert user.app.screen.table.legal == ()
    assert user.controls["review"].refusal


def test_the_best_turns_follow_the_position_and_can_be_played(user):
    user.app.view(blunder())
    screen = user.app.screen
    user.press("h", "end")
    assert "The game is over here" in user.text()
    user.press("left")
    user.wait_until(lambda: "best:0" in user.controls)
    best = screen.best.suggestions[0]
    assert f"{best.chance:.0%}" in user.text()
    assert [fault for fault in faults(user.app.scene) if "contrast" not in fault] == []
    user.click("best:1")
    assert "Second best" in user.text() and screen.replay.index == 76
    user.click("best:0", "try")
    assert tuple(each.action for each in screen.replay.line[77:]) == best.actions


def test_a_review_is_kept_explains_its_falls_and_leads_to_practice(user, tmp_path):
    match = cut("rulebook-endgame", 24)
    match.play("resign")
    save(match, tmp_path / "lost.zday")
    user.app.view_file(tmp_path / "lost.zday")
    user.press("ctrl+r", "right")
    screen = user.app.screen
    assert (screen.replay.index, screen.review) == (1, None)
    user.wait_until(lambda: screen.review)
    line = screen.replay.line
    assert kept_review(screen.match, line) == screen.review
    review = screen.review._replace(falls=[Fall(10, "red", 0.3, "luck", "The draw was poor.")], deciding=[])
    keep_review(screen.match, line, review)
    user.app.view_file(tmp_path / "lost.zday")
    assert (user.app.screen.review, user.app.worker.busy) == (review, False)
    user.click("fall:0")
    assert user.app.screen.replay.index == 11
    assert "Red −30%, by luck. The draw was poor." in user.text()
    user.click("learn")
    if user.top() == "Menu":
        user.click(next(key for key in user.controls if key.startswith("learn:")))
    assert user.top() == "RetryScreen"
    (kept,) = (home() / "reviews").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b"poor", b"good"))
    assert kept_review(screen.match, line) is None


def test_warnings_are_shown_on_opening(user):
    match = cut("thieves", 4)
    match.warnings.append("the result disagrees with the play")
    user.app.view(match)
    assert "The result disagrees with the play" in user.text()


def test_with_open_hands_a_spectator_sees_a_search_and_can_try_another_order(user):
    name, depth = next((name, depth) for action, name, depth in each_verb("co-op") if action.verb == "order")
    user.app.view(cut(name, depth, "co-op"))
    user.press("end")
    table = user.app.screen.board.table
    assert table.state.setup.open_hands and table.screen.waiting_for is None
    assert {path.events[0].verb for path in table.picker.paths} == {"keep", "order"}
