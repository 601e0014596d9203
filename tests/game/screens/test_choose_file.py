from dataclasses import replace
from unittest.mock import Mock

import pytest

from engine import load, save
from engine.core.game import EVERYTHING
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.export import ask_to_export
from game.ui.file_dialog import Answer
from tests.game.games import cut, example


@pytest.fixture
def answer(user, monkeypatch):
    """Answers a stand-in for the system's dialog."""
    answers = []
    dialog = Mock(available=True, answer=lambda: answers.pop() if answers else None)
    monkeypatch.setattr(user.app.platform, "file_dialog", lambda: dialog)

    def give(*what):
        assert user.top() == "WaitingForFile"
        answers.append(Answer(*what))
        user.frame()

    return give


def test_open_can_be_cancelled_answered_or_fail(user, answer):
    user.click("saved games", "menu", "open")
    answer()
    assert user.top() == "LibraryScreen"
    user.click("menu", "open")
    answer(None, "no display")
    assert user.top() == "TextEntry"
    user.click("close", "menu", "open")
    answer(example("thieves"))
    assert user.top() == "ViewerScreen"


def test_a_tabletop_types_the_path(user, answer):
    user.app.settings = replace(user.app.settings, tabletop=True)
    user.click("saved games", "menu", "open")
    user.type(str(example("thieves")))
    user.press("enter")
    assert user.top() == "ViewerScreen"


@pytest.mark.parametrize("name", ["old.zday", "old"])
def test_export_replaces_only_what_was_agreed(user, answer, tmp_path, name):
    match, old = cut("thieves"), tmp_path / "old.zday"
    old.write_text("old")
    ask_to_export(user.app, match, match.shown, EVERYTHING)
    user.click("export.zday")
    answer(tmp_path / name)
    if name == "old":
        assert old.read_text() == "old"
        user.click("confirm")
    assert load(old).state == match.state


def test_saving_elsewhere_replaces_a_file_but_not_one_in_play(user, answer, tmp_path):
    save(cut("thieves", 2), tmp_path / "old.zday")
    user.app.start(cut("thieves", 9))
    for _ in range(2):
        ask_to_save_elsewhere(user.app, user.app.screen.open_save)
        answer(tmp_path / "old.zday")
    assert user.top() == "Message"
    assert [load(path).shown.depth for path in tmp_path.iterdir()] == [9]
