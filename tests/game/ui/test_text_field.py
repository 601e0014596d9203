import pytest

from game.screens.dialogs.text_entry import TextEntry
from game.ui import theme
from game.ui.fonts import text_width
from tests.game.legibility import faults
from tests.game.user import LEFT

LONG = "/".join(f"folder{number}" for number in range(30))


def ask(user, text, longest=1024):
    answers = []
    user.app.open(TextEntry(user.app, "Title", text, answers.append, longest))
    user.frame()
    return user.app.layers[-1], answers


def before(user, text):
    """The point in the field where this much of the text in sight ends."""
    rect = user.controls["field"].rect
    return rect.x + 28 + text_width(text, theme.LARGE), rect.centre[1]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", "|"),
        ("left", "|one two three"),
        ("right left", "one two thre|e"),
        ("home left right", "o|ne two three"),
        ("end right", "one two three|"),
        ("end ctrl+left ctrl+left", "one |two three"),
        ("home ctrl+right ctrl+right", "one two| three"),
        ("end shift+left shift+left shift+right", "one two thre|"),
        ("home ctrl+shift+right", "| two three"),
        ("home right shift+end", "o|"),
        ("end left shift+home", "|e"),
        ("home ctrl+a", "|"),
        ("home backspace delete", "|ne two three"),
        ("end delete backspace", "one two thre|"),
        ("home ctrl+delete", "| two three"),
        ("home ctrl+shift+right ctrl+x end ctrl+v", " two threeone|"),
        ("home ctrl+shift+right ctrl+c end ctrl+c ctrl+x ctrl+v", "one two threeone|"),
    ],
)
def test_keys_edit_the_text(user, keys, expected):
    prompt, _ = ask(user, "one two three")
    user.press(*keys.split())
    user.type("|")
    assert prompt.text == expected


def test_a_paste_fills_the_room_that_is_left_with_what_is_printable(user):
    prompt, _ = ask(user, "ad", longest=4)
    user.app.platform.copy("\x1bb\nc and more")
    user.press("home", "right", "ctrl+v")
    assert prompt.text == "abcd"


def test_the_pointer_places_the_caret_and_selects(user):
    prompt, answers = ask(user, "one two three")
    user.click(before(user, "on"))
    user.type("c")
    assert prompt.text == "once two three"
    user.frame(1)
    user.drag(before(user, "once two"), before(user, "once"))
    user.press("delete")
    assert prompt.text == "once three"
    user.click(before(user, "once th"), before(user, "once th"))
    user.type("more")
    user.press("enter")
    assert answers == ["once more"]


@pytest.mark.parametrize(("turns", "start"), [(1, -400), (3, 400)])
def test_the_pointer_follows_a_field_that_faces_a_player(user, turns, start):
    user.app.change_settings(tabletop=True)
    prompt, _ = ask(user, "one two")
    prompt._facing = turns
    user.app.refresh()
    x, y = user.controls["field"].rect.centre
    user.drag((x, y + start * 1.1), (x, y - start))
    assert prompt.field.line == ("one two", 7, 0)


def test_long_text_scrolls_to_the_caret(user):
    prompt, _ = ask(user, LONG)
    assert "folder29" in user.text() and "folder0" not in user.text()
    user.press("home")
    assert "folder0" in user.text() and "folder29" not in user.text()
    user.send("on_mouse_press", *user.pixel(before(user, "")), LEFT, 0)
    for _ in range(12):
        user.send("on_mouse_drag", *user.pixel((1900, 300)), 0, 0, LEFT, 0)
    assert prompt.field.line.selection == LONG
    assert faults(user.app.scene) == []


def test_keys_are_on_the_screen_on_request_and_need_only_taps(user):
    _, answers = ask(user, "")
    assert "key:a" not in user.controls
    place = user.controls["keys"].rect
    user.click("keys")
    assert user.controls["keys"].rect == place
    assert faults(user.app.scene) == []
    user.click("key:a", "key:n", "key:n", "key:x", "key:x", "erase", "erase", "space", "shift", "key:b", "ok")
    assert answers == ["Ann B"]


def test_tabletop_mode_shows_the_keys_at_once(user):
    user.app.change_settings(tabletop=True)
    ask(user, "")
    assert all(user.controls[key].repeats for key in ("key:a", "space", "erase", "field"))


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("דנה", "home left", "ד|נה"),
        ("דנה", "end shift+right", "דנ|"),
        ("கவிதா 🇮🇳", "end backspace backspace left", "கவி|தா"),
        ("प्रिया राव", "home ctrl+right", "प्रिया| राव"),
    ],
)
def test_keys_go_by_cluster_and_the_way_that_the_text_runs(user, text, keys, expected):
    prompt, _ = ask(user, text)
    user.press(*keys.split())
    user.type("|")
    assert prompt.text == expected


def test_a_click_at_the_right_of_hebrew_is_at_its_start_and_a_copy_has_no_marks(user):
    prompt, _ = ask(user, "דנה")
    user.press("ctrl+c")
    user.click(before(user, "דנה"))
    user.type("|")
    user.press("ctrl+v")
    assert prompt.text == "|דנהדנה"
