"""The clipboard, dropped files and the pointer, with another program on a real X server."""

import os
import shutil
import sys
import time

import pytest

from engine import save
from engine.core.game import EVERYTHING
from engine.storage.text import write_text
from tests.game.games import cut

# Without Xvfb the display is someone's desktop, whose clipboard must be left alone.
pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("Xvfb"), reason="needs Xvfb")

UTF8, FILES = "UTF8_STRING", "text/uri-list"


@pytest.fixture
def user(sit_down):
    return sit_down((320, 180), real_clipboard=True)


@pytest.fixture
def peer(display):
    from tests.game.x11_peer import Peer

    peer = Peer()
    yield peer
    peer.close()


@pytest.fixture
def listen(user, monkeypatch):
    """One turn of the window's loop."""
    import pyglet

    monkeypatch.setattr(user.window, "_enable_event_queue", False)
    return lambda: pyglet.app.platform_event_loop.step(0.005)


@pytest.fixture
def game():
    match = cut("rulebook-endgame", 2)
    match.set_tag("event", "Zoë, Łukasz and 雪")
    return match


def test_a_copied_game_arrives_whole(user, peer, listen, game):
    user.app.view(game)
    user.press("ctrl+c")
    arrived = peer.paste(UTF8, listen).decode()
    assert "Zoë, Łukasz and 雪" in arrived
    assert arrived == user.app.paste()


def test_a_copy_is_given_as_each_type_that_it_offers_and_no_other(user, peer, listen):
    user.app.copy("Zoë 雪")
    offered = map(peer.display.get_atom_name, peer.paste("TARGETS", listen))
    assert {kind: peer.paste(kind, listen) for kind in offered if kind != "TARGETS"} == {
        UTF8: "Zoë 雪".encode(),
        "text/plain;charset=utf-8": "Zoë 雪".encode(),
        "STRING": b"Zo\xeb ?",
    }
    assert peer.paste("image/png", listen) is None


def test_a_long_copy_arrives_whole(user, peer, listen):
    user.app.copy("Zoë\n" * 100_000)
    assert peer.paste(UTF8, listen).decode() == "Zoë\n" * 100_000


def test_a_game_is_pasted_from_another_program(user, peer, game):
    peer.own({UTF8: write_text(game, viewer=EVERYTHING).encode()})
    user.press("ctrl+v")
    assert (user.top(), user.match.state) == ("ViewerScreen", game.state)


@pytest.mark.parametrize(
    ("offers", "text"),
    [
        ({UTF8: b"Zo\xeb"}, "Zoë"),
        ({"STRING": b"Zo\xeb"}, "Zoë"),
        ({UTF8: "Zoë\n".encode() * 99_999}, "Zoë\n" * 99_999),
        ({UTF8: b""}, ""),
        ({"image/png": b"\x89PNG"}, ""),
    ],
    ids=["not UTF-8", "Latin-1", "in pieces", "empty", "a picture"],
)
def test_whatever_the_clipboard_holds_is_read(user, peer, offers, text):
    peer.own(offers)
    assert user.app.paste() == text


def test_an_owner_that_never_answers_is_given_up(user, peer):
    peer.own(None)
    before = time.thread_time()
    user.app.key("ctrl+v")
    assert time.thread_time() - before < 1, "it spun while it waited"
    assert "does not answer" in user.text()


def test_a_late_answer_is_not_taken_for_the_next_one(user, peer, monkeypatch):
    peer.own({UTF8: b"old"})
    peer.delay = 0.3
    with monkeypatch.context() as patch:
        patch.setattr("game.shell.systems.x11_client.PATIENCE_SECONDS", 0.1)
        user.press("ctrl+v")
    assert "does not answer" in user.text()
    peer.own({UTF8: b"new"})
    assert user.app.paste() == "new"


def test_a_copy_outlasts_full_screen(user, peer, listen):
    user.app.copy("ours")
    for _ in range(2):
        user.press("f11")
        assert peer.paste(UTF8, listen) == b"ours"


def test_what_was_copied_last_is_pasted_after_full_screen(user, peer):
    user.app.copy("ours")
    user.press("f11")
    peer.own({UTF8: b"theirs"})
    assert user.app.paste() == "theirs"


@pytest.mark.parametrize(("others", "keys"), [(0, []), (2, []), (5, []), (0, ["f11"])])
def test_a_dropped_file_is_opened(user, peer, listen, game, tmp_path, others, keys):
    save(game, path := tmp_path / "Zoë's game #1.zday")
    user.press(*keys)
    offers = {f"other/{n}": b"" for n in range(others)} | {FILES: f"{path.as_uri()}\r\n".encode()}
    assert peer.drag(user.window._window, offers, listen)
    assert user.top() == "HomeScreen"
    assert peer.drop(user.window._window, listen)
    assert (user.top(), user.match.state) == ("ViewerScreen", game.state)


@pytest.mark.parametrize(
    ("listed", "path"),
    [
        (b"# a comment\r\nfile://localhost/a%20b\r\nfile:///second\r\n", b"/a b"),
        (b"file:/a#1?.zday\0", b"/a#1?.zday"),
        (b"file:///caf%E9", b"/caf\xe9"),
        (b"file:///caf\xe9", b"/caf\xe9"),
        (b"https://example.org/etc/game.zday", None),
        (b"", None),
    ],
)
def test_the_first_file_of_a_list_is_taken(user, peer, listen, listed, path):
    dropped = []
    user.app.drop_file = lambda path: dropped.append(os.fsencode(path))
    peer.drag(user.window._window, {FILES: listed}, listen)
    assert peer.drop(user.window._window, listen) == bool(path)
    assert dropped == [path] * bool(path)


@pytest.mark.parametrize("kinds", [1, 5])
def test_what_is_no_file_is_refused(user, peer, listen, kinds):
    assert not peer.drag(user.window._window, {f"other/{n}": b"words" for n in range(kinds)}, listen)
    assert not peer.drop(user.window._window, listen)
    assert user.top() == "HomeScreen"


def test_a_drop_whose_source_never_answers_is_given_up(user, peer, listen, monkeypatch):
    monkeypatch.setattr("game.shell.systems.x11_client.PATIENCE_SECONDS", 0.1)
    assert peer.drag(user.window._window, {FILES: b""}, listen, answers=False)
    assert not peer.drop(user.window._window, listen)


def test_the_close_button_still_reaches_the_window(user, peer, listen):
    from Xlib.protocol.event import ClientMessage

    user.app.platform.quit = lambda: peer.heard.append("quit")
    data, target = (32, [peer.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]), user.window._window
    peer.display.send_event(
        target, ClientMessage(window=target, client_type=peer.atom("WM_PROTOCOLS"), data=data)
    )
    peer.display.sync()
    assert peer.wait_for(lambda heard: heard == "quit", listen)


def test_the_pointer_is_hidden_just_while_it_is_moved(user, peer):
    """XWayland moves no other."""
    from pyglet.libs.x11 import xlib

    window, move, usual = user.window, user.window.set_mouse_position, []

    def look():
        xlib.XSync(window._x_display, False)
        usual.append(peer.display.create_resource_object("window", window._window).xtest_compare_cursor(0))

    window.set_mouse_position = lambda *to: (look(), move(*to))
    look()
    user.app.cover_tracks()
    look()
    assert usual == [True, False, True]
