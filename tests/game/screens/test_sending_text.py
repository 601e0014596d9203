from engine import load
from engine.storage.text import read_text
from tests.game.games import cut
from tests.paths import CASES


def test_a_dropped_text_says_which_encoding_was_assumed(user):
    user.send("on_file_drop", 0, 0, [str(CASES / "cp1251.txt")])
    user.frame()
    assert "Windows-1252" in user.app.top.text
    assert "--encoding" in user.app.top.text


def test_copy_and_export_keep_what_was_studied_and_offer_what_was_undone(user, tmp_path):
    match = cut("rulebook-endgame", 2)
    match.branch(match.history.current, "end")
    match.play("draw")
    match.undo()
    match.play("resign")
    user.app.view(match)
    user.frame()
    user.press("ctrl+c")
    assert len(read_text(user.window.get_clipboard_text()).history.positions) == 5
    user.click("variations")
    assert len(read_text(user.window.get_clipboard_text()).history.positions) == 6
    for key, positions in {"export-line": 4, "export.txt": 5, "export-variations": 6}.items():
        user.choose("export")
        user.click(key)
        user.type(str(tmp_path / str(positions)))
        user.press("enter")
        assert len(load(tmp_path / f"{positions}.txt").history.positions) == positions
